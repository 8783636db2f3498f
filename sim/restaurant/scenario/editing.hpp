#pragma once

// The changes that the editor can make. Each leaves a scenario that differs from a valid one at
// most in that a table is cut off. A waiter's name and likings stay with its start.

#include <cstdint>

#include "sim/restaurant/scenario/scenario.hpp"

namespace waiter {

enum class Tool : std::uint8_t {
  wall,
  block,
  slippery,
  floor,  ///< It also takes away a start or a table, but not the last.
  start,  ///< Moves the nearest one.
  table,  ///< Likewise.
  new_start,
  new_table,
  add_event,
  remove_event,
  wet_event,
  dry_event,
};

/// Uses a tool on a cell, where that makes sense. `step` and `rounds` are for the event tools.
void use_tool(Scenario& scenario, Tool tool, Cell cell, int step, Rounds rounds = {});

/// Takes away all walls, blocks, slippery cells and events.
void clear_room(Scenario& scenario);

/// An empty room of 8 by 8.
Scenario blank_scenario();

/// Keeps the top left. Starts and tables move inside if need be, and events outside are dropped.
/// A size with no room for them all is ignored.
void resize_board(Scenario& scenario, int rows, int columns);

}  // namespace waiter
