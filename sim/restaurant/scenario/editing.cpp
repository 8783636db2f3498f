#include "sim/restaurant/scenario/editing.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace waiter {
namespace {

/// A board's places as an edit leaves them. Each start keeps its position in the list, with nothing
/// for one that is gone.
struct Places {
  std::vector<std::optional<Cell>> starts;
  std::vector<std::optional<Cell>> tables;

  explicit Places(const Board& board)
      : starts(board.starts.begin(), board.starts.end()),
        tables(board.tables.begin(), board.tables.end()) {}
};

std::vector<Cell> present(const std::vector<std::optional<Cell>>& places) {
  std::vector<Cell> cells;
  for (const auto& place : places) {
    if (place) {
      cells.push_back(*place);
    }
  }
  return cells;
}

/// Waiters are numbered by their starts, so each takes its profile to its new number.
void renumber_waiters(Scenario& scenario, const Places& places) {
  const auto renumbered = [&](std::size_t waiter) {
    const std::vector<Cell>& starts = scenario.board.starts;
    return static_cast<std::size_t>(std::ranges::find(starts, *places.starts[waiter]) -
                                    starts.begin());
  };
  for (auto& [waiter, profile] : std::exchange(scenario.waiters, {})) {
    for (const auto& [other, liking] : std::exchange(profile.likes, {})) {
      if (places.starts[other]) {
        profile.likes[renumbered(other)] = liking;
      }
    }
    if (places.starts[waiter]) {
      scenario.set_profile(renumbered(waiter), std::move(profile));
    }
  }
}

void refit(Scenario& scenario, int rows, int columns, const Places& places) {
  Board board(rows, columns, present(places.starts), present(places.tables));
  const Floor& old = scenario.board.floor;
  for (std::size_t i = 0; i < board.floor.size(); ++i) {
    if (const Cell cell = board.floor.cell_at(i); old.contains(cell) &&
                                                  old.at(cell) != Tile::table &&
                                                  !board.is_start(cell) && !board.is_table(cell)) {
      board.floor.set(cell, old.at(cell));
      board.slippery[i] = scenario.board.is_slippery(cell);
    }
  }
  scenario.board = std::move(board);
  renumber_waiters(scenario, places);
}

void change_places(Scenario& scenario, Tool tool, Cell cell) {
  const Board& board = scenario.board;
  const bool of_starts = tool == Tool::start || tool == Tool::new_start || board.is_start(cell);
  Places places(board);
  auto& list = of_starts ? places.starts : places.tables;
  const auto nearest = std::ranges::min_element(
      list, {}, [&](const std::optional<Cell>& place) { return manhattan(*place, cell); });
  if (tool == Tool::start || tool == Tool::table) {
    *nearest = cell;
  } else if (tool == Tool::floor && list.size() > 1) {
    nearest->reset();
  } else if (tool != Tool::floor &&
             list.size() < (of_starts ? Board::max_starts : Board::max_tables)) {
    list.emplace_back(cell);
  }
  refit(scenario, board.floor.rows(), board.floor.columns(), places);
}

void add_event(Scenario& scenario, const ScriptedChange& event) {
  std::vector<ScriptedChange>& events = scenario.events;
  const Tile tile = scenario.board.floor.at(event.change.edit.cell);
  if (tile != Tile::table && tile != Tile::wall &&
      std::ranges::find(events, event) == events.end()) {
    events.insert(std::ranges::upper_bound(events, event.step, {}, &ScriptedChange::step), event);
  }
}

/// The cell of this floor that is nearest, and has no place on it.
Cell nearest_vacancy(const Floor& floor, const Places& places, Cell to) {
  std::optional<Cell> nearest;
  for (std::size_t i = 0; i < floor.size(); ++i) {
    const Cell cell = floor.cell_at(i);
    if ((!nearest || manhattan(cell, to) < manhattan(*nearest, to)) &&
        std::ranges::count(places.starts, cell) + std::ranges::count(places.tables, cell) == 0) {
      nearest = cell;
    }
  }
  return *nearest;
}

}  // namespace

void use_tool(Scenario& scenario, Tool tool, Cell cell, int step, Rounds rounds) {
  static const std::map<Tool, Operation> scripted{{Tool::add_event, Operation::add},
                                                  {Tool::remove_event, Operation::remove},
                                                  {Tool::wet_event, Operation::wet},
                                                  {Tool::dry_event, Operation::dry}};
  if (scripted.contains(tool)) {
    add_event(scenario, {step, {{scripted.at(tool), cell}}, rounds});
    return;
  }
  Board& board = scenario.board;
  const bool on_place = board.is_start(cell) || board.is_table(cell);
  if (on_place && tool != Tool::floor) {
    return;
  }
  const bool paints = tool == Tool::wall || tool == Tool::block || tool == Tool::slippery ||
                      (tool == Tool::floor && !on_place);
  if (paints) {
    const Tile tile = tool == Tool::block ? Tile::block : Tile::floor;
    board.floor.set(cell, tool == Tool::wall ? Tile::wall : tile);
    board.slippery[board.floor.index(cell)] = tool == Tool::slippery;
  } else {
    change_places(scenario, tool, cell);
  }
}

void clear_room(Scenario& scenario) {
  const Board& board = scenario.board;
  scenario.board = Board(board.floor.rows(), board.floor.columns(), board.starts, board.tables);
  scenario.events.clear();
}

Scenario blank_scenario() {
  return {.name = "Untitled", .board = Board(8, 8, {{7, 0}}, {{0, 7}})};
}

void resize_board(Scenario& scenario, int rows, int columns) {
  const Floor floor(rows, columns);
  Places places(scenario.board);
  if (floor.size() < places.starts.size() + places.tables.size()) {
    return;
  }
  for (auto* list : {&places.starts, &places.tables}) {
    for (std::optional<Cell>& place : *list) {
      if (!floor.contains(*place)) {
        place = nearest_vacancy(floor, places, *place);
      }
    }
  }
  refit(scenario, rows, columns, places);
  std::erase_if(scenario.events, [&](const ScriptedChange& event) {
    return !floor.contains(event.change.edit.cell);
  });
}

}  // namespace waiter
