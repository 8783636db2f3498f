#pragma once

// The changes that the editor can make. Each leaves a scenario that differs from a valid one at
// most in that walls cut its table off.

#include <cstdint>

#include "sim/scenario/scenario.hpp"

namespace waiter {

enum class Tool : std::uint8_t { wall, block, floor, start, table, add_event, remove_event };

/// Uses a tool on a cell, where that makes sense. `step` is for the two event tools.
void use_tool(Scenario& scenario, Tool tool, Cell cell, int step);

/// Keeps the top left. The start and table move inside if need be, and events outside are dropped.
/// A size with no room for both is ignored.
void resize_board(Scenario& scenario, int rows, int columns);

}  // namespace waiter
