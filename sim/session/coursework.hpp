#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>

#include "sim/session/host.hpp"
#include "sim/study/notebook.hpp"

namespace waiter {

/// One student's notebook, and its file. Each student has a file in the folder, which any number of
/// windows may share. Changes are in memory until sync().
class Coursework {
 public:
  /// What release 1.0 stored under a lesson's name and a task's text.
  using OldNotes = std::function<TaskNotes(const std::string& lesson, const std::string& task)>;

  /// A student's name may be empty.
  Coursework(Host& host, std::filesystem::path folder, const std::string& student);

  /// One that is never saved.
  explicit Coursework(Host& host) : host_(host) {}

  const std::string& student() const { return notebook_.student; }
  bool is_blank() const;
  const TaskNotes& notes_on(const Lesson& lesson, std::size_t task) const;

  /// The number of tasks, if all are done. A text needs no doing.
  std::size_t first_undone(const Lesson& lesson) const;

  void answer(const Lesson& lesson, std::size_t task, std::string text);
  void meet(const Lesson& lesson, std::size_t task, const Recording& run, Moment at);

  // Only the first of each is kept.
  void choose(const Lesson& lesson, std::size_t task, std::string option);
  void rate(const Lesson& lesson, std::size_t task, Ratings ratings);

  /// `what` is &TaskNotes::hint or &TaskNotes::model_answer.
  void reveal(const Lesson& lesson, std::size_t task, Shown TaskNotes::*what);

  /// Brings the notes up to this version of the lesson, and judges its attempts again. The student
  /// with no name also gets any old notes of each task that the notebook does not list.
  void carry_over(const Lesson& lesson, const OldNotes& old_notes);

  /// Takes in what other windows have saved, and saves any changes, atomically. A file that cannot
  /// be read is never replaced.
  void sync();

  /// Why the last sync() failed; empty if it did not.
  const std::string& failure() const { return failure_; }

  /// Goes on once the work is saved somewhere, or may be lost.
  void confirm_leaving(std::span<const Lesson> lessons, const Then& then);

  /// Leaves this notebook for that of another student. A new name starts afresh, but may take the
  /// work that was done under no name.
  void change_student(const std::string& name, std::span<const Lesson> lessons, const Then& then);

  /// Moves the work that was done under no name to this student's notebook.
  void sign(const std::string& name);

  void ask_to_hand_in(std::span<const Lesson> lessons, const Host::OnPath& on_saved);

 private:
  void open(const std::string& student);
  void take_old_notes(const Lesson& lesson, const OldNotes& old_notes);
  TaskNotes& notes_to_change(const Lesson& lesson, std::size_t task);

  Host& host_;
  std::filesystem::path folder_;
  std::filesystem::path path_;
  Notebook notebook_;
  Notebook saved_;  // As the file was when it was last read or written.
  std::string failure_;
};

}  // namespace waiter
