#include "sim/restaurant/actors/plan.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "sim/restaurant/room/cheapest_route.hpp"

namespace waiter {
namespace {

constexpr int endless = std::numeric_limits<int>::max();

Route joined(Cell first, const Route& rest) {
  std::vector<Cell> cells{first};
  cells.insert(cells.end(), rest.cells().begin(), rest.cells().end());
  return Route(std::move(cells));
}

}  // namespace

Plan::Plan(const ScenarioSettings& settings, Cell cell, std::vector<double> costs)
    : push_time_(static_cast<int>(settings.push_time)),
      blocked_guess_(settings.blocked_guess),
      cell_(cell),
      costs_(std::move(costs)) {}

bool Plan::avoid_costs(const Floor& floor) {
  if (costs_.empty() || !way_.is_open()) {
    return false;
  }
  Route best = open_way_from(floor, cell_);
  if (!best.is_open() || is_no_worse(way_, best, floor)) {
    return false;
  }
  take_way(std::move(best));
  return true;
}

std::optional<int> Plan::effort_of(const Route& route, const Floor& floor) const {
  if (costs_.empty() || !route.is_open()) {
    return route.length();
  }
  return *route.length() + static_cast<int>(std::lround(cost_of(route, floor)));
}

double Plan::cost_of(const Route& route, const Floor& floor) const {
  double sum = 0;
  for (const Cell cell : costs_.empty() ? std::span<const Cell>() : route.cells()) {
    sum += costs_[floor.index(cell)];
  }
  return sum;
}

bool Plan::is_no_worse(const Route& route, const Route& best, const Floor& floor) const {
  constexpr double rounding = 1e-6;
  return route.is_open() && best.is_open() &&
         *route.length() + cost_of(route, floor) <=
             *best.length() + cost_of(best, floor) + rounding;
}

Route Plan::open_way_from(const Floor& floor, Cell from) const {
  return costs_.empty() ? find_route(floor, from, goal())
                        : find_cheapest_route(floor, from, *distances_, {costs_});
}

int Plan::detour() const {
  return way_.is_open() ? *way_.length() - *distances_->from(cell_) : 0;
}

void Plan::set_out(Cell from, const ClearDistances& distances, Route way) {
  distances_ = &distances;
  cell_ = from;
  clear_ = *distances.from(from);
  push_.reset();
  left_after_push_.reset();
  follow(std::move(way), static_cast<std::size_t>(clear_));
}

void Plan::follow(Route way, std::size_t cells_if_closed) {
  way_ = std::move(way);
  way_left_ =
      way_.is_open() ? *way_.length() : blocked_guess_ * static_cast<double>(cells_if_closed);
}

Route Plan::way_after(const Floor& floor, FloorNews news) const {
  if (news == FloorNews::none) {
    return way_;
  }
  if (costs_.empty()) {
    return revise_route(floor, cell_, goal(), way_, news == FloorNews::removals);
  }
  const bool is_intact = !first_block(floor, way_);
  if (is_intact && news == FloorNews::additions) {
    return way_;
  }
  const Route best = open_way_from(floor, cell_);
  return is_intact && is_no_worse(way_, best, floor) ? way_ : best;
}

Route Plan::way_by(Cell next, const Floor& floor) const {
  const bool can_enter = floor.is_open(next) || (next == goal() && floor.at(next) == Tile::table);
  if (!way_.is_open() || !can_enter || !distances_->from(next)) {
    return {};
  }
  if (way_.next() == next) {
    return way_;
  }
  const Route onward = open_way_from(floor, next);
  return onward.is_open() ? joined(next, onward) : Route();
}

Lengths Plan::revise_way(const Floor& floor, FloorNews news) {
  const double before = way_left_ + cost_of(way_, floor);
  // A way that stays closed keeps its guess.
  if (Route way = way_after(floor, news); way.is_open() || way_.is_open()) {
    follow(std::move(way), way_.cells().size());
  }
  return {before, way_left_ + cost_of(way_, floor)};
}

Lengths Plan::revise_push(const Floor& floor, FloorNews news) {
  Push& push = *push_;
  const int before = push.left;
  const bool crate_stands = !floor.is_open(push.crate);
  const int pushed = crate_stands ? push.pushed : 0;
  push.left = steps_along(floor, push.route) - pushed;
  if (push.left != before || news == FloorNews::removals) {
    // Once beside its crate, it does not switch to another.
    Route other = crate_stands && is_beside_crate()
                      ? joined(push.crate, quickest_from(floor, push.crate))
                      : quickest_from(floor, cell_);
    if (const int left = steps_along(floor, other) - pushed; left < push.left) {
      push.route = std::move(other);
      push.left = left;
    }
  }
  const int open = way_.length().value_or(endless);
  const int planned = std::min(push.left, open);
  if (const auto crate = first_block(floor, push.route);
      crate && crate_stands && push.left <= open) {
    push.crate = *crate;
  } else {
    push_.reset();
  }
  return {static_cast<double>(before), static_cast<double>(planned)};
}

std::optional<Lengths> Plan::revise_rest_of_push(const Floor& floor, FloorNews news) {
  const auto before = std::exchange(left_after_push_, std::nullopt);
  if (!before || news == FloorNews::none || way_.is_open()) {
    return std::nullopt;
  }
  const int planned = steps_along(floor, quickest_from(floor, cell_));
  if (planned == *before) {
    return std::nullopt;
  }
  return Lengths{static_cast<double>(*before), static_cast<double>(planned)};
}

void Plan::walk() {
  cell_ = way_.advance();
  way_left_ = *way_.length();
}

void Plan::stray_to(Cell cell, const Floor& floor, const Route& onward) {
  if (way_.next() == cell) {
    walk();
  } else if (cell_ = cell; way_.is_open()) {
    const Route best = open_way_from(floor, cell_);
    follow(is_no_worse(onward, best, floor) ? onward : best, way_.cells().size());
  }
  if (push_) {
    const Push old = *std::exchange(push_, std::nullopt);
    push_ = find_push(floor);
    if (push_ && push_->crate == old.crate) {
      push_->pushed = old.pushed;
      push_->left -= old.pushed;
    }
  }
}

std::optional<Plan::Push> Plan::find_push(const Floor& floor) const {
  if (way_.is_open() && detour() <= push_time_) {
    return std::nullopt;
  }
  Route route = quickest_from(floor, cell_);
  const int left = steps_along(floor, route);
  const auto crate = first_block(floor, route);
  if (!crate || left >= way_.length().value_or(endless)) {
    return std::nullopt;
  }
  return Push{.route = std::move(route), .crate = *crate, .left = left};
}

void Plan::approach_crate(const Floor& floor) {
  const Cell next = push_->route.advance();
  --push_->left;
  if (way_.is_open() && way_.cells().front() == next) {
    walk();
    return;
  }
  cell_ = next;
  follow(way_.is_open() ? open_way_from(floor, cell_) : Route(), push_->route.cells().size());
}

bool Plan::shove() {
  --push_->left;
  return ++push_->pushed == push_time_;
}

void Plan::end_push(const Floor& floor) {
  follow(way_after(floor, FloorNews::removals), push_->route.cells().size());
  left_after_push_ = way_.is_open() ? std::nullopt : std::optional(push_->left);
  push_.reset();
}

std::optional<Cell> Plan::crate_in_the_way(const Floor& floor) const {
  if (way_.is_open() && detour() == 0) {
    return std::nullopt;
  }
  if (const auto push = find_push(floor)) {
    return push->crate;
  }
  // So small a cost only picks, among the shortest ways, one with the fewest blocks.
  constexpr double slight = 0x1p-17;
  return first_block(floor, find_cheapest_route(floor, cell_, *distances_, {costs_, slight}));
}

Route Plan::quickest_from(const Floor& floor, Cell from) const {
  return find_cheapest_route(floor, from, *distances_, {costs_, push_time_});
}

int Plan::steps_along(const Floor& floor, const Route& route) const {
  return *route.length() + push_time_ * count_blocks(floor, route);
}

}  // namespace waiter
