#pragma once

// A student's work on lessons. It holds each task's text, and so can be read without the lessons.

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "sim/study/lesson.hpp"

namespace waiter {

/// When a hint or a model answer was first shown, against the student's own answer or solution.
enum class Shown : std::uint8_t {
  never,
  before,
  after,
  at_some_time,
  before_revision,  ///< After the student's own, which was then changed.
};

/// A run that met a challenge.
struct Attempt {
  Moment met_at;
  Recording run;
  bool has_own_scenario = false;  ///< Another than the task's.
  bool has_lapsed = false;        ///< The challenge has changed, and this no longer meets it.

  /// The student's changes, on the task as it is now.
  Recording applied_to(const Task& task) const;

  bool operator==(const Attempt&) const = default;
};

/// By the name of the scale.
using Ratings = std::map<std::string, double>;

struct TaskNotes {
  std::string own_answer{};
  std::string choice{};              ///< The text of the option that was chosen first.
  Ratings ratings{};                 ///< Likewise the first.
  std::optional<Attempt> attempt{};  ///< The latest.
  std::string attempt_in_words{};    ///< Release 1.0 kept only this.
  Shown hint = Shown::never;
  Shown model_answer = Shown::never;

  bool is_met() const { return attempt ? !attempt->has_lapsed : !attempt_in_words.empty(); }
  bool is_done() const;

  bool operator==(const TaskNotes&) const = default;
};

/// What a task is known by in its lesson, so that notes follow it when others are added or moved.
struct TaskKey {
  std::string text;
  TaskKind kind = TaskKind::question;
  std::string scenario{};      ///< Its name.
  std::size_t occurrence = 1;  ///< Among those that are otherwise alike.

  bool operator==(const TaskKey&) const = default;
};

TaskKey key_of(const Lesson& lesson, std::size_t task);

struct NotedTask {
  TaskKey key;
  TaskNotes notes{};
  bool is_withdrawn = false;  ///< The lesson no longer has it.

  bool operator==(const NotedTask&) const = default;
};

struct NotedLesson {
  std::string name;
  std::string version{};  ///< That of the lesson when it was last open; empty if it is not known.
  std::vector<NotedTask> tasks{};

  /// Blank if there are none.
  const TaskNotes& notes_on(const TaskKey& key) const;
  bool has_notes() const;

  bool operator==(const NotedLesson&) const = default;
};

struct Notebook {
  std::string student{};
  std::vector<NotedLesson> lessons{};
  std::string id{};  ///< Drawn at its first hand-in. It tells students of one name apart.

  /// One with no tasks if there is none of that name.
  const NotedLesson& lesson_named(const std::string& name) const;

  /// Lists the lesson's tasks in their order, and then any withdrawn ones that have notes. A task
  /// with none takes over those of its former texts, and a choice follows its option's wording.
  NotedLesson& add(const Lesson& lesson);

  bool operator==(const Notebook&) const = default;
};

/// Joins the changes that two windows made to `base`. Where both wrote an answer, both are kept.
Notebook merged(const Notebook& base, const Notebook& ours, Notebook theirs);

}  // namespace waiter
