#pragma once

#include <optional>
#include <vector>

#include "sim/room/floor.hpp"

namespace waiter {

/// How far each cell is from a goal, counting walls but no blocks. Walls never change in a run.
class ClearDistances {
 public:
  ClearDistances(const Floor& floor, Cell goal);

  Cell goal() const { return goal_; }

  /// Nothing if walls cut the cell off, or it is a wall.
  std::optional<int> from(Cell cell) const {
    const int index = cell.row * columns_ + cell.column;
    const int distance = distances_[static_cast<std::size_t>(index)];
    return distance < 0 ? std::nullopt : std::optional(distance);
  }

 private:
  Cell goal_;
  int columns_;
  std::vector<int> distances_;
};

}  // namespace waiter
