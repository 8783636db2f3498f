#include "sim/session/lesson_draft.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/formats/lesson_file.hpp"
#include "sim/session/storage.hpp"
#include "sim/study/examiner.hpp"

namespace waiter {
namespace {

constexpr std::size_t lesson_undo_limit = 200;

/// Up to the step on show, with the clicks that led there.
Recording moment_of(const Lab& lab) {
  if (lab.cursor() > Challenge::max_steps) {
    throw InputError(fmt::format("a task can go up to step {} of a run, and this is step {}",
                                 Challenge::max_steps, lab.cursor()));
  }
  Recording moment = lab.recording();
  moment.steps = lab.cursor();
  moment.checksum.reset();
  std::erase_if(moment.clicks,
                [&](const Click& click) { return click.moment > lab.record().moment; });
  return moment;
}

/// When the solution meets this goal alone, if it does.
std::optional<Moment> moment_of_meeting(Task task, const std::string& goal) {
  task.challenge->goals = {goal};
  task.challenge->taboos.clear();
  Examiner examiner(task, task.challenge->solution);
  return examiner.judge_up_to(Challenge::max_steps) == Verdict::met
             ? std::optional(examiner.moment())
             : std::nullopt;
}

/// Of a task or an option.
void replace_text(auto& item, const std::string& text, const std::set<std::string>& published) {
  if (published.contains(item.text)) {
    item.former_texts.push_back(item.text);
  }
  std::erase(item.former_texts, text);
  item.text = text;
}

std::string fault_in_options(const std::vector<Option>& options) {
  std::set<std::string_view> texts{""};
  if (options.size() < 2 || !std::ranges::all_of(options, [&](const Option& option) {
        return texts.insert(trimmed(option.text)).second;
      })) {
    return "A choice needs at least two options, each with a text of its own.";
  }
  return std::ranges::any_of(options, &Option::is_right) ? "" : "Tick the option that is right.";
}

std::string fault_in_terms(const Task& task) {
  if (task.challenge->solution == task.start) {
    return "Solve it in the main window, and then press Take my solution.";
  }
  if (task.challenge->goals.empty()) {
    return "It needs a goal.";
  }
  try {
    const std::string fault = fault_in_challenge(task);
    return fault.empty() ? "" : capitalized(fault) + ".";
  } catch (const InputError& error) {
    return capitalized(error.what()) + ".";
  }
}

}  // namespace

LessonDraft::LessonDraft(Host& host, Lesson lesson)
    : host_(host), versions_(std::move(lesson), lesson_undo_limit) {
  versions_.set_saved(true);
  note_published_texts();
}

void LessonDraft::resume_draft(HomeFile file) {
  file_ = std::move(file);
  is_file_a_draft_ = !file_.path().empty();
  versions_.set_saved(is_file_a_draft_);
  on_changed();
}

void LessonDraft::edit(const std::string& description, const std::function<void(Lesson&)>& change,
                       Gesture gesture) {
  Lesson changed = lesson();
  change(changed);
  if (changed != lesson()) {
    versions_.change(description, std::move(changed), gesture);
    on_changed();
  }
}

void LessonDraft::undo() {
  versions_.undo();
  on_changed();
}

void LessonDraft::redo() {
  versions_.redo();
  on_changed();
}

void LessonDraft::add_moment(const Lab& lab) {
  if (lesson().tasks.size() == Lesson::max_tasks) {
    throw InputError(fmt::format("a lesson has at most {} tasks", Lesson::max_tasks));
  }
  edit("new task", [&](Lesson& changed) {
    changed.tasks.push_back({.start = moment_of(lab), .waiter = lab.followed()});
  });
}

void LessonDraft::replace_moment(std::size_t task, const Lab& lab) {
  edit("moment", [&](Lesson& changed) {
    Task& one = changed.tasks.at(task);
    one.start = moment_of(lab);
    one.waiter = lab.followed();
  });
}

void LessonDraft::take_solution(std::size_t task, const Lab& lab) {
  edit("solution", [&](Lesson& changed) {
    Task& one = changed.tasks.at(task);
    Challenge challenge = one.challenge.value_or(Challenge{.solution = one.start});
    challenge.solution = {lab.recording().scenario, one.start.options, lab.recording().clicks,
                          one.start.steps};
    if (challenge.solution == one.start) {
      throw InputError("the run on show is the task's own; click, or change something, first");
    }
    challenge.means = means_between(one.start, challenge.solution);
    challenge.rounds = std::min(lab.record().moment.round, static_cast<int>(Challenge::max_steps));
    challenge.fault.clear();
    one.kind = TaskKind::challenge;
    one.challenge = std::move(challenge);
    if (!one.challenge->goals.empty()) {
      return;
    }
    if (const std::vector<std::string> goals = suggested_goals(one); !goals.empty()) {
      one.challenge->rounds = moment_of_meeting(one, goals.front())->round;
      one.challenge->goals = {goals.front()};
    }
  });
}

void LessonDraft::set_kind(std::size_t task, TaskKind kind) {
  edit("kind", [&](Lesson& changed) {
    Task& one = changed.tasks.at(task);
    one.kind = kind;
    if (kind == TaskKind::challenge && !one.challenge) {
      one.challenge = {.solution = one.start};
    } else if (kind == TaskKind::rating && one.scales.empty()) {
      one.scales = {"joy"};
    } else if (kind == TaskKind::choice && one.options.empty()) {
      one.options.resize(2);
    }
  });
}

void LessonDraft::reword(std::size_t task, const std::string& text, Gesture gesture) {
  const auto change = [&](Lesson& changed) {
    replace_text(changed.tasks.at(task), text, published_texts_);
  };
  edit(fmt::format("text of task {}", task + 1), change, gesture);
}

void LessonDraft::reword_option(std::size_t task, std::size_t option, const std::string& text,
                                Gesture gesture) {
  const auto change = [&](Lesson& changed) {
    replace_text(changed.tasks.at(task).options.at(option), text, published_texts_);
  };
  edit(fmt::format("option {} of task {}", option + 1, task + 1), change, gesture);
}

Lesson LessonDraft::finished() const {
  if (trimmed(lesson().name).empty() || lesson().tasks.empty()) {
    throw InputError("A lesson needs a name and a task.");
  }
  for (int number = 1; const Task& task : lesson().tasks) {
    if (const std::string fault = fault_in_task(task); !fault.empty()) {
      throw InputError(fmt::format("Task {} is not finished. {}", number, fault));
    }
    ++number;
  }
  return read_lesson(JsonNode::parse(document_text(to_json(lesson())), "the lesson"), "");
}

void LessonDraft::save(Ask ask, const Then& then) {
  std::string lack;
  try {
    finished();
  } catch (const InputError& error) {
    lack = error.what();
  }
  if (lack.empty() || is_file_a_draft_) {
    write(ask, !lack.empty(), then);
    return;
  }
  // The file may be one that students use, so a draft does not replace it unasked.
  host_.ask(lack + "\n\nSave a draft? You can open it and go on, but students cannot take it.",
            {"Save a draft", "Cancel"}, [this, then](std::string_view answer) {
              if (answer != "Cancel") {
                write(Ask::always, true, then);
              }
            });
}

void LessonDraft::write(Ask ask, bool as_draft, const Then& then) {
  const auto write_to = [this, as_draft](const std::filesystem::path& path) {
    save_json(host_.files(), as_draft ? to_json(UnfinishedLesson{lesson()}) : to_json(lesson()),
              path);
  };
  file_.save(host_, ask, "lesson", lesson().name + "-lesson", write_to, [this, as_draft, then] {
    versions_.set_saved(true);
    is_file_a_draft_ = as_draft;
    if (!as_draft) {
      note_published_texts();
    }
    on_saved(file_.path());
    then();
  });
}

void LessonDraft::confirm_close(const Then& then) {
  if (!is_modified()) {
    then();
    return;
  }
  host_.offer_to_save(
      "This lesson has changes that are not saved. Save them?",
      [this](const Then& saved) { save(Ask::if_needed, saved); }, then);
}

void LessonDraft::note_published_texts() {
  for (const Task& task : lesson().tasks) {
    published_texts_.insert(task.text);
    for (const Option& option : task.options) {
      published_texts_.insert(option.text);
    }
  }
  published_texts_.erase("");
}

std::string fault_in_task(const Task& task) {
  if (trimmed(task.text).empty()) {
    return "It needs a text.";
  }
  switch (task.kind) {
    case TaskKind::choice: return fault_in_options(task.options);
    case TaskKind::rating: return task.scales.empty() ? "Tick something to rate." : "";
    case TaskKind::challenge: return fault_in_terms(task);
    default: return "";
  }
}

std::vector<std::string> suggested_goals(Task task) {
  std::vector<std::string> candidates{"delivered",        "delivered and pride > 0",
                                      "likes_user > 0.1", "likes_user < -0.1",
                                      "blocked",          "lost"};
  if (const auto delivery = moment_of_meeting(task, "delivered")) {
    candidates.insert(candidates.begin() + 2,
                      fmt::format("delivered and elapsed <= {}", delivery->step));
  }
  for (const Group group : {Group::pairs, Group::feelings}) {
    for (const Field* field : fields_in(group)) {
      if (group == Group::pairs) {
        candidates.push_back(fmt::format("{} > 0.1", field->motive_above));
        candidates.push_back(fmt::format("{} > 0.1", field->motive_below));
      } else if (field->name.starts_with("occ_")) {
        candidates.push_back(field->name + " > 0.2");
      }
    }
  }
  std::erase_if(candidates, [&](const std::string& goal) {
    task.challenge->goals = {goal};
    task.challenge->taboos.clear();
    return !fault_in_challenge(task).empty();
  });
  return candidates;
}

}  // namespace waiter
