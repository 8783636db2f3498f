#include "ui/desktop/teaching/lesson_editor.hpp"

#include <QCloseEvent>
#include <QHBoxLayout>
#include <QSplitter>
#include <QToolBar>

#include "ui/desktop/base/dialogs.hpp"
#include "ui/desktop/base/scrolling.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/input/typing.hpp"
#include "ui/desktop/mind/section.hpp"

namespace waiter::ui {

LessonEditor::LessonEditor(const Lesson& lesson, Player& player, QWidget* parent)
    : QMainWindow(parent), player_(player), draft_(host_, lesson) {
  add_actions();
  lay_out();
  connect(&draft_, &LessonModel::changed, this, &LessonEditor::refresh);
  connect(&draft_, &LessonModel::saved, this, [this](const std::filesystem::path& path) {
    refresh();
    Q_EMIT saved(path);
  });
  connect(pages_, &QListWidget::currentRowChanged, this, &LessonEditor::refresh);
  refresh();
  resize(860, 640);
}

// The forms refer to the draft, which as a member would be destroyed before them.
LessonEditor::~LessonEditor() {
  pages_->disconnect(this);
  delete centralWidget();
}

void LessonEditor::add_actions() {
  QToolBar* bar = addToolBar("Lesson");
  bar->setMovable(false);
  bar->toggleViewAction()->setVisible(false);
  const auto add = [&](const QString& text, const QKeySequence& keys, auto work) {
    QAction* action = bar->addAction(text, keys, this, work);
    action->setToolTip(text + " (" + keys.toString(QKeySequence::NativeText) + ")");
    return action;
  };
  add("Add the moment on show", Qt::CTRL | Qt::Key_M, [this] { add_moment(); });
  add("Try it", Qt::Key_F5, [this] { try_lesson(); });
  bar->addSeparator();
  add("Save", QKeySequence::Save, [this] { draft_.save(Ask::if_needed); });
  add("Save as…", Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { draft_.save(Ask::always); });
  bar->addSeparator();
  undo_ = add("Undo", QKeySequence::Undo, [this] { draft_.undo(); });
  redo_ = add("Redo", Qt::CTRL | Qt::SHIFT | Qt::Key_Z, [this] { draft_.redo(); });
  bar->addSeparator();
  add("Close", Qt::CTRL | Qt::Key_W, [this] { close(); });
}

void LessonEditor::lay_out() {
  pages_->setAccessibleName("Tasks");
  pages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  task_buttons_ = {small_button("↑", "Move the task up", [this] { move_task(-1); }),
                   small_button("↓", "Move the task down", [this] { move_task(1); }),
                   small_button("Remove", "Remove the task", [this] { remove_task(); })};
  auto* list = new QWidget;
  auto* grid = new QGridLayout(list);
  grid->addWidget(pages_, 0, 0, 1, 4);
  for (int column = 0; QAbstractButton * button : task_buttons_) {
    grid->addWidget(button, 1, column++);
  }
  introduction_ = new IntroductionForm(draft_);
  task_form_ = new TaskForm(draft_, player_, host_);
  forms_->addWidget(scrolling_page("The introduction", {introduction_}));
  forms_->addWidget(scrolling_page("The task", {task_form_}));
  auto* both = new QSplitter;
  both->addWidget(list);
  both->addWidget(forms_);
  both->setSizes({280, 720});
  setCentralWidget(both);
}

std::optional<std::size_t> LessonEditor::chosen_task() const {
  const int row = pages_->currentRow();
  return row > 0 ? std::optional(static_cast<std::size_t>(row - 1)) : std::nullopt;
}

void LessonEditor::add_moment() {
  player_.set_running(false);
  if (host_.attempt("The moment was not added.", [this] { draft_.add_moment(player_.lab()); })) {
    pages_->setCurrentRow(pages_->count() - 1);
    task_form_->setFocus();
  }
}

void LessonEditor::move_task(int places) {
  const int from = pages_->currentRow() - 1;
  draft_.edit("order", [=](Lesson& lesson) {
    std::iter_swap(lesson.tasks.begin() + from, lesson.tasks.begin() + from + places);
  });
  pages_->setCurrentRow(from + places + 1);
}

void LessonEditor::remove_task() {
  draft_.edit("removal", [task = pages_->currentRow() - 1](Lesson& lesson) {
    lesson.tasks.erase(lesson.tasks.begin() + task);
  });
}

void LessonEditor::try_lesson() {
  host_.attempt("The lesson cannot be tried yet.", [this] {
    const Lesson lesson = draft_.finished();
    Q_EMIT trial_wanted(lesson, chosen_task() || lesson.has_introduction() ? chosen_task() : 0);
  });
}

void LessonEditor::refresh() {
  const Lesson& lesson = draft_.lesson();
  const QSignalBlocker only_showing(pages_);
  const int rows = static_cast<int>(lesson.tasks.size()) + 1;
  const int chosen = std::clamp(pages_->currentRow(), 0, rows - 1);
  while (pages_->count() != rows) {
    pages_->count() < rows ? pages_->addItem("Name and introduction")
                           : delete pages_->takeItem(rows);
  }
  for (int row = 1; const Task& task : lesson.tasks) {
    pages_->item(row)->setText(
        QString("%1. %2: %3")
            .arg(QString::number(row),
                 qt(capitalized(task_kind_names.at(static_cast<std::size_t>(task.kind)))),
                 abridged(printable(task.text), 80)));
    ++row;
  }
  pages_->setCurrentRow(chosen);
  forms_->setCurrentIndex(chosen > 0 ? 1 : 0);
  chosen > 0 ? task_form_->show_task(*chosen_task()) : introduction_->show_lesson();
  task_buttons_[0]->setEnabled(chosen > 1);
  task_buttons_[1]->setEnabled(chosen > 0 && chosen + 1 < rows);
  task_buttons_[2]->setEnabled(chosen > 0);
  undo_->setEnabled(draft_.undo_stack().can_undo());
  redo_->setEnabled(draft_.undo_stack().can_redo());
  setWindowTitle(window_title(
      qt(lesson.name), draft_.is_file_a_draft() ? "Lesson editor (draft)" : "Lesson editor"));
  setWindowModified(draft_.is_modified());
}

void LessonEditor::closeEvent(QCloseEvent* event) {
  event->setAccepted(succeeds([this](const Then& then) { draft_.confirm_close(then); }));
}

}  // namespace waiter::ui
