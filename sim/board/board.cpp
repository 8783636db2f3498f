#include "sim/board/board.hpp"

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
  if (rows.empty() || rows.size() > Board::max_side) {
    throw InputError(
        fmt::format("has {} rows, but must have 1 to {}", rows.size(), Board::max_side));
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    check_symbols(rows[row], row);
    if (rows[row].size() > Board::max_side) {
      throw InputError(
          fmt::format("has {} columns, but the limit is {}", rows[row].size(), Board::max_side));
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

std::string to_text(Cell cell) {
  return fmt::format("[{}, {}]", cell.row, cell.column);
}

std::string_view name(Action action) {
  return action == Action::add ? "add" : "remove";
}

Board::Board(int rows, int columns, Cell start, Cell table)
    : rows_(rows),
      columns_(columns),
      start_(start),
      table_(table),
      tiles_(static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns), Tile::floor) {}

Board Board::from_rows(const std::vector<std::string>& rows) {
  check_shape(rows);
  const Cell start = find_only(rows, "Ww", "start (W)");
  const Cell table = find_only(rows, "Tt", "table (T)");
  Board board(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()), start, table);
  std::size_t index = 0;
  for (const std::string& row : rows) {
    for (const char symbol : row) {
      if (symbol == 'o' || symbol == 'O') {
        board.set(board.cell_at(index), Tile::block);
      } else if (symbol == '#') {
        board.set(board.cell_at(index), Tile::wall);
      }
      ++index;
    }
  }
  return board;
}

std::vector<std::string> Board::to_rows() const {
  std::vector<std::string> rows(static_cast<std::size_t>(rows_));
  for (std::size_t i = 0; i < size(); ++i) {
    const Cell cell = cell_at(i);
    char symbol = tile_symbols[static_cast<std::size_t>(tiles_[i])];
    if (cell == start_ || cell == table_) {
      symbol = cell == start_ ? 'W' : 'T';
    }
    rows[static_cast<std::size_t>(cell.row)] += symbol;
  }
  return rows;
}

int Board::count(Tile tile) const {
  if (tile == Tile::floor) {
    return rows_ * columns_ - blocks_ - walls_;
  }
  return tile == Tile::block ? blocks_ : walls_;
}

void Board::set(Cell cell, Tile tile) {
  Tile& stored = tiles_[index(cell)];
  blocks_ += static_cast<int>(tile == Tile::block) - static_cast<int>(stored == Tile::block);
  walls_ += static_cast<int>(tile == Tile::wall) - static_cast<int>(stored == Tile::wall);
  stored = tile;
}

bool Board::allows(Edit edit, Cell waiter) const {
  if (edit.action == Action::remove) {
    return contains(edit.cell) && at(edit.cell) == Tile::block;
  }
  return is_open(edit.cell) && edit.cell != waiter && edit.cell != table_;
}

bool Board::apply(Edit edit, Cell waiter) {
  if (!allows(edit, waiter)) {
    return false;
  }
  set(edit.cell, edit.action == Action::add ? Tile::block : Tile::floor);
  return true;
}

Board Board::without_blocks() const {
  Board cleared = *this;
  std::ranges::replace(cleared.tiles_, Tile::block, Tile::floor);
  cleared.blocks_ = 0;
  return cleared;
}

}  // namespace waiter
