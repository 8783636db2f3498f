#pragma once

#include <optional>
#include <span>

#include "sim/restaurant/room/clear_distances.hpp"
#include "sim/restaurant/room/route.hpp"

namespace waiter {

/// What entering a cell costs beyond its one step. All are in steps, from 0.
struct Tolls {
  std::span<const double> of_cells{};  ///< By Floor::index; empty for none.
  std::optional<double> of_a_block{};  ///< Nothing if no block can be passed.
};

/// To the distances' goal, which walls and tables must not cut off. Ties go as in find_route().
Route find_cheapest_route(const Floor& floor, Cell from, const ClearDistances& distances,
                          const Tolls& tolls);

int count_blocks(const Floor& floor, const Route& route);

}  // namespace waiter
