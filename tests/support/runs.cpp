#include "tests/support/runs.hpp"

#include <algorithm>

#include "sim/scenario/built_in.hpp"
#include "sim/scenario/scenario_file.hpp"
#include "tests/support/property.hpp"

namespace test {

using namespace waiter;

Scenario scenario(std::string_view name, const std::vector<std::string>& settings) {
  Scenario result = load_scenario(std::string(name));
  assign(result.settings, parse_assignments(settings));
  return result;
}

Scenario room(const std::vector<std::string>& rows, const std::vector<std::string>& settings) {
  Scenario result{.name = "Room", .board = Board::from_rows(rows)};
  assign(result.settings, parse_assignments(settings));
  return result;
}

Scenario parse_scenario(std::string_view json) {
  return read_scenario(JsonNode::parse(json, "room.json"));
}

Records play(const Scenario& scenario, int rounds, RunOptions options,
             const std::vector<Click>& clicks) {
  Run run(std::make_shared<const Scenario>(scenario), options);
  Records records{run.record()};
  while (!run.record().ends_round || run.record().moment.round < rounds) {
    records.emplace_back(run.step(clicks));
  }
  return records;
}

Click add_at(int step, Cell cell, int round) {
  return {{round, step}, {Operation::add, cell}};
}

Click remove_at(int step, Cell cell, int round) {
  return {{round, step}, {Operation::remove, cell}};
}

Board any_board() {
  const int rows = pick(1, 9);
  const int columns = pick(2, 9);
  const int start = pick(0, rows * columns - 1);
  const int table = (start + pick(1, rows * columns - 1)) % (rows * columns);
  Board board(rows, columns, {start / columns, start % columns},
              {table / columns, table % columns});
  for (int count = pick(0, rows * columns / 2); count > 0; --count) {
    const Cell cell = any_edit(board).cell;
    if (cell != board.starts.front() && cell != board.tables.front()) {
      board.floor.set(cell, pick(0, 3) == 0 ? Tile::wall : Tile::block);
      if (!clear_distance(board)) {
        board.floor.set(cell, Tile::block);
      }
    }
  }
  return board;
}

Edit any_edit(const Board& board) {
  return {toss() ? Operation::add : Operation::remove,
          {pick(0, board.floor.rows() - 1), pick(0, board.floor.columns() - 1)}};
}

Recording any_recording() {
  Recording recording{.scenario = {.name = "Any", .board = any_board()},
                      .options = {*rc::gen::arbitrary<std::uint64_t>(), pick(1, 40)}};
  Scenario& drawn = recording.scenario;
  for (const Setting& setting : setting_table()) {
    if (toss()) {
      continue;
    }
    if (setting.range) {
      setting.set(drawn.settings,
                  std::lerp(setting.range->low, setting.range->high, pick(0, 7) / 7.0));
    } else {
      setting.set(drawn.settings, *rc::gen::elementOf(setting.words));
    }
  }
  for (int count = toss() ? 0 : pick(1, 6); count > 0; --count) {
    drawn.events.push_back(
        {pick(1, 12), {any_edit(drawn.board), toss() ? Source::user : Source::script}});
  }
  std::ranges::stable_sort(drawn.events, {}, &Event::step);
  for (int count = pick(0, 12); count > 0; --count) {
    recording.clicks.push_back({{pick(1, 3), pick(1, 10)}, any_edit(drawn.board)});
  }
  std::ranges::stable_sort(recording.clicks, {}, &Click::moment);
  recording.steps = static_cast<std::size_t>(pick(1, 90));
  return recording;
}

}  // namespace test
