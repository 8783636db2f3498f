#include "sim/restaurant/room/board.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "sim/text/input_error.hpp"
#include "sim/text/names.hpp"

namespace waiter {
namespace {

constexpr std::string_view tile_symbols = ".o#T";  // In the order of Tile.

void check_symbols(const std::string& row, std::size_t row_index) {
  const std::size_t bad = row.find_first_not_of(".oO#~wWtT");
  if (bad != std::string::npos) {
    throw InputError(fmt::format(
        "cell [{}, {}], at the start of {}, must be . (floor), o (block), # (wall), ~ (slippery), "
        "W (start) or T (table)",
        row_index, bad, in_quotes(std::string_view(row).substr(bad))));
  }
}

void check_shape(const std::vector<std::string>& rows) {
  if (rows.empty() || rows.size() > Floor::max_side) {
    throw InputError(
        fmt::format("has {} rows, but must have 1 to {}", rows.size(), Floor::max_side));
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    check_symbols(rows[row], row);
    if (rows[row].size() > Floor::max_side) {
      throw InputError(
          fmt::format("has {} columns, but the limit is {}", rows[row].size(), Floor::max_side));
    }
    if (rows[row].size() != rows[0].size()) {
      throw InputError(fmt::format(
          "row {} (counted from 0) has {} cells and row 0 has {}; rows must be of equal length",
          row, rows[row].size(), rows[0].size()));
    }
  }
}

std::vector<Cell> find_places(const std::vector<std::string>& rows, std::string_view symbols,
                              std::string_view what, std::size_t most) {
  std::vector<Cell> found;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (auto column = rows[row].find_first_of(symbols); column != std::string::npos;
         column = rows[row].find_first_of(symbols, column + 1)) {
      found.push_back({static_cast<int>(row), static_cast<int>(column)});
    }
  }
  if (found.empty()) {
    throw InputError(fmt::format("has no {} ({}); it needs 1 to {}", what, symbols[0], most));
  }
  if (found.size() > most) {
    throw InputError(
        fmt::format("has {} {}s ({}), but the limit is {}", found.size(), what, symbols[0], most));
  }
  return found;
}

}  // namespace

Board::Board(int rows, int columns, std::vector<Cell> its_starts, std::vector<Cell> its_tables)
    : floor(rows, columns),
      starts(std::move(its_starts)),
      tables(std::move(its_tables)),
      slippery(floor.size()) {
  std::ranges::sort(starts);
  std::ranges::sort(tables);
  for (const Cell table : tables) {
    floor.set(table, Tile::table);
  }
}

Board Board::from_rows(const std::vector<std::string>& rows) {
  check_shape(rows);
  std::vector<Cell> starts = find_places(rows, "Ww", "start", max_starts);
  Board board(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()), std::move(starts),
              find_places(rows, "Tt", "table", max_tables));
  std::size_t index = 0;
  for (const std::string& row : rows) {
    for (const char symbol : row) {
      if (symbol == 'o' || symbol == 'O') {
        board.floor.set(board.floor.cell_at(index), Tile::block);
      } else if (symbol == '#') {
        board.floor.set(board.floor.cell_at(index), Tile::wall);
      }
      board.slippery[index++] = symbol == '~';
    }
  }
  return board;
}

std::vector<std::string> Board::to_rows() const {
  std::vector<std::string> rows(static_cast<std::size_t>(floor.rows()));
  for (std::size_t i = 0; i < floor.size(); ++i) {
    const Cell cell = floor.cell_at(i);
    const Tile tile = floor.at(cell);
    const char symbol = tile == Tile::floor && is_slippery(cell)
                            ? '~'
                            : tile_symbols[static_cast<std::size_t>(tile)];
    rows[static_cast<std::size_t>(cell.row)] += is_start(cell) ? 'W' : symbol;
  }
  return rows;
}

bool Board::allows(Edit edit, std::span<const Cell> occupied) const {
  if (!floor.contains(edit.cell)) {
    return false;
  }
  const Tile tile = floor.at(edit.cell);
  switch (edit.operation) {
    case Operation::add: return tile == Tile::floor && !is_among(occupied, edit.cell);
    case Operation::remove: return tile == Tile::block;
    case Operation::wet:
      return tile != Tile::wall && tile != Tile::table && !is_slippery(edit.cell);
    case Operation::dry: break;
  }
  return is_slippery(edit.cell);
}

bool Board::apply(Edit edit, std::span<const Cell> occupied) {
  if (!allows(edit, occupied)) {
    return false;
  }
  if (is_about_blocks(edit.operation)) {
    floor.set(edit.cell, edit.operation == Operation::add ? Tile::block : Tile::floor);
  } else {
    slippery[floor.index(edit.cell)] = edit.operation == Operation::wet;
  }
  return true;
}

}  // namespace waiter
