#include <fmt/format.h>
#include <boost/crc.hpp>
#include <nlohmann/json.hpp>

#include "sim/formats/header.hpp"
#include "sim/formats/lesson_file.hpp"
#include "sim/formats/recording_file.hpp"
#include "sim/formats/scenario_file.hpp"

namespace waiter {
namespace {

void add_unless_empty(Json& object, const char* key, const auto& value) {
  if (!value.empty()) {
    object[key] = value;
  }
}

/// Whole, so that the lesson does not change with the built-in scenarios and minds.
Json room_json(const Scenario& scenario) {
  Json room = to_json(scenario, BuiltInMind::embedded);
  room.erase("format");
  room.erase("version");
  if (room.contains("mind")) {
    room["mind"].erase("format");
    room["mind"].erase("version");
  }
  return room;
}

void write_start(Json& object, const Task& task) {
  const Recording& start = task.start;
  object["scenario"] = room_json(start.scenario);
  object["seed"] = start.options.seed;
  if (start.options.max_steps != RunOptions().max_steps) {
    object["max_steps"] = start.options.max_steps;
  }
  object["steps"] = start.steps;
  add_unless_empty(object, "clicks", clicks_json(start.clicks));
  if (task.waiter > 0) {
    object["waiter"] = task.waiter + 1;
  }
}

void write_terms(Json& object, const Challenge& challenge) {
  object["goal"] = challenge.goals;
  add_unless_empty(object, "never", challenge.taboos);
  object["rounds"] = challenge.rounds;
  object["using"] = Json::array();
  for (const MeansFacts& means : means_table) {
    if (challenge.means.*means.member) {
      object["using"].push_back(means.name);
    }
  }
}

Json solution_json(const Recording& solution, const Recording& start) {
  Json object = Json::object();
  if (solution.scenario != start.scenario) {
    object["scenario"] = room_json(solution.scenario);
  }
  object["clicks"] = clicks_json(solution.clicks);
  return object;
}

Json option_json(const Option& option) {
  Json object{{"text", option.text}};
  add_unless_empty(object, "formerly", option.former_texts);
  add_unless_empty(object, "reply", option.reply);
  if (option.is_right) {
    object["right"] = true;
  }
  return object;
}

Json task_json(const Task& task) {
  Json object{{"kind", task_kind_names.at(static_cast<std::size_t>(task.kind))},
              {"text", task.text}};
  add_unless_empty(object, "formerly", task.former_texts);
  add_unless_empty(object, "hint", task.hint);
  add_unless_empty(object, "answer", task.answer);
  add_unless_empty(object, "tab", task.tab);
  add_unless_empty(object, "show", task.focus);
  if (const auto& experiment = task.experiment) {
    object["experiment"] = {
        {"vary", experiment->varied}, {"runs", experiment->runs}, {"measure", experiment->measure}};
  }
  write_start(object, task);
  if (task.kind == TaskKind::choice) {
    object["predict"] = task.is_prediction;
    object["options"] = Json::array();
    for (const Option& option : task.options) {
      object["options"].push_back(option_json(option));
    }
  } else if (task.kind == TaskKind::rating) {
    object["rate"] = task.scales;
  } else if (task.kind == TaskKind::challenge) {
    write_terms(object, *task.challenge);
    object["solution"] = solution_json(task.challenge->solution, task.start);
  }
  return object;
}

}  // namespace

Json to_json(const Lesson& lesson) {
  Json object{{"format", name(Format::lesson)}, {"version", 2}, {"name", lesson.name}};
  add_unless_empty(object, "aim", lesson.aim);
  add_unless_empty(object, "theory", lesson.theory);
  add_unless_empty(object, "reading", lesson.reading);
  if (lesson.has_plain_text) {
    object["plain_text"] = true;
  }
  object["tasks"] = Json::array();
  for (const Task& task : lesson.tasks) {
    object["tasks"].push_back(task_json(task));
  }
  return object;
}

Json to_json(const UnfinishedLesson& draft) {
  Json object{{"format", nullptr}, {"version", nullptr}, {"draft", true}};  // In this order.
  object.update(to_json(draft.lesson));
  return object;
}

std::string version_of(const Lesson& lesson) {
  boost::crc_32_type crc;
  for (Task task : lesson.tasks) {
    for (Option& option : task.options) {
      option.reply.clear();
      option.former_texts.clear();
    }
    Json terms = task.kind == TaskKind::text ? Json::object() : task_json(task);
    for (const char* key : {"formerly", "hint", "answer", "tab", "show", "solution"}) {
      terms.erase(key);
    }
    const std::string text = document_text(terms);
    crc.process_bytes(text.data(), text.size());
  }
  return fmt::format("{:08x}", crc.checksum());
}

}  // namespace waiter
