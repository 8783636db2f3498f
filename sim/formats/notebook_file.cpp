#include "sim/formats/notebook_file.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "sim/formats/header.hpp"
#include "sim/formats/recording_file.hpp"

namespace waiter {
namespace {

constexpr int notebook_version = 1;

const Names& shown_names() {
  static const Names names{"never", "before", "after", "at_some_time", "before_revision"};
  return names;
}

Shown read_shown(const std::optional<JsonNode>& node) {
  return node ? static_cast<Shown>(node->choice(shown_names())) : Shown::never;
}

bool is_true(const JsonNode& object, std::string_view key) {
  const auto flag = object.find(key);
  return flag && flag->boolean();
}

Attempt read_attempt(const JsonNode& node) {
  node.allow_keys({"round", "step", "own_scenario", "lapsed", "run"});
  return {{static_cast<int>(node.at("round").whole(1, max_step)),
           static_cast<int>(node.at("step").whole(0, max_step))},
          read_recording(node.at("run")),
          is_true(node, "own_scenario"),
          is_true(node, "lapsed")};
}

TaskKind read_noted_kind(const JsonNode& task) {
  if (const auto kind = task.find("kind")) {
    return static_cast<TaskKind>(kind->choice({task_kind_names.begin(), task_kind_names.end()}));
  }
  return is_true(task, "challenge") ? TaskKind::challenge : TaskKind::question;
}

NotedTask read_task(const JsonNode& node) {
  node.allow_keys({"text", "kind", "challenge", "scenario", "occurrence", "withdrawn", "own_answer",
                   "choice", "ratings", "met", "met_in_words", "hint_shown", "answer_shown"});
  NotedTask task{.key = {node.at("text").text(), read_noted_kind(node), node.text_at("scenario")},
                 .notes = {.own_answer = node.text_at("own_answer"),
                           .choice = node.text_at("choice"),
                           .attempt_in_words = node.text_at("met_in_words"),
                           .hint = read_shown(node.find("hint_shown")),
                           .model_answer = read_shown(node.find("answer_shown"))},
                 .is_withdrawn = is_true(node, "withdrawn")};
  if (const auto occurrence = node.find("occurrence")) {
    task.key.occurrence = static_cast<std::size_t>(occurrence->whole(1, Lesson::max_tasks));
  }
  if (const auto ratings = node.find("ratings")) {
    for (const std::string_view scale : ratings->keys()) {
      task.notes.ratings.emplace(scale, ratings->at(scale).number(-1, 1));
    }
  }
  if (const auto met = node.find("met")) {
    task.notes.attempt = read_attempt(*met);
  }
  return task;
}

NotedLesson read_noted_lesson(const JsonNode& node) {
  node.allow_keys({"name", "checksum", "tasks"});
  NotedLesson lesson{node.at("name").text(), node.text_at("checksum")};
  for (const JsonNode& item : node.at("tasks").items("task")) {
    NotedTask task = read_task(item);
    if (std::ranges::count(lesson.tasks, task.key, &NotedTask::key) > 0) {
      item.fail(R"(repeats an earlier task; give it another "occurrence")");
    }
    lesson.tasks.push_back(std::move(task));
  }
  return lesson;
}

Json task_json(const NotedTask& task) {
  const auto& [key, notes, is_withdrawn] = task;
  Json object{{"text", key.text}};
  const auto add_if = [&](bool is_needed, const char* name, Json value) {
    if (is_needed) {
      object[name] = std::move(value);
    }
  };
  const auto word_for = [](Shown shown) { return shown_names()[static_cast<std::size_t>(shown)]; };
  add_if(key.kind != TaskKind::question, "kind",
         task_kind_names.at(static_cast<std::size_t>(key.kind)));
  add_if(!key.scenario.empty(), "scenario", key.scenario);
  add_if(key.occurrence > 1, "occurrence", key.occurrence);
  add_if(is_withdrawn, "withdrawn", true);
  add_if(!notes.own_answer.empty(), "own_answer", notes.own_answer);
  add_if(!notes.choice.empty(), "choice", notes.choice);
  add_if(!notes.ratings.empty(), "ratings", notes.ratings);
  add_if(notes.hint != Shown::never, "hint_shown", word_for(notes.hint));
  add_if(notes.model_answer != Shown::never, "answer_shown", word_for(notes.model_answer));
  add_if(!notes.attempt_in_words.empty(), "met_in_words", notes.attempt_in_words);
  if (const auto& attempt = notes.attempt) {
    object["met"] = {{"round", attempt->met_at.round},
                     {"step", attempt->met_at.step},
                     {"own_scenario", attempt->has_own_scenario},
                     {"lapsed", attempt->has_lapsed},
                     {"run", to_json(attempt->run)}};
  }
  return object;
}

}  // namespace

Notebook read_notebook(const JsonNode& root) {
  expect_format(root, Format::notebook, notebook_version);
  root.allow_keys({"format", "version", "student", "id", "lessons"});
  Notebook notebook{.student = root.text_at("student"), .id = root.text_at("id")};
  for (const JsonNode& item : root.at("lessons").items("lesson")) {
    NotedLesson lesson = read_noted_lesson(item);
    if (std::ranges::count(notebook.lessons, lesson.name, &NotedLesson::name) > 0) {
      item.fail("has the name of an earlier lesson");
    }
    notebook.lessons.push_back(std::move(lesson));
  }
  return notebook;
}

Json to_json(const Notebook& notebook) {
  Json lessons = Json::array();
  for (const NotedLesson& lesson : notebook.lessons) {
    Json tasks = Json::array();
    for (const NotedTask& task : lesson.tasks) {
      tasks.push_back(task_json(task));
    }
    lessons.push_back(
        {{"name", lesson.name}, {"checksum", lesson.version}, {"tasks", std::move(tasks)}});
  }
  return {{"format", name(Format::notebook)},
          {"version", notebook_version},
          {"student", notebook.student},
          {"id", notebook.id},
          {"lessons", std::move(lessons)}};
}

}  // namespace waiter
