#pragma once

#include <filesystem>
#include <optional>

#include <QLabel>
#include <QMainWindow>

#include "ui/board/board_view.hpp"
#include "ui/editor/draft.hpp"
#include "ui/panels/settings_form.hpp"

namespace waiter::ui {

/// A window in which to build a room and its script.
class ScenarioEditor : public QMainWindow {
  Q_OBJECT

 public:
  ScenarioEditor(Scenario scenario, QWidget* parent);

  const Scenario& scenario() const { return draft_->scenario(); }

 Q_SIGNALS:
  void run_requested(const waiter::Scenario& scenario);
  void saved(const std::filesystem::path& path);

 protected:
  void closeEvent(QCloseEvent* event) override;

 private:
  void add_actions();
  void lay_out();
  void refresh();
  bool save();
  bool save_as();
  bool save_to(const std::filesystem::path& path);

  Draft* draft_;
  BoardView* board_;
  SettingsForm* settings_ = new SettingsForm;
  QLabel* verdict_;
  QAction* run_ = nullptr;
  std::size_t events_shown_ = 0;
  std::optional<std::filesystem::path> path_;
};

}  // namespace waiter::ui
