#include "sim/study/notebook.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "sim/text/names.hpp"

namespace waiter {
namespace {

/// Gives the notebook's lesson of that name these tasks, each with the notes that it had.
NotedLesson& arrange(Notebook& notebook, NotedLesson wanted) {
  const auto found = std::ranges::find(notebook.lessons, wanted.name, &NotedLesson::name);
  NotedLesson& lesson = found != notebook.lessons.end() ? *found : notebook.lessons.emplace_back();
  for (NotedTask& task : wanted.tasks) {
    task.notes = lesson.notes_on(task.key);
  }
  for (NotedTask& old : lesson.tasks) {
    if (old.notes != TaskNotes() &&
        std::ranges::count(wanted.tasks, old.key, &NotedTask::key) == 0) {
      old.is_withdrawn = true;
      wanted.tasks.push_back(std::move(old));
    }
  }
  lesson = std::move(wanted);
  return lesson;
}

void take_over_former_notes(const Task& task, std::size_t index, NotedLesson& lesson) {
  const auto former = std::ranges::find_if(lesson.tasks, [&](const NotedTask& old) {
    return old.is_withdrawn && old.key.kind == task.kind &&
           std::ranges::count(task.former_texts, old.key.text) > 0;
  });
  if (former != lesson.tasks.end() && lesson.tasks[index].notes == TaskNotes()) {
    lesson.tasks[index].notes = std::move(former->notes);
    lesson.tasks.erase(former);
  }
}

void merge_notes(const TaskNotes& base, const TaskNotes& ours, TaskNotes& theirs) {
  const auto take_if_changed = [&](auto TaskNotes::*member) {
    if (ours.*member != base.*member) {
      theirs.*member = ours.*member;
    }
  };
  const auto keep_the_first = [&](auto TaskNotes::*member) {
    if (theirs.*member == base.*member) {
      take_if_changed(member);
    }
  };
  if (theirs.own_answer == base.own_answer || ours.own_answer.starts_with(theirs.own_answer)) {
    take_if_changed(&TaskNotes::own_answer);
  } else if (ours.own_answer != base.own_answer && !ours.own_answer.empty()) {
    theirs.own_answer += "\n\n" + ours.own_answer;
  }
  take_if_changed(&TaskNotes::attempt);
  take_if_changed(&TaskNotes::attempt_in_words);
  keep_the_first(&TaskNotes::choice);
  keep_the_first(&TaskNotes::ratings);
  keep_the_first(&TaskNotes::hint);
  keep_the_first(&TaskNotes::model_answer);
}

}  // namespace

Recording Attempt::applied_to(const Task& task) const {
  return {has_own_scenario ? run.scenario : task.start.scenario, task.start.options, run.clicks};
}

bool TaskNotes::is_done() const {
  return !trimmed(own_answer).empty() || !choice.empty() || !ratings.empty() || is_met();
}

TaskKey key_of(const Lesson& lesson, std::size_t task) {
  const auto first_like = [&](std::size_t index) {
    const Task& one = lesson.tasks[index];
    return TaskKey{one.text, one.kind, one.start.scenario.name};
  };
  TaskKey key = first_like(task);
  for (std::size_t earlier = 0; earlier < task; ++earlier) {
    key.occurrence += first_like(earlier) == first_like(task) ? 1U : 0U;
  }
  return key;
}

const TaskNotes& NotedLesson::notes_on(const TaskKey& key) const {
  static const TaskNotes blank;
  const auto found = std::ranges::find(tasks, key, &NotedTask::key);
  return found == tasks.end() ? blank : found->notes;
}

bool NotedLesson::has_notes() const {
  return std::ranges::any_of(tasks,
                             [](const NotedTask& task) { return task.notes != TaskNotes(); });
}

const NotedLesson& Notebook::lesson_named(const std::string& name) const {
  static const NotedLesson blank{""};
  const auto found = std::ranges::find(lessons, name, &NotedLesson::name);
  return found == lessons.end() ? blank : *found;
}

NotedLesson& Notebook::add(const Lesson& lesson) {
  NotedLesson wanted{lesson.name, lesson.version};
  for (std::size_t task = 0; task < lesson.tasks.size(); ++task) {
    wanted.tasks.push_back({key_of(lesson, task)});
  }
  NotedLesson& noted = arrange(*this, std::move(wanted));
  for (std::size_t task = 0; task < lesson.tasks.size(); ++task) {
    take_over_former_notes(lesson.tasks[task], task, noted);
    std::string& choice = noted.tasks[task].notes.choice;
    if (const Option* chosen = lesson.tasks[task].option_called(choice, std::identity())) {
      choice = chosen->text;
    }
  }
  return noted;
}

Notebook merged(const Notebook& base, const Notebook& ours, Notebook theirs) {
  theirs.id = theirs.id.empty() ? ours.id : theirs.id;
  for (const NotedLesson& lesson : ours.lessons) {
    const NotedLesson& before = base.lesson_named(lesson.name);
    if (lesson == before) {
      continue;
    }
    std::vector<NotedTask>& tasks = arrange(theirs, lesson).tasks;
    for (NotedTask& task : tasks) {
      merge_notes(before.notes_on(task.key), lesson.notes_on(task.key), task.notes);
    }
    std::erase_if(tasks, [](const NotedTask& task) {  // Its notes went to a reworded task.
      return task.is_withdrawn && task.notes == TaskNotes();
    });
  }
  return theirs;
}

}  // namespace waiter
