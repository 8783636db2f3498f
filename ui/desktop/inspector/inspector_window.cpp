#include "ui/desktop/inspector/inspector_window.hpp"

#include <chrono>
#include <utility>

#include <QMenuBar>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTimer>

#include "sim/formats/story_file.hpp"
#include "sim/platform/disk.hpp"
#include "sim/session/host.hpp"
#include "sim/session/storage.hpp"
#include "sim/text/names.hpp"
#include "ui/desktop/base/dialogs.hpp"
#include "ui/desktop/base/progress.hpp"
#include "ui/desktop/base/text.hpp"

namespace waiter::ui {

InspectorWindow::InspectorWindow(Inspector inspector, QWidget* parent)
    : QMainWindow(parent),
      inspector_(std::move(inspector)),
      description_(give_role(wrapping_label(), "Description")),
      no_one_(wrapping_label("No agent is selected, or it does not exist at this step.")) {
  lay_out();
  fill_file_menu();
  addAction("Find", QKeySequence::Find, agents_, &AgentList::begin_search);
  connect(agents_, &AgentList::picked, this, &InspectorWindow::select);
  connect(sheet_, &SheetPanel::picked, this, [this](Pick pick) {
    select(pick);
    agents_->end_search();
  });
  connect(story_, &StoryBar::step_wanted, this, &InspectorWindow::go_to);
  show_new_file();
  resize(1200, 700);
}

void InspectorWindow::lay_out() {
  complaint_->setObjectName("Fault in the file");
  auto* columns = new QSplitter;
  columns->addWidget(agents_);
  auto* selected = new QWidget;
  auto* sheet_or_no_one = new QVBoxLayout(selected);
  sheet_or_no_one->setContentsMargins({});
  sheet_or_no_one->addWidget(sheet_);
  sheet_or_no_one->addWidget(no_one_, 0, Qt::AlignCenter);
  columns->addWidget(selected);
  columns->setChildrenCollapsible(false);
  columns->setSizes({2900, 7100});

  auto* all = new QWidget;
  auto* layout = new QVBoxLayout(all);
  layout->addWidget(description_);
  layout->addWidget(complaint_);
  layout->addWidget(columns, 1);
  layout->addWidget(story_);
  setCentralWidget(all);
}

void InspectorWindow::fill_file_menu() {
  QMenu* menu = menuBar()->addMenu("&File");
  menu->addAction("&Open…", QKeySequence::Open, this, [this] {
    if (const auto path = ask_file_to_open(this, {"Stories and saves", {"json", "save", "sav"}})) {
      open(*path);
    }
  });
  QMenu* stories = menu->addMenu("Open a built-in stor&y");
  for (const std::string_view name : built_in_story_names()) {
    stories->addAction(qt(titled(name)), this, [this, name] { open(name); });
  }
  menu->addSeparator();
  menu->addAction("&Close", Qt::CTRL | Qt::Key_W, this, &QWidget::close);
}

void InspectorWindow::open(const std::filesystem::path& name_or_path) {
  const auto read = [&](Inspector& copy, const OnProgress& on_progress) {
    copy = Inspector(disk(), name_or_path, on_progress);
  };
  if (change("Reading the file…", "The file was not opened.", read)) {
    complaint_->say({});
    show_new_file();
  }
}

void InspectorWindow::show_new_file() {
  follow_file();
  agents_->end_search();
  if (const auto first = agents_->first()) {
    inspector_.select(*first);
  }
  show_all();
}

void InspectorWindow::follow_file() {
  delete std::exchange(watch_, nullptr);
  const auto file = file_named(built_in_story_names(), inspector_.path());
  if (file && *file != "-" && disk().kind_of(*file) == Files::Kind::regular) {
    watch_ = new FileWatch(to_qt(*file), this);
    connect(watch_, &FileWatch::changed, this, &InspectorWindow::reload);
  }
}

void InspectorWindow::go_to(std::size_t step) {
  change("Playing the story…", "That step was not reached.",
         [step](Inspector& copy, const OnProgress& on_progress) { copy.go_to(step, on_progress); });
}

void InspectorWindow::reload() {
  if (is_changing_) {
    QTimer::singleShot(std::chrono::milliseconds(200), this, &InspectorWindow::reload);
    return;
  }
  complaint_->say({});
  change("Reading the file again…", "The file has changed, but the last good version is on show.",
         [](Inspector& copy, const OnProgress& on_progress) { copy.reload(disk(), on_progress); });
}

bool InspectorWindow::change(const QString& label, const QString& failed,
                             const std::function<void(Inspector&, const OnProgress&)>& work) {
  if (is_changing_) {
    return false;
  }
  const QScopedValueRollback changing(is_changing_, true);
  Inspector copy = inspector_;
  bool is_made = false;
  try {
    run_with_progress(this, label, [&](const OnProgress& on_progress) { work(copy, on_progress); });
    inspector_ = std::move(copy);
    is_made = true;
  } catch (const Cancelled&) {
    complaint_->say(failed);
  } catch (const std::exception& error) {
    complaint_->say(failed + " " + qt(error.what()));
  }
  show_all();
  return is_made;
}

void InspectorWindow::select(Pick pick) {
  if (inspector_.world()->engine.contains(
          id_of(pick.agent))) {  // A memory may be of one who is gone.
    inspector_.select(pick.agent);
    show_selected();
  }
}

void InspectorWindow::show_all() {
  setWindowTitle(window_title(abridged(inspector_.title(), 100), "Inspector"));
  description_->setText(abridged(inspector_.description(), 400));
  description_->setVisible(!inspector_.description().empty());
  story_->setVisible(inspector_.is_story());
  story_->show_step(inspector_);
  agents_->refresh();
  show_selected();
}

void InspectorWindow::show_selected() {
  const auto agent = inspector_.selected();
  if (agent) {
    sheet_->show_sheet(inspector_.sheet_of(*agent));
  }
  sheet_->setVisible(agent.has_value());
  no_one_->setVisible(!agent);
}

}  // namespace waiter::ui
