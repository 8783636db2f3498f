#include "sim/room/board.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "sim/text/input_error.hpp"
#include "sim/text/names.hpp"

namespace waiter {
namespace {

constexpr std::string_view tile_symbols = ".o#";  // In the order of Tile.

void check_symbols(const std::string& row, std::size_t row_index) {
  const std::size_t bad = row.find_first_not_of(".oO#wWtT");
  if (bad != std::string::npos) {
    throw InputError(fmt::format(
        "cell [{}, {}], at the start of {}, must be . (floor), o (block), # (wall), W (start) or "
        "T (table)",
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

Cell find_only(const std::vector<std::string>& rows, std::string_view symbols,
               std::string_view what) {
  std::optional<Cell> found;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (auto column = rows[row].find_first_of(symbols); column != std::string::npos;
         column = rows[row].find_first_of(symbols, column + 1)) {
      const Cell cell{static_cast<int>(row), static_cast<int>(column)};
      if (found) {
        throw InputError(fmt::format("has a {} at both {} and {}; it needs exactly one", what,
                                     to_text(*found), to_text(cell)));
      }
      found = cell;
    }
  }
  if (!found) {
    throw InputError(fmt::format("has no {}; it needs exactly one", what));
  }
  return *found;
}

}  // namespace

Board Board::from_rows(const std::vector<std::string>& rows) {
  check_shape(rows);
  const Cell start = find_only(rows, "Ww", "start (W)");
  const Cell table = find_only(rows, "Tt", "table (T)");
  Board board(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()), start, table);
  std::size_t index = 0;
  for (const std::string& row : rows) {
    for (const char symbol : row) {
      if (symbol == 'o' || symbol == 'O') {
        board.floor.set(board.floor.cell_at(index), Tile::block);
      } else if (symbol == '#') {
        board.floor.set(board.floor.cell_at(index), Tile::wall);
      }
      ++index;
    }
  }
  return board;
}

std::vector<std::string> Board::to_rows() const {
  std::vector<std::string> rows(static_cast<std::size_t>(floor.rows()));
  for (std::size_t i = 0; i < floor.size(); ++i) {
    const Cell cell = floor.cell_at(i);
    char symbol = tile_symbols[static_cast<std::size_t>(floor.at(cell))];
    if (is_start(cell) || is_table(cell)) {
      symbol = is_start(cell) ? 'W' : 'T';
    }
    rows[static_cast<std::size_t>(cell.row)] += symbol;
  }
  return rows;
}

}  // namespace waiter
