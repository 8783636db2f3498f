#pragma once

// The forms of the lesson editor. Each edit goes to the draft at once.

#include <functional>
#include <vector>

#include <QGridLayout>
#include <QLabel>

#include "sim/session/lesson_draft.hpp"
#include "ui/desktop/base/player.hpp"
#include "ui/desktop/input/complaint.hpp"

namespace waiter::ui {

/// A LessonDraft with signals.
class LessonModel : public QObject, public LessonDraft {
  Q_OBJECT

 public:
  LessonModel(Host& host, const Lesson& first) : LessonDraft(host, first) {}

 Q_SIGNALS:
  void changed();
  void saved(const std::filesystem::path& path);

 private:
  void on_changed() override { Q_EMIT changed(); }
  void on_saved(const std::filesystem::path& path) override { Q_EMIT saved(path); }
};

/// Rows of fields, each of which knows how to show its part of the draft.
class DraftForm : public QWidget {
 protected:
  using Read = std::function<std::string()>;
  using Write = std::function<void(const std::string&)>;

  DraftForm() { rows_->setColumnStretch(1, 1); }

  /// The row shows only while it `applies`, if that is given.
  void add_row(const QString& label, QWidget* field, std::function<bool()> applies = {});

  QWidget* text_field(const QString& name, int lines, Read read, Write write);
  void refresh();

  std::vector<std::function<void()>> refreshers_;

 private:
  QGridLayout* rows_ = new QGridLayout(this);  // Qt 6.4's QFormLayout crashes with hidden rows.
};

class IntroductionForm : public DraftForm {
 public:
  explicit IntroductionForm(LessonDraft& draft);

  void show_lesson() { refresh(); }
};

class TaskForm : public DraftForm {
 public:
  TaskForm(LessonDraft& draft, Player& player, Host& host);

  void show_task(std::size_t index);

 private:
  const Task& task() const { return draft_.lesson().tasks[index_]; }
  void edit(const QString& what, const std::function<void(Task&)>& change,
            Gesture gesture = no_gesture);

  void add_kind_and_tab();
  void add_moment();
  void add_options();
  void add_scales();
  void add_challenge();
  void add_conditions(const QString& label, std::vector<std::string> Challenge::*conditions);
  void show_run(const Recording& run);

  LessonDraft& draft_;
  Player& player_;
  Host& host_;
  std::size_t index_ = 0;
  Complaint* fault_ = new Complaint;
};

}  // namespace waiter::ui
