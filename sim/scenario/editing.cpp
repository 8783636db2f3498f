#include "sim/scenario/editing.hpp"

#include <algorithm>

namespace waiter {
namespace {

Board refitted(const Board& old, int rows, int columns, Cell start, Cell table) {
  Board board(rows, columns, start, table);
  for (std::size_t i = 0; i < board.floor.size(); ++i) {
    if (const Cell cell = board.floor.cell_at(i);
        old.floor.contains(cell) && cell != start && cell != table) {
      board.floor.set(cell, old.floor.at(cell));
    }
  }
  return board;
}

void add_event(Scenario& scenario, const Event& event) {
  std::vector<Event>& events = scenario.events;
  const Cell cell = event.change.edit.cell;
  if (cell != scenario.board.tables.front() && scenario.board.floor.at(cell) != Tile::wall &&
      std::ranges::find(events, event) == events.end()) {
    events.insert(std::ranges::upper_bound(events, event.step, {}, &Event::step), event);
  }
}

}  // namespace

void use_tool(Scenario& scenario, Tool tool, Cell cell, int step) {
  Board& board = scenario.board;
  if (tool == Tool::add_event || tool == Tool::remove_event) {
    add_event(scenario,
              {step, {{tool == Tool::add_event ? Operation::add : Operation::remove, cell}}});
    return;
  }
  if (cell == board.starts.front() || cell == board.tables.front()) {
    return;
  }
  switch (tool) {
    case Tool::start:
      board =
          refitted(board, board.floor.rows(), board.floor.columns(), cell, board.tables.front());
      break;
    case Tool::table:
      board =
          refitted(board, board.floor.rows(), board.floor.columns(), board.starts.front(), cell);
      break;
    case Tool::wall: board.floor.set(cell, Tile::wall); break;
    case Tool::block: board.floor.set(cell, Tile::block); break;
    default: board.floor.set(cell, Tile::floor);
  }
}

void resize_board(Scenario& scenario, int rows, int columns) {
  if (rows * columns < 2) {
    return;
  }
  const auto inside = [&](Cell cell) {
    return Cell{std::min(cell.row, rows - 1), std::min(cell.column, columns - 1)};
  };
  const Cell start = inside(scenario.board.starts.front());
  Cell table = inside(scenario.board.tables.front());
  if (table == start) {
    table = start == Cell{} ? Cell{rows - 1, columns - 1} : Cell{};
  }
  scenario.board = refitted(scenario.board, rows, columns, start, table);
  std::erase_if(scenario.events, [&](const Event& event) {
    return !scenario.board.floor.contains(event.change.edit.cell);
  });
}

}  // namespace waiter
