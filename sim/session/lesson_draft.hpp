#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "sim/session/home_file.hpp"
#include "sim/session/lab.hpp"
#include "sim/session/undo_stack.hpp"
#include "sim/study/lesson.hpp"

namespace waiter {

/// A lesson that is being written, with its undo and its file. It may be unfinished.
class LessonDraft {
 public:
  explicit LessonDraft(Host& host, Lesson lesson = {});
  virtual ~LessonDraft() = default;

  const Lesson& lesson() const { return versions_.state(); }
  const UndoStack<Lesson>& undo_stack() const { return versions_; }
  bool is_modified() const { return !versions_.is_saved(); }

  /// Whether it was last saved unfinished, so that students cannot open its file.
  bool is_file_a_draft() const { return is_file_a_draft_; }

  /// For a lesson that was read from a draft's file, or recovered with none.
  void resume_draft(HomeFile file);

  /// Does nothing if `change` leaves the lesson as it was.
  void edit(const std::string& description, const std::function<void(Lesson&)>& change,
            Gesture gesture = no_gesture);
  void undo();
  void redo();

  // These take the run on show, up to the step on show. They throw InputError past a limit.

  /// Adds a question at the end.
  void add_moment(const Lab& lab);
  void replace_moment(std::size_t task, const Lab& lab);

  /// Makes the task a challenge that allows what was changed, with a goal if one suits.
  void take_solution(std::size_t task, const Lab& lab);

  void set_kind(std::size_t task, TaskKind kind);

  /// A text that students may have answered joins the former ones.
  void reword(std::size_t task, const std::string& text, Gesture gesture);
  void reword_option(std::size_t task, std::size_t option, const std::string& text,
                     Gesture gesture);

  /// As a student would get it. Throws InputError if it is unfinished.
  Lesson finished() const;

  /// An unfinished lesson is saved as a draft, once the user has agreed to that.
  void save(Ask ask, const Then& then = do_nothing);

  /// Goes on once all is saved, or may be lost.
  void confirm_close(const Then& then);

 protected:
  virtual void on_changed() {}
  virtual void on_saved(const std::filesystem::path&) {}

 private:
  void write(Ask ask, bool as_draft, const Then& then);
  void note_published_texts();

  Host& host_;
  UndoStack<Lesson> versions_;
  HomeFile file_;
  bool is_file_a_draft_ = false;
  std::set<std::string> published_texts_;
};

/// What keeps a task from being set, as a sentence; empty if nothing does.
std::string fault_in_task(const Task& task);

/// Conditions that a challenge's solution meets, and doing nothing does not.
std::vector<std::string> suggested_goals(Task task);

}  // namespace waiter
