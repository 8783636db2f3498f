#include "sim/restaurant/room/cheapest_route.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <queue>
#include <utility>

namespace waiter {
namespace {

constexpr std::uint8_t not_entered = directions.size();

struct PricedCell {
  double estimate;  // Of the whole cost.
  int left;
  int index;
  std::uint8_t direction;

  auto operator<=>(const PricedCell&) const = default;
};

}  // namespace

Route find_cheapest_route(const Floor& floor, Cell from, const ClearDistances& distances,
                          const Tolls& tolls) {
  std::vector<std::uint8_t> entered_by(floor.size(), not_entered);
  std::priority_queue<PricedCell, std::vector<PricedCell>, std::greater<>> queue;
  const auto consider = [&](Cell cell, double cost, std::uint8_t direction) {
    const int left = *distances.from(cell);
    queue.push({cost + left, left, static_cast<int>(floor.index(cell)), direction});
  };
  const auto can_enter = [&](Cell cell) {
    return floor.contains(cell) && distances.from(cell) &&
           (floor.at(cell) != Tile::table || cell == distances.goal()) &&
           (floor.at(cell) != Tile::block || tolls.of_a_block);
  };
  const auto toll_for = [&](Cell cell) {
    return (floor.at(cell) == Tile::block ? *tolls.of_a_block : 0) +
           (tolls.of_cells.empty() ? 0 : tolls.of_cells[floor.index(cell)]);
  };
  consider(from, 0, 0);

  while (entered_by[floor.index(distances.goal())] == not_entered) {
    if (queue.empty()) {
      return {};
    }
    const auto [estimate, left, signed_index, entry] = queue.top();
    queue.pop();
    const auto index = static_cast<std::size_t>(signed_index);
    if (entered_by[index] != not_entered) {
      continue;
    }
    entered_by[index] = entry;
    for (std::uint8_t direction = 0; direction < not_entered; ++direction) {
      const Cell next = floor.cell_at(index) + directions[direction];
      if (can_enter(next) && entered_by[floor.index(next)] == not_entered) {
        consider(next, estimate - left + 1 + toll_for(next), direction);
      }
    }
  }
  return trace_back(floor, from, distances.goal(), entered_by);
}

int count_blocks(const Floor& floor, const Route& route) {
  return static_cast<int>(
      std::ranges::count(route.cells(), Tile::block, [&](Cell cell) { return floor.at(cell); }));
}

}  // namespace waiter
