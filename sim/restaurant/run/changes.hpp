#pragma once

#include <span>
#include <vector>

#include "sim/restaurant/room/random_stream.hpp"
#include "sim/restaurant/scenario/scenario.hpp"

namespace waiter {

/// Changes the board during one step, and lists the changes that take effect.
struct BoardChanger {
  Board& board;
  std::span<const Cell> occupied;
  std::vector<Change>& made;

  void apply(Change change);

  /// Each list is sorted, and may be that of a whole run.
  void apply_clicks(std::span<const Click> clicks, Moment moment);
  void apply_events(std::span<const ScriptedChange> events, Moment moment, Source source);

  void apply_chance(Operation operation, double probability, RandomStream stream);
};

}  // namespace waiter
