#include "sim/formats/scenario_file.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/formats/header.hpp"
#include "sim/formats/resources.hpp"
#include "sim/formats/settings_file.hpp"
#include "sim/formats/waiters_file.hpp"
#include "sim/text/input_error.hpp"

namespace waiter {
namespace {

constexpr int scenario_version = 3;

Board read_board(const JsonNode& node) {
  std::vector<std::string> rows;
  for (const JsonNode& row : node.items("item")) {
    rows.emplace_back(trimmed(row.text()));
  }
  return node.blame([&] { return Board::from_rows(rows); });
}

Cell read_cell(const JsonNode& node, const Board& board) {
  const auto parts = node.items("item");
  if (parts.size() != 2) {
    node.fail_expecting("[row, column]");
  }
  const auto within = [](const JsonNode& part, int size) {
    return part.number() >= 0 && part.number() < size;
  };
  if (!within(parts[0], board.floor.rows()) || !within(parts[1], board.floor.columns())) {
    node.fail(fmt::format("[{}, {}] is off the board, which runs from [0, 0] to [{}, {}]",
                          parts[0].number(), parts[1].number(), board.floor.rows() - 1,
                          board.floor.columns() - 1));
  }
  return {static_cast<int>(parts[0].whole(0, Floor::max_side - 1)),
          static_cast<int>(parts[1].whole(0, Floor::max_side - 1))};
}

Rounds read_rounds(const JsonNode& event) {
  Rounds rounds;
  if (const auto first = event.find("first_round")) {
    rounds.first = static_cast<int>(first->whole(1, max_step));
  }
  if (const auto last = event.find("last_round")) {
    rounds.last = static_cast<int>(last->whole(static_cast<std::uint64_t>(rounds.first), max_step));
  }
  return rounds;
}

std::vector<ScriptedChange> read_events(const JsonNode& list, const Board& board) {
  std::vector<ScriptedChange> events;
  for (const JsonNode& node : list.items("event")) {
    node.allow_keys({"step", "add", "remove", "wet", "dry", "by", "first_round", "last_round"});
    ScriptedChange event{static_cast<int>(node.at("step").whole(0, max_step)),
                         {read_edit(node, board)},
                         read_rounds(node)};
    if (const auto by = node.find("by")) {
      event.change.by = static_cast<Source>(by->choice({name(Source::user), name(Source::script)}));
    }
    events.push_back(event);
  }
  std::ranges::stable_sort(events, {}, &ScriptedChange::step);
  return events;
}

Json to_json(const ScriptedChange& event) {
  Json object{{"step", event.step}};
  write_edit(object, event.change.edit);
  if (event.change.by == Source::user) {
    object["by"] = name(Source::user);
  }
  if (event.rounds.first != Rounds().first) {
    object["first_round"] = event.rounds.first;
  }
  if (event.rounds.last != Rounds().last) {
    object["last_round"] = event.rounds.last;
  }
  return object;
}

}  // namespace

Edit read_edit(const JsonNode& node, const Board& board) {
  const auto is_given = [&](std::string_view key) { return node.find(key).has_value(); };
  if (std::ranges::count_if(operation_names, is_given) != 1) {
    node.fail(R"(needs exactly one of "add", "remove", "wet" and "dry")");
  }
  const auto position = std::ranges::find_if(operation_names, is_given) - operation_names.begin();
  const auto operation = static_cast<Operation>(position);
  return {operation, read_cell(node.at(name(operation)), board)};
}

void write_edit(Json& object, Edit edit) {
  object[name(edit.operation)] = {edit.cell.row, edit.cell.column};
}

Scenario read_draft(const JsonNode& root) {
  expect_format(root, Format::scenario, scenario_version);
  const Names settings = setting_keys();
  Names keys{"format", "version", "name",    "description", "board",
             "events", "mind",    "waiters", "regimes"};
  keys.insert(keys.end(), settings.begin(), settings.end());
  root.allow_keys(keys);

  Scenario scenario{.board = read_board(root.at("board"))};
  if (const auto node = root.find("name")) {
    scenario.name = node->text();
  }
  if (const auto node = root.find("description")) {
    scenario.description = node->text();
  }
  if (const auto node = root.find("mind")) {
    scenario.settings.mind = read_mind(*node);
  }
  if (const auto node = root.find("events")) {
    scenario.events = read_events(*node, scenario.board);
  }
  for (const std::string_view key : settings) {
    if (const auto node = root.find(key)) {
      read_setting_key(*node, key, scenario.settings);
    }
  }
  if (const auto node = root.find("regimes")) {
    scenario.regimes = read_regimes(*node);
  }
  if (const auto node = root.find("waiters")) {
    read_waiters(*node, scenario);
  }
  return scenario;
}

Scenario read_scenario(const JsonNode& root) {
  Scenario scenario = read_draft(root);
  if (const auto fault = unreachable_table(scenario.board)) {
    root.at("board").fail(*fault);
  }
  return scenario;
}

const Names& built_in_scenario_names() {
  static const Names names{"random",      "manual",     "joy",       "frustration",
                           "dining-room", "rush-hour",  "storeroom", "two-friends",
                           "narrow-door", "full-house", "wet-floor", "changing-luck"};
  return names;
}

Scenario built_in_scenario(std::string_view name) {
  return read_scenario(built_in_json("scenarios", built_in_scenario_names(), name));
}

Json to_json(const Scenario& scenario, BuiltInMind built_in) {
  Json object{
      {"format", name(Format::scenario)}, {"version", scenario_version}, {"name", scenario.name}};
  if (!scenario.description.empty()) {
    object["description"] = scenario.description;
  }
  object["board"] = scenario.board.to_rows();
  for (const std::string_view key : setting_keys()) {
    write_setting_key(object, key, scenario.settings);
  }
  if (const Mind& mind = scenario.settings.mind; mind != Mind()) {
    object["mind"] = to_json(mind, built_in);
  }
  if (!scenario.waiters.empty()) {
    object["waiters"] = waiters_json(scenario, built_in);
  }
  for (const Regime& regime : scenario.regimes) {
    object["regimes"].push_back(to_json(regime));
  }
  for (const ScriptedChange& event : scenario.events) {
    object["events"].push_back(to_json(event));
  }
  return object;
}

}  // namespace waiter
