#include "sim/board/route.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <queue>
#include <utility>

namespace waiter {
namespace {

constexpr std::array<Cell, 4> directions{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
constexpr std::uint8_t unreached = directions.size();

int manhattan(Cell a, Cell b) {
  return std::abs(a.row - b.row) + std::abs(a.column - b.column);
}

/// A cell in the queue, packed so that comparing two numbers gives the total order:
/// estimated length, distance left, row, column, direction of entry.
class Candidate {
 public:
  Candidate(int walked, int left, Cell cell, std::size_t direction)
      : bits_(wide(walked + left) << 40U | wide(left) << 24U | wide(cell.row) << 16U |
              wide(cell.column) << 8U | direction) {}

  int walked() const { return field(40, 0xFFFFFF) - field(24, 0xFFFF); }
  Cell cell() const { return {field(16, 0xFF), field(8, 0xFF)}; }
  std::uint8_t direction() const { return static_cast<std::uint8_t>(bits_); }

  bool operator>(Candidate other) const { return bits_ > other.bits_; }

 private:
  static_assert(Board::max_side <= 256, "a row or column must fit in a byte");

  static std::uint64_t wide(int value) { return static_cast<std::uint64_t>(value); }
  int field(unsigned shift, std::uint64_t mask) const {
    return static_cast<int>(bits_ >> shift & mask);
  }

  std::uint64_t bits_;
};

Route trace_back(const Board& board, const std::vector<std::uint8_t>& entered_by, int length) {
  std::vector<Cell> cells(static_cast<std::size_t>(length));
  Cell cell = board.table();
  for (std::size_t left = cells.size(); left > 0; --left) {
    cells[left - 1] = cell;
    const Cell move = directions[entered_by[board.index(cell)]];
    cell = {cell.row - move.row, cell.column - move.column};
  }
  return Route(std::move(cells));
}

/// A plain flood from the table, which takes a small part of the time that A* needs to give up.
bool is_reachable(const Board& board, Cell from) {
  std::vector<std::uint8_t> flooded(board.size());
  std::vector<Cell> front{board.table()};
  while (!front.empty()) {
    const Cell cell = front.back();
    front.pop_back();
    for (const Cell move : directions) {
      const Cell next{cell.row + move.row, cell.column + move.column};
      if (next == from) {
        return true;
      }
      if (board.is_open(next) && std::exchange(flooded[board.index(next)], 1) == 0) {
        front.push_back(next);
      }
    }
  }
  return false;
}

}  // namespace

Route::Route(std::vector<Cell> cells)
    : cells_(std::make_shared<const std::vector<Cell>>(std::move(cells))) {}

bool Route::operator==(const Route& other) const {
  return is_open() == other.is_open() && std::ranges::equal(cells(), other.cells());
}

Route find_route(const Board& board, Cell from) {
  std::vector<std::uint8_t> entered_by(board.size(), unreached);
  std::vector<Candidate> storage;
  storage.reserve(64);  // Enough for a small room, which then never regrows it.
  std::priority_queue queue(std::greater<>{}, std::move(storage));
  queue.emplace(0, manhattan(from, board.table()), from, 0);

  // A direct way across the largest board is found before this.
  constexpr int long_search = 4 * Board::max_side;
  for (int tried = 0; !queue.empty(); ++tried) {
    if (tried == long_search && !is_reachable(board, from)) {
      break;
    }
    const Candidate best = queue.top();
    queue.pop();
    const Cell cell = best.cell();
    if (entered_by[board.index(cell)] != unreached) {
      continue;
    }
    entered_by[board.index(cell)] = best.direction();
    if (cell == board.table()) {
      return trace_back(board, entered_by, best.walked());
    }
    for (std::size_t direction = 0; direction < directions.size(); ++direction) {
      const Cell move = directions[direction];
      const Cell next{cell.row + move.row, cell.column + move.column};
      if (board.is_open(next) && entered_by[board.index(next)] == unreached) {
        queue.emplace(best.walked() + 1, manhattan(next, board.table()), next, direction);
      }
    }
  }
  return {};
}

Route revise_route(const Board& board, Cell from, const Route& current, bool block_removed) {
  const bool intact =
      std::ranges::all_of(current.cells(), [&](Cell cell) { return board.is_open(cell); });
  if (intact && (!block_removed || current.length() == manhattan(from, board.table()))) {
    return current;
  }
  const Route found = find_route(board, from);
  return intact && found.length() == current.length() ? current : found;
}

}  // namespace waiter
