#include "ui/desktop/window/document_windows.hpp"

#include <QFileInfo>
#include <QScopedValueRollback>
#include <QSettings>

#include "sim/formats/story_file.hpp"
#include "sim/platform/disk.hpp"
#include "ui/desktop/base/dialogs.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/charts/export.hpp"
#include "ui/desktop/charts/results_window.hpp"
#include "ui/desktop/inspector/inspector_window.hpp"
#include "ui/desktop/window/experiment_dialog.hpp"

namespace waiter::ui {
namespace {

namespace fs = std::filesystem;

constexpr auto recent_key = "recent_files";
constexpr int most_recent = 8;

}  // namespace

DocumentWindows::DocumentWindows(QWidget& window, Player& player, QWidget& chart)
    : Documents(player), window_(window), player_(player), chart_(chart) {}

void DocumentWindows::fill_menu(QMenu& menu) {
  // The run holds still while a dialog is up, so that what is saved is what was seen.
  const auto add = [&](const QString& text, const QKeySequence& keys, auto work) {
    menu.addAction(text, keys, this, [this, work] {
      player_.set_running(false);
      work();
    });
  };
  add("&Open…", QKeySequence::Open, [this] { ask_to_open(); });
  QMenu* recent = menu.addMenu("Open &recent");
  connect(recent, &QMenu::aboutToShow, this, [this, recent] { fill_recent_menu(*recent); });
  QMenu* stories = menu.addMenu("Inspect a built-in stor&y");
  for (const std::string_view name : built_in_story_names()) {
    stories->addAction(qt(titled(name)), this,
                       [this, name] { on_inspector_opened(Inspector(disk(), name)); });
  }
  add("New &experiment…", Qt::CTRL | Qt::SHIFT | Qt::Key_E, [this] { experiment_dialog(); });
  menu.addSeparator();
  add("&Save recording", QKeySequence::Save, [this] { save(Ask::if_needed); });
  add("Save recording &as…", Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { save(Ask::always); });
  add("Export &trace…", Qt::CTRL | Qt::Key_T, [this] { ask_to_export_trace(); });
  add("Export &chart…", Qt::CTRL | Qt::Key_P,
      [this] { export_chart(chart_, qt(suggest_name("chart"))); });
}

ExperimentDialog& DocumentWindows::experiment_dialog() {
  auto* dialog = window_.findChild<ExperimentDialog*>();  // Closing only hides it.
  if (dialog == nullptr) {
    dialog = new ExperimentDialog(player_, &window_);
    connect(dialog, &ExperimentDialog::conducted, this,
            [this](const fs::path& csv, const QString& measure) {
              const QScopedValueRollback while_opening(first_measure_, measure);
              open(csv);
            });
  }
  dialog->show();
  dialog->activateWindow();
  return *dialog;
}

void DocumentWindows::propose_experiment(const ProposedExperiment& experiment) {
  experiment_dialog().propose(experiment);
}

void DocumentWindows::fill_recent_menu(QMenu& menu) {
  menu.clear();
  for (const QString& name : QSettings().value(recent_key).toStringList()) {
    menu.addAction(QString(name).replace('&', "&&"), this, [this, name] { open(to_path(name)); });
  }
  if (menu.isEmpty()) {
    menu.addAction("No files yet")->setEnabled(false);
  }
}

void DocumentWindows::on_file_used(const fs::path& path) {
  QSettings preferences;
  QStringList recent = preferences.value(recent_key).toStringList();
  recent.prepend(QFileInfo(to_qt(path)).absoluteFilePath());
  recent.removeDuplicates();
  preferences.setValue(recent_key, recent.mid(0, most_recent));
}

void DocumentWindows::on_results_opened(Results&& results, const fs::path& path) {
  auto* chart = new ResultsWindow(std::move(results), path, &window_);
  connect(chart, &ResultsWindow::run_picked, this, &DocumentWindows::show_run);
  chart->show_measure(first_measure_);
  chart->setAttribute(Qt::WA_DeleteOnClose);
  chart->show();
}

void DocumentWindows::on_inspector_opened(const Inspector& inspector) {
  auto* window = new InspectorWindow(inspector, &window_);
  window->setAttribute(Qt::WA_DeleteOnClose);
  window->show();
}

void DocumentWindows::show_run(const Recording& recording, std::size_t step) {
  open_run(recording, step, [this] {
    window_.raise();
    window_.activateWindow();
  });
}

ScenarioEditor& DocumentWindows::edit(const Scenario& scenario) {
  player_.set_running(false);
  // "Run it" hides the editor. Drop a hidden one that holds another scenario and nothing unsaved.
  if (!editor_.isNull() && editor_->isHidden() && !editor_->is_modified() &&
      editor_->scenario() != scenario) {
    delete editor_;
  }
  if (editor_.isNull()) {
    editor_ = new ScenarioEditor(scenario, &window_);
    editor_->setAttribute(Qt::WA_DeleteOnClose);
    connect(editor_, &ScenarioEditor::saved, this, &DocumentWindows::on_file_used);
    connect(editor_, &ScenarioEditor::edited, this, &DocumentWindows::draft_edited);
    connect(editor_, &ScenarioEditor::destroyed, this, &DocumentWindows::draft_edited);
    connect(editor_, &ScenarioEditor::run_requested, this, [this](const Scenario& drafted) {
      player_.start(drafted);
      player_.set_running(true);
      editor_->hide();
      window_.activateWindow();
      Q_EMIT player_.notice("Ctrl+E brings the editor back.");
    });
  }
  editor_->show();
  editor_->activateWindow();
  return *editor_;
}

std::optional<Scenario> DocumentWindows::unsaved_draft() const {
  return !editor_.isNull() && editor_->is_modified() ? std::optional(editor_->scenario())
                                                     : std::nullopt;
}

bool DocumentWindows::close_editor() {
  if (!editor_.isNull() && !editor_->close()) {
    return false;
  }
  editor_.clear();  // It deletes itself later.
  return true;
}

bool DocumentWindows::may_close() {
  if (!succeeds([this](const Then& then) { confirm_close(then); }) || !close_editor()) {
    return false;
  }
  Q_EMIT closed();
  return true;
}

}  // namespace waiter::ui
