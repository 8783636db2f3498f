#include "sim/formats/lesson_file.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "sim/formats/experiment_request.hpp"
#include "sim/formats/header.hpp"
#include "sim/formats/mind_file.hpp"
#include "sim/formats/recording_file.hpp"
#include "sim/formats/resources.hpp"
#include "sim/formats/scenario_file.hpp"
#include "sim/formats/task_checks.hpp"
#include "sim/restaurant/scenario/assignment.hpp"
#include "sim/study/scales.hpp"

namespace waiter {
namespace {

using Texts = std::vector<std::string>;

Scenario read_room(const JsonNode& node) {
  const Names& names = built_in_scenario_names();
  return node.is_object() ? read_scenario(node) : built_in_scenario(names[node.choice(names)]);
}

/// One, or a list.
Texts read_texts(const std::optional<JsonNode>& node, std::string_view noun,
                 std::size_t most = std::numeric_limits<std::size_t>::max()) {
  if (!node || node->is_text()) {
    return node ? Texts{node->text()} : Texts();
  }
  const JsonList items = node->items(noun);
  if (items.size() > most) {
    node->fail(fmt::format("there are {}, but the limit is {}", items.size(), most));
  }
  Texts texts;
  for (const JsonNode& item : items) {
    texts.push_back(item.text());
  }
  return texts;
}

/// Of a task or an option.
Texts read_former_texts(const JsonNode& node) {
  return read_texts(node.find("formerly"), "text", 100);
}

ChosenMind choose_mind(std::string_view name) {
  if (!find_name(built_in_mind_names(), name)) {
    throw InputError("a lesson names no other file; put a mind of your own in its scenario");
  }
  return choose_built_in_mind(name);
}

/// There, `set` reaches no personality or mind that a waiter has of its own, and the coper's
/// `tolerance` is called `temper`.
void assign_as_in_version_1(Scenario& scenario, std::vector<Assignment> assignments) {
  Mind mind = scenario.settings.mind;
  for (const auto& [setting, value] : assignments) {
    if (!setting.waiter.empty()) {
      throw InputError(R"(to name a waiter, give the lesson "version": 2)");
    }
    mind = setting.kind == Setting::Kind::mind ? std::get<ChosenMind>(value).mind : mind;
  }
  for (auto& [setting, value] : assignments) {
    if (same_name(setting.name, "parameter.temper") && built_in_name_of(mind) == "coper") {
      setting = find_setting("parameter.tolerance");
    }
  }
  assign_shared(scenario.settings, assignments);
  refuse_stray_parameters({.board = scenario.board, .settings = scenario.settings}, assignments);
}

void apply_settings(const JsonNode& list, Scenario& scenario, std::uint64_t version) {
  const Texts texts = read_texts(list, "item");
  list.blame([&] {
    const std::vector<Assignment> assignments = parse_assignments(texts, choose_mind);
    version > 1 ? assign_strictly(scenario, assignments)
                : assign_as_in_version_1(scenario, assignments);
  });
}

/// For a task's start, and then for its solution.
void read_changes(const JsonNode& node, Recording& run, std::uint64_t version) {
  if (const auto room = node.find("scenario")) {
    run.scenario = read_room(*room);
    run.clicks.clear();
  }
  if (const auto mind = node.find("mind")) {
    run.scenario.settings.mind = read_mind(*mind);
  }
  if (const auto settings = node.find("set")) {
    apply_settings(*settings, run.scenario, version);
  }
  if (const auto clicks = node.find("clicks")) {
    run.clicks = read_clicks(*clicks, run.scenario.board);
  }
}

Recording read_start(const JsonNode& node, const std::string& lesson, std::uint64_t version) {
  Recording start{built_in_scenario("manual")};
  read_changes(node, start, version);
  if (start.scenario.name.empty()) {
    start.scenario.name = lesson;
  }
  if (const auto seed = node.find("seed")) {
    start.options.seed = seed->whole(0, std::numeric_limits<std::uint64_t>::max());
  }
  if (const auto limit = node.find("max_steps")) {
    start.options.max_steps = static_cast<int>(limit->whole(1, max_step));
  }
  if (const auto steps = node.find("steps")) {
    start.steps = static_cast<std::size_t>(steps->whole(0, Challenge::max_steps));
  }
  return start;
}

Means read_means(const JsonNode& list) {
  Names names;
  for (const MeansFacts& facts : means_table) {
    names.push_back(facts.name);
  }
  Means means;
  for (const JsonNode& item : list.items("item")) {
    means.*means_table.at(item.choice(names)).member = true;
  }
  return means;
}

Challenge read_challenge(const JsonNode& node, const Recording& start, std::uint64_t version) {
  Challenge challenge{.goals = read_texts(node.at("goal"), "condition"),
                      .taboos = read_texts(node.find("never"), "condition"),
                      .solution = start};
  if (const auto means = node.find("using")) {
    challenge.means = read_means(*means);
  }
  if (const auto rounds = node.find("rounds")) {
    challenge.rounds = static_cast<int>(rounds->whole(1, Challenge::max_steps));
  }
  const JsonNode solution = node.at("solution");
  solution.allow_keys({"scenario", "mind", "set", "clicks"});
  read_changes(solution, challenge.solution, version);
  return challenge;
}

std::vector<Option> read_options(const JsonNode& list) {
  check_count_of_options(list, 0);
  std::vector<Option> options;
  for (const JsonNode& item : list.items("option")) {
    item.allow_keys({"text", "formerly", "reply", "right"});
    const auto right = item.find("right");
    options.push_back({item.at("text").text(), item.text_at("reply"), right && right->boolean(),
                       read_former_texts(item)});
  }
  return options;
}

Texts read_scales(const JsonNode& list) {
  Names names;
  for (const Scale& scale : scale_table()) {
    names.push_back(scale.name());
  }
  Texts scales;
  for (const JsonNode& item : list.items("scale")) {
    scales.emplace_back(names[item.choice(names)]);
    if (std::ranges::count(scales, scales.back()) > 1) {
      item.fail("repeats an earlier scale");
    }
  }
  return scales;
}

ProposedExperiment read_experiment(const JsonNode& node, const Scenario& scenario) {
  node.allow_keys({"vary", "runs", "measure"});
  ProposedExperiment experiment{read_texts(node.at("vary"), "item", 2)};
  if (const auto runs = node.find("runs")) {
    experiment.runs = runs->whole(1, 100'000);
  }
  if (const auto name = node.find("measure")) {
    const auto measure = measure_named(name->text());
    if (!measure) {
      name->fail_expecting("a column of an experiment, such as delivered");
    }
    experiment.measure = measure->name;
  }
  node.blame([&] { ExperimentRequest{.varied = experiment.varied}.on(scenario, choose_mind); });
  return experiment;
}

std::string read_focus(const JsonNode& node) {
  const Names parts{"rules", "working"};
  if (const auto part = find_name(parts, node.text())) {
    return std::string(parts[*part]);
  }
  const auto setting = setting_named(node.text());
  if (!setting) {
    node.fail_expecting("rules, working, or the name of a setting, such as formula.hope");
  }
  return setting->name;
}

TaskKind read_kind(const JsonNode& node) {
  if (const auto kind = node.find("kind")) {
    return static_cast<TaskKind>(kind->choice({task_kind_names.begin(), task_kind_names.end()}));
  }
  using enum TaskKind;
  for (const auto& [key, kind] : {std::pair{"goal", challenge},
                                  {"options", choice},
                                  {"rate", rating},
                                  {"scenario", question},
                                  {"answer", question}}) {
    if (node.find(key)) {
      return kind;
    }
  }
  return text;
}

Names keys_for(TaskKind kind) {
  Names keys{"kind",       "text",     "formerly", "hint", "answer",    "tab",   "show",  "waiter",
             "experiment", "scenario", "set",      "seed", "max_steps", "steps", "clicks"};
  const std::array<Names, task_kind_names.size()> own{
      {{}, {}, {"options", "predict"}, {"rate"}, {"goal", "never", "rounds", "using", "solution"}}};
  std::ranges::copy(own.at(static_cast<std::size_t>(kind)), std::back_inserter(keys));
  return keys;
}

Task read_task(const JsonNode& node, const std::string& lesson, std::uint64_t version) {
  const TaskKind kind = read_kind(node);
  node.allow_keys(keys_for(kind));
  Task task{.kind = kind,
            .text = node.at("text").text(),
            .former_texts = read_former_texts(node),
            .hint = node.text_at("hint"),
            .answer = node.text_at("answer"),
            .start = read_start(node, lesson, version)};
  if (const auto waiter = node.find("waiter")) {
    task.waiter =
        static_cast<std::size_t>(waiter->whole(1, task.start.scenario.board.starts.size())) - 1;
  }
  if (const auto tab = node.find("tab")) {
    task.tab = tab_names.at(tab->choice({tab_names.begin(), tab_names.end()}));
  }
  if (const auto focus = node.find("show")) {
    task.focus = read_focus(*focus);
  }
  if (const auto experiment = node.find("experiment")) {
    task.experiment = read_experiment(*experiment, task.start.scenario);
  }
  if (kind == TaskKind::choice) {
    task.options = read_options(node.at("options"));
    task.is_prediction = node.find("predict") && node.at("predict").boolean();
  } else if (kind == TaskKind::rating) {
    task.scales = read_scales(node.at("rate"));
  } else if (kind == TaskKind::challenge) {
    task.challenge = read_challenge(node, task.start, version);
  }
  return task;
}

Lesson read_lesson_or_draft(const JsonNode& root, const std::string& default_name, bool is_draft) {
  const std::uint64_t version = expect_format(root, Format::lesson, 2);
  root.allow_keys(
      {"format", "version", "draft", "name", "aim", "theory", "reading", "plain_text", "tasks"});
  const auto plain_text = root.find("plain_text");
  Lesson lesson{.name = root.text_at("name"),
                .aim = root.text_at("aim"),
                .theory = root.text_at("theory"),
                .reading = root.text_at("reading"),
                .has_plain_text = plain_text ? plain_text->boolean() : version == 1};
  if (lesson.name.empty()) {
    lesson.name = printable(default_name);  // A file's name need not be UTF-8.
  }
  const JsonList tasks = root.at("tasks").items("task");
  if ((tasks.size() == 0 && !is_draft) || tasks.size() > Lesson::max_tasks) {
    root.at("tasks").fail(
        fmt::format("there are {}, but a lesson has 1 to {}", tasks.size(), Lesson::max_tasks));
  }
  for (const JsonNode& node : tasks) {
    Task& task = lesson.tasks.emplace_back(read_task(node, lesson.name, version));
    if (!is_draft) {
      check_finished(node, task);
    }
  }
  lesson.version = version_of(lesson);
  return lesson;
}

}  // namespace

Lesson read_lesson(const JsonNode& root, const std::string& default_name) {
  if (holds_unfinished_lesson(root)) {
    root.fail("is only a draft of a lesson; open it in the window, and finish it");
  }
  return read_lesson_or_draft(root, default_name, false);
}

bool holds_unfinished_lesson(const JsonNode& root) {
  const auto draft = root.find("draft");
  return draft && draft->boolean();
}

UnfinishedLesson read_unfinished_lesson(const JsonNode& root) {
  return {read_lesson_or_draft(root, "", true)};
}

const Names& built_in_lesson_names() {
  static const Names names{"appraisal",   "four-pairs", "two-models", "enemy-and-friend",
                           "temperament", "formula",    "coping",     "experiment",
                           "own-room",    "gossip",     "fear",       "where-it-is-wrong"};
  return names;
}

std::vector<Lesson> built_in_lessons() {
  const Names& names = built_in_lesson_names();
  std::vector<Lesson> lessons;
  for (const std::string_view name : names) {
    lessons.push_back(read_lesson(built_in_json("lessons", names, name), std::string(name)));
  }
  return lessons;
}

}  // namespace waiter
