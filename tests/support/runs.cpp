#include "tests/support/runs.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/formats/scenario_file.hpp"
#include "sim/platform/disk.hpp"
#include "sim/restaurant/mind/fields.hpp"
#include "sim/restaurant/scenario/editing.hpp"
#include "sim/restaurant/scenario/personalities.hpp"
#include "sim/session/storage.hpp"
#include "tests/support/property.hpp"

namespace test {

using namespace waiter;

Scenario scenario(std::string_view name, const std::vector<std::string>& settings) {
  Scenario result = built_in_scenario(name);
  assign_strictly(result, parse_assignments(settings, minds_in(disk())));
  return result;
}

Scenario room(const std::vector<std::string>& rows, const std::vector<std::string>& settings) {
  Scenario result{.name = "Room", .board = Board::from_rows(rows)};
  assign_strictly(result, parse_assignments(settings, minds_in(disk())));
  return result;
}

Scenario parse_scenario(std::string_view json) {
  return read_scenario(JsonNode::parse(json, "room.json"));
}

Records play(const Scenario& scenario, int rounds, RunOptions options,
             const std::vector<Click>& clicks) {
  const std::vector<StepRecord> all = play_all(scenario, rounds, options, clicks);
  return {all.begin(), all.end()};
}

std::vector<StepRecord> play_all(const Scenario& scenario, int rounds, RunOptions options,
                                 const std::vector<Click>& clicks) {
  Run run(scenario, options);
  std::vector<StepRecord> records{run.record()};
  while (!run.record().ends_round || run.record().moment.round < rounds) {
    records.push_back(run.step(clicks));
  }
  return records;
}

EveryStep::EveryStep(const Recording& recording) {
  runs_.reserve(recording.steps + 1);
  runs_.emplace_back(recording.scenario, recording.options);
  while (last() < recording.steps) {
    runs_.emplace_back(runs_.back()).step(recording.clicks);
  }
}

bool is_in_range(const WaiterRecord& record) {
  return std::ranges::all_of(field_table(), [&](const Field& field) {
    const FieldValue value = field.get(record);
    const double* number = std::get_if<double>(&value);
    return number == nullptr || (*number >= field.range.low && *number <= field.range.high);
  });
}

Click add_at(int step, Cell cell, int round) {
  return {{round, step}, {Operation::add, cell}};
}

Click remove_at(int step, Cell cell, int round) {
  return {{round, step}, {Operation::remove, cell}};
}

Scenario coping(Scenario scenario, const std::vector<std::string>& rules) {
  MindText text;
  for (const std::string& rule : rules) {
    const std::size_t split = rule.find(" if ");
    text.coping.push_back(
        {rule.substr(split + 4),
         static_cast<Action>(find_name(action_names, rule.substr(0, split)).value())});
  }
  scenario.settings.mind = Mind(text);
  return scenario;
}

Board any_board() {
  const int rows = pick(1, 9);
  const int columns = pick(2, 9);
  const int start = pick(0, rows * columns - 1);
  const int table = (start + pick(1, rows * columns - 1)) % (rows * columns);
  Board board(rows, columns, {{start / columns, start % columns}},
              {{table / columns, table % columns}});
  for (int count = pick(0, rows * columns / 2); count > 0; --count) {
    const Cell cell = any_edit(board).cell;
    if (cell != board.starts.front() && cell != board.tables.front()) {
      board.floor.set(cell, pick(0, 3) == 0 ? Tile::wall : Tile::block);
      if (unreachable_table(board)) {
        board.floor.set(cell, Tile::block);
      }
    }
  }
  return board;
}

Board any_restaurant() {
  const int rows = pick(1, 7);
  const int columns = pick(3, 10);
  std::vector<Cell> walls;
  std::vector<Cell> starts{{0, 0}};
  std::vector<Cell> tables{{rows - 1, columns - 1}};
  Board board(rows, columns, starts, tables);
  // Whatever would cut a table off is left out, so that many walls leave corridors and dead ends.
  const auto keep_if_sound = [&](std::vector<Cell>& list) {
    const Cell cell{pick(0, rows - 1), pick(0, columns - 1)};
    if (std::ranges::count(starts, cell) + std::ranges::count(tables, cell) +
            std::ranges::count(walls, cell) >
        0) {
      return;
    }
    list.push_back(cell);
    Board tried(rows, columns, starts, tables);
    for (const Cell wall : walls) {
      tried.floor.set(wall, Tile::wall);
    }
    if (unreachable_table(tried)) {
      list.pop_back();
    } else {
      board = tried;
    }
  };
  for (int count = pick(1, 7); count > 0; --count) {
    keep_if_sound(starts);
  }
  for (int count = pick(0, 20); count > 0; --count) {
    keep_if_sound(tables);
  }
  for (int count = pick(0, 2 * rows * columns); count > 0; --count) {
    keep_if_sound(walls);
  }
  return board;
}

Edit any_edit(const Board& board) {
  return {toss() ? Operation::add : Operation::remove,
          {pick(0, board.floor.rows() - 1), pick(0, board.floor.columns() - 1)}};
}

Recording any_recording(Board board) {
  Recording recording{.scenario = {.name = "Any", .board = std::move(board)},
                      .options = {*rc::gen::arbitrary<std::uint64_t>(), pick(1, 40)}};
  Scenario& drawn = recording.scenario;
  for (const Setting& setting : setting_table()) {
    if (toss()) {
      continue;
    }
    if (setting.range) {
      const double value = std::lerp(setting.range->low, setting.range->high, pick(0, 7) / 7.0);
      setting.set(drawn.settings, setting.whole ? std::round(value) : value);
    } else {
      setting.set(drawn.settings, std::string(*rc::gen::elementOf(setting.words)));
    }
  }
  for (int count = toss() ? 0 : pick(1, 6); count > 0; --count) {
    drawn.events.push_back(
        {pick(1, 12), {any_edit(drawn.board), toss() ? Source::user : Source::script}});
  }
  std::ranges::stable_sort(drawn.events, {}, &ScriptedChange::step);
  for (int count = pick(0, 12); count > 0; --count) {
    recording.clicks.push_back({{pick(1, 3), pick(1, 10)}, any_edit(drawn.board)});
  }
  std::ranges::stable_sort(recording.clicks, {}, &Click::moment);
  recording.steps = static_cast<std::size_t>(pick(1, 90));
  return recording;
}

std::string any_expression(const Names& names, int depth) {
  if (depth == 0 || pick(0, 3) == 0) {
    return toss() ? std::string(*rc::gen::elementOf(names))
                  : *rc::gen::element<std::string>("0", "0.3", "1", "4", "1e300");
  }
  const Operator& chosen = operator_table()[static_cast<std::size_t>(
      pick(0, static_cast<int>(operator_table().size()) - 1))];
  std::vector<std::string> operands(static_cast<std::size_t>(chosen.arity));
  std::ranges::generate(operands,
                        [&] { return fmt::format("({})", any_expression(names, depth - 1)); });
  if (chosen.binding == Binding::function || chosen.arity == 1) {
    return fmt::format("{}({})", chosen.name, fmt::join(operands, ", "));
  }
  return fmt::format("{} {} {}{}", operands[0], chosen.name, operands[1],
                     chosen.arity == 3 ? " : " + operands[2] : "");
}

Mind any_mind() {
  const auto any_in = [](Scope scope) {
    Names names{"limit"};
    for (const Field& field : field_table()) {
      if (field.is_known_in(scope)) {
        names.emplace_back(field.name);
      }
    }
    return any_expression(names, 2);
  };
  MindText text{.name = "Any", .parameters = {{"limit", pick(-3, 3) / 3.0}}};
  for (const appraisal::Pair pair : appraisal::all_pairs) {
    if (pick(0, 2) == 0) {
      text.formulas[pair] = any_in(scope_of(pair));
    }
  }
  for (int count = pick(0, 5); count > 0; --count) {
    // Pushing has the most ways to go wrong.
    text.coping.push_back(
        {any_in(Scope::condition), toss() ? Action::push : static_cast<Action>(pick(0, 9))});
  }
  return Mind(text);
}

Recording any_recording_with_a_mind() {
  Recording recording = any_recording();
  recording.scenario.settings.mind = any_mind();
  recording.scenario.settings.push_time = pick(1, 4);
  return recording;
}

Recording any_restaurant_recording() {
  Recording recording = any_recording(any_restaurant());
  Scenario& drawn = recording.scenario;
  drawn.settings.push_time = pick(1, 4);
  drawn.settings.spill_chance = pick(0, 2) / 8.0;
  drawn.settings.chance_add = pick(0, 3) / 8.0;
  recording.options.max_steps = pick(1, 80);
  const Mind eager = coping(drawn, {"help if 1", "ask if 1", "give_way if elapsed < 6",
                                    "barge if 1", "push if waited > 3", "hurry if 1"})
                         .settings.mind;
  const std::size_t count = drawn.board.starts.size();
  for (std::size_t waiter = 0; waiter < count; ++waiter) {
    WaiterProfile profile{.name = toss() ? fmt::format("=\"n{}\",", waiter) : ""};
    if (const int mind = pick(0, 4); mind > 0) {
      profile.mind = mind == 1 ? any_mind() : (mind == 2 ? built_in_mind("coper") : eager);
    }
    if (toss()) {
      profile.personality.emplace(
          toss() ? std::optional(characters.at(static_cast<std::size_t>(pick(0, 3))).personality)
                 : std::nullopt);
    }
    if (count > 1 && toss()) {
      profile.likes[(waiter + 1) % count] = pick(-4, 4) / 4.0;
    }
    drawn.set_profile(waiter, profile);
  }
  return recording;
}

namespace {

Mind with_any_own_model(const Mind& mind) {
  const Names names{"a",        "b",        "c",        "spilled",     "moved",
                    "distance", "was_here", "row",      "random",      "round",
                    "blocked",  "pleasure", "occ_fear", "frustration", "helped"};
  MindText text = mind.text();
  for (const char* name : {"a", "b", "c"}) {
    const auto kind = static_cast<Variable::Kind>(pick(0, 2));
    text.variables.push_back({name, pick(-1, 2) / 2.0, any_expression(names, 2), kind,
                              kind == Variable::Kind::per_cell ? pick(0, 3) : 0});
  }
  for (int count = pick(0, 3); count > 0; --count) {
    const auto emotion = static_cast<appraisal::Emotion>(pick(0, appraisal::emotion_count - 1));
    text.emotions[emotion] = {any_expression(names, 2), toss() ? "Oh." : ""};
  }
  text.cost = toss() ? "4 * a" : any_expression(names, 2);
  text.coping.insert(text.coping.begin(), {"a > 0.5", static_cast<Action>(pick(0, 5))});
  text.built_in_beliefs = toss();
  return Mind(text);
}

}  // namespace

Recording any_learning_recording() {
  Recording recording = toss() ? any_restaurant_recording() : any_recording_with_a_mind();
  Scenario& drawn = recording.scenario;
  drawn.settings.mind = toss() ? built_in_mind("learner") : with_any_own_model(drawn.settings.mind);
  for (auto& [waiter, profile] : drawn.waiters) {
    if (profile.mind && toss()) {
      profile.mind = with_any_own_model(*profile.mind);
    }
  }
  for (int count = pick(0, 8); count > 0; --count) {
    use_tool(drawn, *rc::gen::element(Tool::wet_event, Tool::dry_event, Tool::slippery),
             any_edit(drawn.board).cell, pick(0, 3), {pick(1, 2), pick(2, 4)});
  }
  if (toss()) {
    drawn.regimes = {{"=calm", {{"spill_chance", 0.0}}},
                     {"wild", {{"chance.add", 0.5}, {"push_time", 2.0}, {"slip_chance", 1.0}}}};
  }
  return recording;
}

}  // namespace test
