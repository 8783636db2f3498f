#include "sim/session/coursework.hpp"

#include <algorithm>
#include <ctime>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/formats/hand_in_file.hpp"
#include "sim/formats/notebook_file.hpp"
#include "sim/session/storage.hpp"
#include "sim/study/examiner.hpp"
#include "sim/text/input_error.hpp"

namespace waiter {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_name = 120;  // In bytes.

/// Names that differ only in spaces, hyphens or the case of A to Z share a file. No others do.
fs::path file_name_for(const std::string& student) {
  std::u8string name = student.empty() ? u8"notebook" : u8"notebook-";
  for (const char c : folded(student)) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte >= 0x80 || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
      name += static_cast<char8_t>(byte);
    } else {
      const std::string escape = fmt::format("%{:02x}", byte);
      name.append(escape.begin(), escape.end());
    }
  }
  return name + u8".json";
}

std::string tidied(const std::string& name) {
  return cut_short(trimmed(printable(name)), longest_name);
}

void note_revision(TaskNotes& notes) {
  for (Shown* shown : {&notes.hint, &notes.model_answer}) {
    *shown = *shown == Shown::after ? Shown::before_revision : *shown;
  }
}

}  // namespace

Coursework::Coursework(Host& host, fs::path folder, const std::string& student)
    : host_(host), folder_(std::move(folder)) {
  open(student);
}

void Coursework::open(const std::string& student) {
  const std::string name = tidied(student);
  path_ = folder_ / file_name_for(name);
  notebook_ = saved_ = {name};
  sync();
}

bool Coursework::is_blank() const {
  return std::ranges::none_of(notebook_.lessons, &NotedLesson::has_notes);
}

const TaskNotes& Coursework::notes_on(const Lesson& lesson, std::size_t task) const {
  return notebook_.lesson_named(lesson.name).notes_on(key_of(lesson, task));
}

std::size_t Coursework::first_undone(const Lesson& lesson) const {
  std::size_t task = 0;
  while (task < lesson.tasks.size() &&
         (lesson.tasks[task].kind == TaskKind::text || notes_on(lesson, task).is_done())) {
    ++task;
  }
  return task;
}

TaskNotes& Coursework::notes_to_change(const Lesson& lesson, std::size_t task) {
  return notebook_.add(lesson).tasks[task].notes;
}

void Coursework::answer(const Lesson& lesson, std::size_t task, std::string text) {
  TaskNotes& notes = notes_to_change(lesson, task);
  if (trimmed(text) != trimmed(notes.own_answer)) {
    note_revision(notes);
  }
  notes.own_answer = std::move(text);
}

void Coursework::meet(const Lesson& lesson, std::size_t task, const Recording& run, Moment at) {
  TaskNotes& notes = notes_to_change(lesson, task);
  if (!notes.attempt || notes.attempt->run.clicks != run.clicks ||
      notes.attempt->run.scenario != run.scenario) {
    note_revision(notes);
  }
  notes.attempt = {at, run, run.scenario != lesson.tasks[task].start.scenario};
  notes.attempt_in_words.clear();
}

void Coursework::choose(const Lesson& lesson, std::size_t task, std::string option) {
  if (TaskNotes& notes = notes_to_change(lesson, task); !notes.is_done()) {
    notes.choice = std::move(option);
  }
}

void Coursework::rate(const Lesson& lesson, std::size_t task, Ratings ratings) {
  if (TaskNotes& notes = notes_to_change(lesson, task); !notes.is_done()) {
    notes.ratings = std::move(ratings);
  }
}

void Coursework::reveal(const Lesson& lesson, std::size_t task, Shown TaskNotes::*what) {
  TaskNotes& notes = notes_to_change(lesson, task);
  if (notes.*what == Shown::never) {
    notes.*what = notes.is_done() ? Shown::after : Shown::before;
  }
}

void Coursework::carry_over(const Lesson& lesson, const OldNotes& old_notes) {
  if (student().empty() && old_notes) {
    take_old_notes(lesson, old_notes);
  }
  if (!notebook_.lesson_named(lesson.name).has_notes()) {
    return;
  }
  NotedLesson& noted = notebook_.add(lesson);
  for (std::size_t index = 0; index < lesson.tasks.size(); ++index) {
    const Task& task = lesson.tasks[index];
    TaskNotes& notes = noted.tasks[index].notes;
    if (auto attempt = attempt_from_words(notes.attempt_in_words, task)) {
      notes.attempt = std::move(attempt);
      notes.attempt_in_words.clear();
    }
    if (notes.attempt && task.kind == TaskKind::challenge) {
      notes.attempt->has_lapsed = verdict_on(task, notes.attempt->applied_to(task)) != Verdict::met;
    }
  }
}

