#include "ui/desktop/window/lesson_place.hpp"

#include <algorithm>

#include <QFileDialog>
#include <QResizeEvent>
#include <QTimer>
#include <QVBoxLayout>

#include "sim/formats/lesson_file.hpp"
#include "sim/platform/disk.hpp"
#include "ui/desktop/base/dialogs.hpp"
#include "ui/desktop/lesson/lesson_panel.hpp"
#include "ui/desktop/teaching/lesson_editor.hpp"
#include "ui/desktop/teaching/marks_window.hpp"

namespace waiter::ui {

LessonPlace::LessonPlace(Player& player, DocumentWindows& documents, SideTabs& tabs)
    : player_(player), documents_(documents), tabs_(tabs) {
  (new QVBoxLayout(this))->setContentsMargins({});
  hide();
  connect(&documents, &DocumentWindows::unfinished_lesson_opened, this, &LessonPlace::resume_draft);
}

// The editor may outlive the panel.
LessonPlace::~LessonPlace() {
  if (!editor_.isNull()) {
    editor_->disconnect(this);
  }
}

void LessonPlace::fill_menu(QMenu& menu) {
  menu.addAction("&Take the lessons", Qt::Key_F2, this, [this] { teach(); });
  menu.addSeparator();
  menu.addAction("&Add this moment to a lesson", Qt::CTRL | Qt::Key_M, this, [this] {
    if (editor_.isNull()) {
      open_editor({.name = "My lesson"});
    }
    editor_->activateWindow();
    editor_->add_moment();
  });
  QAction* edit = menu.addAction("&Edit the lesson on show…", this, [this] { edit_lesson(); });
  connect(&menu, &QMenu::aboutToShow, edit,
          [this, edit] { edit->setEnabled(panel_ != nullptr && panel_->is_open()); });
  menu.addAction("&Mark hand-ins…", this, [this] { mark_hand_ins(); });
}

LessonPanel& LessonPlace::panel() {
  if (panel_ != nullptr) {
    return *panel_;
  }
  panel_ = new LessonPanel(player_, [this] { return documents_.close_editor(); });
  layout()->addWidget(panel_);
  panel_->set_presenting(presenting_);
  connect(panel_, &LessonPanel::closed, this, [this] {
    Q_EMIT closing();
    update_visibility();
  });
  connect(panel_, &LessonPanel::page_turned, this, [this] {
    update_visibility();
    if (const Task* task = panel_->task()) {
      tabs_.bring_into_view(task->tab, task->focus);
    }
    Q_EMIT page_turned();
    fit(true);
  });
  connect(panel_, &LessonPanel::content_changed, this, [this] { fit(false); });
  connect(panel_, &LessonPanel::experiment_wanted, this,
          [this](const ProposedExperiment& experiment) {
            panel_->restart();  // The experiment is on the run on show.
            documents_.propose_experiment(experiment);
          });
  connect(panel_, &LessonPanel::editor_wanted, this,
          [this] { documents_.edit(player_.lab().recording().scenario); });
  return *panel_;
}

void LessonPlace::teach(const std::optional<Lesson>& lesson) {
  if (lesson) {
    panel().open(*lesson);
  } else if (!panel().is_open()) {
    panel().resume();
  }
}

void LessonPlace::open_editor(const Lesson& lesson) {
  editor_ = new LessonEditor(lesson, player_, window());
  editor_->setAttribute(Qt::WA_DeleteOnClose);
  connect(editor_, &LessonEditor::saved, &documents_, &DocumentWindows::on_file_used);
  connect(editor_, &LessonEditor::trial_wanted, this,
          [this](const Lesson& tried, std::optional<std::size_t> task) {
            panel().try_out(tried, task);
            window()->activateWindow();
          });
  connect(editor_, &LessonEditor::saved, this, &LessonPlace::draft_edited);
  connect(&editor_->draft(), &LessonModel::changed, this, &LessonPlace::draft_edited);
  connect(editor_, &QObject::destroyed, this, [this] {
    Q_EMIT draft_edited();
    if (panel_ != nullptr && panel_->is_open() && panel_->is_trying()) {
      panel_->resume();
    }
  });
  editor_->show();
}

bool LessonPlace::resume_draft(const UnfinishedLesson& draft, const std::filesystem::path& path) {
  HomeFile file = path.empty() ? HomeFile() : HomeFile(disk(), path);
  if (!editor_.isNull() && !editor_->close()) {
    return false;
  }
  if (file.has_changed(disk())) {  // The editor has just saved over the very file that was read.
    documents_.open(path);
    return true;
  }
  open_editor(draft.lesson);
  editor_->draft().resume_draft(std::move(file));
  return true;
}

std::optional<UnfinishedLesson> LessonPlace::unsaved_draft() const {
  if (editor_.isNull() || !editor_->draft().is_modified()) {
    return std::nullopt;
  }
  return UnfinishedLesson{editor_->draft().lesson()};
}

void LessonPlace::edit_lesson() {
  if (panel_ == nullptr || !panel_->is_open()) {
    return;
  }
  if (!editor_.isNull() && panel_->is_trying()) {
    editor_->activateWindow();
  } else if (editor_.isNull() || editor_->close()) {
    open_editor(panel_->lesson());
  }
}

void LessonPlace::mark_hand_ins() {
  player_.set_running(false);
  const QString folder = QFileDialog::getExistingDirectory(this, "The folder of hand-ins");
  if (folder.isEmpty()) {
    return;
  }
  auto* marks = new MarksWindow(
      to_path(folder),
      panel_ != nullptr ? std::vector(panel_->lessons().begin(), panel_->lessons().end())
                        : built_in_lessons(),
      window());
  marks->setAttribute(Qt::WA_DeleteOnClose);
  marks->mark() ? marks->show() : marks->deleteLater();
}

void LessonPlace::set_presenting(bool presenting, bool with_task) {
  presenting_ = presenting;
  presents_task_ = with_task;
  if (panel_ != nullptr) {
    panel_->set_presenting(presenting);
  }
  update_visibility();
  fit(true);
}

void LessonPlace::update_visibility() {
  setVisible(panel_ != nullptr && panel_->is_open() && (!presenting_ || presents_task_));
}

void LessonPlace::resizeEvent(QResizeEvent* event) {
  if (event->size().width() != event->oldSize().width()) {
    fit(true);
  }
}

// The text is laid out only once the events in hand are done.
void LessonPlace::fit(bool may_shrink) {
  QTimer::singleShot(0, this, [this, may_shrink] {
    if (isHidden()) {
      return;
    }
    auto* splitter = qobject_cast<QSplitter*>(parentWidget());
    const int most = splitter->height() * (panel_->task() != nullptr ? 55 : 100) / 100;
    const int wanted = std::max(std::min(panel_->wanted_height(), most), may_shrink ? 0 : height());
    splitter->setSizes(
        {wanted, std::max(1, splitter->height() - splitter->handleWidth() - wanted)});
  });
}

bool LessonPlace::may_close() {
  return (editor_.isNull() || editor_->close()) && (panel_ == nullptr || panel_->may_close());
}

}  // namespace waiter::ui
