#pragma once

#include <filesystem>

#include <QLabel>
#include <QMainWindow>

#include "ui/board/board_view.hpp"
#include "ui/editor/draft.hpp"
#include "ui/home_file.hpp"
#include "ui/panels/settings_form.hpp"

namespace waiter::ui {

/// A window in which to build a room and its script.
class ScenarioEditor : public QMainWindow {
  Q_OBJECT

 public:
  ScenarioEditor(Scenario scenario, QWidget* parent);

  const Scenario& scenario() const { return draft_->scenario(); }

  bool is_modified() const { return !draft_->isClean(); }
  void mark_unsaved() { draft_->resetClean(); }

 Q_SIGNALS:
  void edited();
  void run_requested(const waiter::Scenario& scenario);
  void saved(const std::filesystem::path& path);

 protected:
  void closeEvent(QCloseEvent* event) override;

 private:
  void add_actions();
  void lay_out();
  void refresh();
  bool save(Ask ask);

  Draft* draft_;
  BoardView* board_;
  SettingsForm* settings_ = new SettingsForm;
  QLabel* verdict_;
  QAction* run_ = nullptr;
  std::size_t events_shown_ = 0;
  HomeFile file_;
};

}  // namespace waiter::ui