// Tasks with one text shared their old notes, which go to the first of them.
void Coursework::take_old_notes(const Lesson& lesson, const OldNotes& old_notes) {
  const std::vector<NotedTask> listed = notebook_.lesson_named(lesson.name).tasks;
  for (std::size_t index = 0; index < lesson.tasks.size(); ++index) {
    const Task& task = lesson.tasks[index];
    std::vector<std::string> texts = task.former_texts;
    texts.push_back(task.text);
    const bool is_first =
        std::ranges::none_of(std::span(lesson.tasks).first(index), [&](const Task& earlier) {
          return earlier.text == task.text && earlier.kind == task.kind;
        });
    const bool is_listed = std::ranges::any_of(listed, [&](const NotedTask& noted) {
      return noted.key.kind == task.kind && std::ranges::count(texts, noted.key.text) > 0;
    });
    const bool is_challenge = task.kind == TaskKind::challenge;
    if (!is_first || is_listed || (!is_challenge && task.kind != TaskKind::question)) {
      continue;
    }
    for (const std::string& text : texts) {
      TaskNotes old = old_notes(lesson.name, text);
      (is_challenge ? old.own_answer : old.attempt_in_words).clear();
      if (old != TaskNotes()) {
        notes_to_change(lesson, index) = std::move(old);
      }
    }
  }
}

void Coursework::sync() {
  if (path_.empty()) {
    return;
  }
  Files& files = host_.files();
  try {
    const Notebook blank{student()};
    const bool exists = files.kind_of(path_) != Files::Kind::missing;
    const Notebook stored = exists ? read_notebook(JsonNode::read(files.open(path_))) : blank;
    Notebook both = merged(exists ? saved_ : blank, notebook_, stored);
    notebook_ = both;
    saved_ = stored;
    if (both != stored) {
      save_json(files, to_json(both), path_);
      saved_ = std::move(both);
    }
    failure_.clear();
  } catch (const std::exception& error) {
    failure_ = message_of(error);
  }
}

void Coursework::confirm_leaving(std::span<const Lesson> lessons, const Then& then) {
  sync();
  if (notebook_ == saved_) {
    then();
    return;
  }
  host_.ask("Your answers are not saved. Save them as a hand-in?\n\n" + failure_,
            {"Save", "Discard", "Cancel"}, [=, this](std::string_view answer) {
              if (answer == "Save") {
                ask_to_hand_in(lessons, [then](const fs::path&) { then(); });
              } else if (answer == "Discard") {
                then();
              }
            });
}

void Coursework::change_student(const std::string& name, std::span<const Lesson> lessons,
                                const Then& then) {
  const auto leave = [=, this] {
    confirm_leaving(lessons, [=, this] {
      open(name);
      then();
    });
  };
  const fs::path its_path = folder_ / file_name_for(tidied(name));
  if (!student().empty() || is_blank() || tidied(name).empty() ||
      host_.files().kind_of(its_path) != Files::Kind::missing) {
    leave();
    return;
  }
  host_.ask("Some tasks have been done under no name. Is that your work?",
            {"Keep it", "Start afresh", "Cancel"}, [=, this](std::string_view answer) {
              if (answer == "Keep it") {
                sign(name);
                then();
              } else if (answer != "Cancel") {
                leave();
              }
            });
}

void Coursework::sign(const std::string& name) {
  sync();
  const Notebook nameless = notebook_;
  const fs::path its_path = path_;
  const bool was_read = failure_.empty();
  open(name);
  notebook_ = merged({}, nameless, notebook_);
  sync();
  if (was_read && failure_.empty() && path_ != its_path) {
    host_.files().remove(its_path);
  }
}

void Coursework::ask_to_hand_in(std::span<const Lesson> lessons, const Host::OnPath& on_saved) {
  const auto save_to = [=, this](const fs::path& path) {
    if (notebook_.id.empty()) {
      notebook_.id = std::to_string(host_.fresh_seed());
    }
    sync();
    if (host_.attempt("Your hand-in was not saved.", [&] {
          host_.files().replace(path, hand_in_text(notebook_, lessons, std::time(nullptr)));
        })) {
      on_saved(path);
    }
  };
  host_.ask_file_to_save("Save your hand-in",
                         student().empty() ? "hand-in" : student() + "-hand-in",
                         {{"Text", {"txt"}}}, save_to);
}

}  // namespace waiter
