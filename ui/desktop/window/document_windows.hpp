#pragma once

#include <filesystem>
#include <optional>

#include <QMenu>
#include <QPointer>

#include "sim/session/documents.hpp"
#include "ui/desktop/base/player.hpp"
#include "ui/desktop/editor/scenario_editor.hpp"

namespace waiter::ui {

class ExperimentDialog;

/// The File menu over a session's Documents, and the windows that those open.
class DocumentWindows : public QObject, public Documents {
  Q_OBJECT

 public:
  DocumentWindows(QWidget& window, Player& player, QWidget& chart);

  void fill_menu(QMenu& menu);

  void on_file_used(const std::filesystem::path& path) override;
  void propose_experiment(const ProposedExperiment& experiment);

  /// open_run(), and then brings the window to the front.
  void show_run(const Recording& recording, std::size_t step);

  /// Shows the editor. One that is open already keeps its own scenario.
  ScenarioEditor& edit(const Scenario& scenario);
  std::optional<Scenario> unsaved_draft() const;

  /// Offers to save its scenario first. False if the user cancels.
  bool close_editor();

  /// Offers to save whatever is unsaved. False if the user cancels.
  bool may_close();

 Q_SIGNALS:
  void lesson_opened(const waiter::Lesson& lesson);
  void unfinished_lesson_opened(const waiter::UnfinishedLesson& draft,
                                const std::filesystem::path& path);
  void draft_edited();
  /// All is saved, or may be lost.
  void closed();

 private:
  void on_results_opened(Results&& results, const std::filesystem::path& path) override;
  void on_lesson_opened(const Lesson& lesson) override { Q_EMIT lesson_opened(lesson); }
  void on_unfinished_lesson_opened(const UnfinishedLesson& draft,
                                   const std::filesystem::path& path) override {
    Q_EMIT unfinished_lesson_opened(draft, path);
  }
  void on_inspector_opened(const Inspector& inspector) override;
  ExperimentDialog& experiment_dialog();
  void fill_recent_menu(QMenu& menu);

  QWidget& window_;
  Player& player_;
  QWidget& chart_;
  QPointer<ScenarioEditor> editor_;
  QString first_measure_;  // To chart, of the results that are being opened.
};

}  // namespace waiter::ui
