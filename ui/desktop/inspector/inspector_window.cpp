#include "ui/desktop/inspector/inspector_window.hpp"

#include <chrono>
#include <utility>

#include <QScopedValueRollback>
#include <QSplitter>
#include <QTimer>

#include "sim/formats/story_file.hpp"
#include "sim/platform/disk.hpp"
#include "sim/session/host.hpp"
#include "sim/session/storage.hpp"
#include "ui/desktop/base/dialogs.hpp"
#include "ui/desktop/base/progress.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/inspector/file_watch.hpp"

namespace waiter::ui {

InspectorWindow::InspectorWindow(Inspector inspector, QWidget* parent)
    : QMainWindow(parent),
      inspector_(std::move(inspector)),
      description_(give_role(wrapping_label(), "Description")),
      no_one_(wrapping_label("No agent is selected, or it does not exist at this step.")) {
  lay_out();
  addAction("Find", QKeySequence::Find, agents_, &AgentList::begin_search);
  addAction("Close", Qt::CTRL | Qt::Key_W, this, &QWidget::close);
  connect(agents_, &AgentList::picked, this, &InspectorWindow::select);
  connect(sheet_, &SheetPanel::picked, this, [this](Pick pick) {
    select(pick);
    agents_->end_search();
  });
  connect(story_, &StoryBar::step_wanted, this, &InspectorWindow::go_to);
  follow_file();

  agents_->refresh();
  if (const auto first = agents_->first()) {
    inspector_.select(*first);
  }
  show_all();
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

void InspectorWindow::follow_file() {
  const auto file = file_named(built_in_story_names(), inspector_.path());
  if (file && *file != "-" && disk().kind_of(*file) == Files::Kind::regular) {
    connect(new FileWatch(to_qt(*file), this), &FileWatch::changed, this, &InspectorWindow::reload);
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

void InspectorWindow::change(const QString& label, const QString& failed,
                             const std::function<void(Inspector&, const OnProgress&)>& work) {
  if (is_changing_) {
    return;
  }
  const QScopedValueRollback changing(is_changing_, true);
  Inspector copy = inspector_;
  try {
    run_with_progress(this, label, [&](const OnProgress& on_progress) { work(copy, on_progress); });
    inspector_ = std::move(copy);
  } catch (const Cancelled&) {
    complaint_->say(failed);
  } catch (const std::exception& error) {
    complaint_->say(failed + " " + qt(error.what()));
  }
  show_all();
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
