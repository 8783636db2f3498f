#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "sim/restaurant/room/change.hpp"
#include "sim/restaurant/room/floor.hpp"

namespace waiter {

/// A floor with its places, each on a cell of its own. Both lists are in reading order.
struct Board {
  static constexpr std::size_t max_starts = 8;
  static constexpr std::size_t max_tables = 32;

  Floor floor;
  std::vector<Cell> starts;
  std::vector<Cell> tables;
  std::vector<bool> slippery;  ///< By Floor::index. It is no tile, as planners must not see it.

  /// An otherwise empty floor.
  Board(int rows, int columns, std::vector<Cell> its_starts, std::vector<Cell> its_tables);

  /// Reads rows of `.` floor, `o` block, `#` wall, `~` slippery, `W` start and `T` table. Throws
  /// InputError.
  static Board from_rows(const std::vector<std::string>& rows);
  std::vector<std::string> to_rows() const;

  bool is_start(Cell cell) const { return is_among(starts, cell); }
  bool is_table(Cell cell) const { return floor.contains(cell) && floor.at(cell) == Tile::table; }

  bool is_slippery(Cell cell) const { return slippery[floor.index(cell)]; }

  /// No block lands where someone stands, or on a table, a wall or another block. The floor can be
  /// slippery under a waiter or a block.
  bool allows(Edit edit, std::span<const Cell> occupied) const;

  /// Makes the edit if it is allowed, and says whether it was.
  bool apply(Edit edit, std::span<const Cell> occupied);

  bool operator==(const Board&) const = default;

 private:
  static bool is_among(std::span<const Cell> cells, Cell cell) {
    return std::ranges::find(cells, cell) != cells.end();
  }
};

}  // namespace waiter
