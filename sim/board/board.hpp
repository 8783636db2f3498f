#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace waiter {

/// [0, 0] is at the top left.
struct Cell {
  int row = 0;
  int column = 0;

  bool operator==(const Cell&) const = default;
};

/// "[2, 7]".
std::string to_text(Cell cell);

enum class Tile : std::uint8_t { floor, block, wall };

enum class Action : std::uint8_t { add, remove };

std::string_view name(Action action);

/// A request to put a block on a cell, or to take one away.
struct Edit {
  Action action = Action::add;
  Cell cell;

  bool operator==(const Edit&) const = default;
};

/// The restaurant floor. The start and the table are two different cells.
class Board {
 public:
  static constexpr int max_side = 256;

  /// An empty floor.
  Board(int rows, int columns, Cell start, Cell table);

  /// Reads rows of `.` floor, `o` block, `#` wall, `W` start and `T` table. Throws InputError.
  static Board from_rows(const std::vector<std::string>& rows);
  std::vector<std::string> to_rows() const;

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  Cell start() const { return start_; }
  Cell table() const { return table_; }
  std::size_t size() const { return tiles_.size(); }
  int count(Tile tile) const;

  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_;
  }
  std::size_t index(Cell cell) const {
    const int position = cell.row * columns_ + cell.column;
    return static_cast<std::size_t>(position);
  }
  Cell cell_at(std::size_t index) const {
    return {static_cast<int>(index) / columns_, static_cast<int>(index) % columns_};
  }
  Tile at(Cell cell) const { return tiles_[index(cell)]; }
  bool is_open(Cell cell) const { return contains(cell) && at(cell) == Tile::floor; }

  void set(Cell cell, Tile tile);

  /// No block lands on the waiter, the table, a wall or another block.
  bool allows(Edit edit, Cell waiter) const;

  /// Makes the edit if it is allowed, and says whether it was.
  bool apply(Edit edit, Cell waiter);

  Board without_blocks() const;

  bool operator==(const Board&) const = default;

 private:
  int rows_;
  int columns_;
  Cell start_;
  Cell table_;
  std::vector<Tile> tiles_;
  int blocks_ = 0;
  int walls_ = 0;
};

}  // namespace waiter
