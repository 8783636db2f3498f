#include "ui/window/documents.hpp"

#include <QFileInfo>
#include <QSettings>

#include "sim/lab/recording_file.hpp"
#include "sim/scenario/scenario_file.hpp"
#include "ui/charts/results_window.hpp"
#include "ui/dialogs.hpp"
#include "ui/text.hpp"

namespace waiter::ui {
namespace {

namespace fs = std::filesystem;

constexpr auto recent_key = "recent_files";
constexpr int most_recent = 8;

void remember(const fs::path& path) {
  QSettings preferences;
  QStringList recent = preferences.value(recent_key).toStringList();
  recent.prepend(QFileInfo(to_qt(path)).absoluteFilePath());
  recent.removeDuplicates();
  preferences.setValue(recent_key, recent.mid(0, most_recent));
}

}  // namespace

Documents::Documents(QWidget& window, Player& player, QWidget& chart)
    : window_(window), player_(player), chart_(chart) {
  connect(&player, &Player::replaced, this, [this] { recording_path_.reset(); });
}

void Documents::fill_menu(QMenu& menu) {
  // The run holds still while a dialog is up, so that what is saved is what was seen.
  const auto add = [&](const QString& text, const QKeySequence& keys, auto work) {
    menu.addAction(text, keys, this, [this, work] {
      player_.set_running(false);
      work();
    });
  };
  add("&Open…", QKeySequence::Open, [this] {
    if (const auto path = ask_file_to_open(&window_)) {
      open(*path);
    }
  });
  QMenu* recent = menu.addMenu("Open &recent");
  connect(recent, &QMenu::aboutToShow, this, [this, recent] { fill_recent_menu(*recent); });
  menu.addSeparator();
  add("&Save recording", QKeySequence::Save, [this] { save(); });
  add("Save recording &as…", Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { save_as(); });
  add("Export &trace…", Qt::CTRL | Qt::Key_T, [this] { export_trace(); });
  add("Export &chart…", Qt::CTRL | Qt::Key_P, [this] { export_chart(chart_, suggest("chart")); });
}

void Documents::fill_recent_menu(QMenu& menu) {
  menu.clear();
  for (const QString& name : QSettings().value(recent_key).toStringList()) {
    menu.addAction(QString(name).replace('&', "&&"), this, [this, name] { open(to_path(name)); });
  }
  if (menu.isEmpty()) {
    menu.addAction("No files yet")->setEnabled(false);
  }
}

void Documents::open(const fs::path& path) {
  if (is_results_file(path)) {
    open_results(path);
  } else {
    open_run(path);
  }
}

void Documents::open_results(const fs::path& path) {
  attempt(&window_, "The file was not opened.", [&] {
    auto* results = new ResultsWindow(load_results(path), to_qt(path.filename()), &window_);
    results->setAttribute(Qt::WA_DeleteOnClose);
    results->show();
    remember(path);
  });
}

void Documents::open_run(const fs::path& path) {
  std::optional<Recording> recording;
  std::optional<Scenario> scenario;
  const bool read = attempt(&window_, "The file was not opened.", [&] {
    if (const JsonNode root = JsonNode::load(path); is_recording(root)) {
      recording = read_recording(root);
    } else {
      scenario = read_scenario_file(root, path);
    }
  });
  if (!read || !may_leave_run()) {
    return;
  }
  if (recording) {
    player_.open(*std::move(recording));
    adopt(path);
  } else {
    player_.start(*std::move(scenario));
  }
  remember(path);
}

void Documents::adopt(const fs::path& recording_path) {
  recording_path_ = fs::absolute(recording_path);
}

void Documents::edit_scenario() {
  player_.set_running(false);
  if (editor_.isNull()) {
    editor_ = new ScenarioEditor(player_.lab().recording().scenario, &window_);
    editor_->setAttribute(Qt::WA_DeleteOnClose);
    connect(editor_, &ScenarioEditor::saved, this, remember);
    connect(editor_, &ScenarioEditor::run_requested, this, [this](const Scenario& scenario) {
      player_.start(scenario);
      player_.set_running(true);
      window_.activateWindow();
    });
  }
  editor_->show();
  editor_->activateWindow();
}

bool Documents::may_close() {
  return may_leave_run() && (editor_.isNull() || editor_->close());
}

bool Documents::may_leave_run() {
  if (!player_.is_modified()) {
    return true;
  }
  player_.set_running(false);
  return may_discard(&window_, "This run", [this] { return save(); });
}

bool Documents::save() {
  return recording_path_ ? save_to(*recording_path_) : save_as();
}

bool Documents::save_as() {
  const auto path =
      ask_file_to_save(&window_, "Save recording", suggest("recording"), {{"Recording", "json"}});
  return path && save_to(*path);
}

bool Documents::save_to(const fs::path& path) {
  return attempt(&window_, "The recording was not saved.", [&] {
    save_recording(player_.lab().recording(), path);
    remember(path);
    player_.mark_saved();
    Q_EMIT player_.notice("Saved " + to_qt(path.filename()));
    adopt(path);
  });
}

void Documents::export_trace() {
  const auto path = ask_file_to_save(&window_, "Export trace", suggest("trace"),
                                     {{"CSV", "csv"}, {"JSON Lines", "jsonl"}});
  if (!path) {
    return;
  }
  attempt(&window_, "The trace was not exported.", [&] {
    const bool json = folded(path->extension().string()).find("json") != std::string::npos;
    waiter::export_trace(player_.lab().history(), json ? TraceFormat::jsonl : TraceFormat::csv,
                         *path);
    Q_EMIT player_.notice("Exported " + to_qt(path->filename()));
  });
}

QString Documents::suggest(const QString& kind) const {
  return qt(player_.lab().recording().scenario.name) + "-" + kind;
}

}  // namespace waiter::ui
