#pragma once

#include <optional>
#include <vector>

#include "sim/restaurant/room/route.hpp"
#include "sim/restaurant/scenario/scenario.hpp"

namespace waiter {

/// Where a waiter is, has been and means to go.
struct Whereabouts {
  Cell cell;
  bool on_floor = true;
  Cell came_from = cell;         ///< Where it stood before this step.
  std::optional<Cell> passed{};  ///< The cell between, if it hurried.
  std::optional<Cell> goal{};
  Route route{};
  bool blocked = false;       ///< No way is open, though the route may lead through blocks.
  Cell route_start = cell;    ///< Its start, for clicks that wait for the next round.
  std::vector<Cell> trail{};  ///< The cells walked on this errand, its own last.
};

/// What to draw on the board: a step, with the queued clicks previewed.
struct Scene {
  Board board;
  std::vector<Whereabouts> waiters{};
  std::vector<Change> changes{};  ///< The last on each cell.
  std::vector<Edit> queued{};
  std::vector<ScriptedChange> events{};  ///< To be marked on their cells, as the editor does.
  std::vector<double> heat{};            ///< A variable per cell, by Floor::index; or empty.

  /// The waiter's cell, or a free one beside it if it stands on a table.
  Cell seen_at(std::size_t waiter) const;
  std::optional<std::size_t> waiter_seen_at(Cell cell) const;
};

/// All on their starts, with the ways to their first tables.
Scene opening_scene(Board board);

}  // namespace waiter
