#pragma once

#include <QAbstractButton>
#include <QLabel>
#include <QListWidget>
#include <QMainWindow>
#include <QStackedWidget>

#include "ui/desktop/base/desktop_host.hpp"
#include "ui/desktop/base/player.hpp"
#include "ui/desktop/teaching/lesson_forms.hpp"

namespace waiter::ui {

/// Writes a lesson from moments of the main window's run.
class LessonEditor : public QMainWindow {
  Q_OBJECT

 public:
  LessonEditor(const Lesson& lesson, Player& player, QWidget* parent);
  ~LessonEditor() override;

  LessonModel& draft() { return draft_; }
  void add_moment();

 Q_SIGNALS:
  /// From that task, or from the introduction.
  void trial_wanted(const waiter::Lesson& lesson, std::optional<std::size_t> task);
  void saved(const std::filesystem::path& path);

 protected:
  void closeEvent(QCloseEvent* event) override;

 private:
  void add_actions();
  void lay_out();
  std::optional<std::size_t> chosen_task() const;
  void move_task(int places);
  void remove_task();
  void try_lesson();
  void refresh();

  Player& player_;
  DesktopHost host_{this};
  LessonModel draft_;
  QListWidget* pages_ = new QListWidget;
  QStackedWidget* forms_ = new QStackedWidget;
  IntroductionForm* introduction_ = nullptr;
  TaskForm* task_form_ = nullptr;
  QAction* undo_ = nullptr;
  QAction* redo_ = nullptr;
  std::array<QAbstractButton*, 3> task_buttons_{};  // Up, down and remove.
};

}  // namespace waiter::ui
