#include "sim/restaurant/actors/traffic.hpp"

#include <algorithm>
#include <utility>

#include "sim/restaurant/actors/actions.hpp"
#include "sim/restaurant/room/random_stream.hpp"

namespace waiter {
namespace {

/// Steps that a waiter is held up before it squeezes past.
constexpr int patience = 2;

/// Cells that a way round a colleague may be longer.
constexpr int longest_way_round = 2;

bool simply_goes(const Activity& activity) {
  return facts_of(activity.action).gait == Gait::walks;
}

}  // namespace

Traffic::Traffic(const Floor& floor, std::span<Waiter> waiters, std::uint64_t seed, Moment moment)
    : floor_(floor), waiters_(waiters), round_(static_cast<std::size_t>(moment.round)) {
  for (std::size_t i = 0; i < waiters.size(); ++i) {
    if (waiters[i].is_on_floor()) {
      turns_[turn_count_++] = i;
    }
  }
  if (turn_count_ < 2) {
    return;
  }
  RandomStream stream(seed, moment, Purpose::turns);
  for (std::uint32_t i = 1; i < turn_count_; ++i) {
    std::swap(turns_[i], turns_[stream.below(i + 1)]);
  }
  // Waiters who have run out of patience move first.
  std::size_t impatient = 0;
  for (std::size_t i = 0; i < turn_count_; ++i) {
    if (waiters[turns_[i]].steps_held_up() >= patience) {
      std::swap(turns_[impatient++], turns_[i]);
    }
  }
}

std::optional<std::size_t> Traffic::occupant(std::optional<Cell> cell) const {
  const auto found =
      std::ranges::find(turns(), cell, [&](std::size_t waiter) { return waiters_[waiter].cell(); });
  return found == turns().end() ? std::nullopt : std::optional(*found);
}

bool Traffic::is_on_a_table(std::size_t waiter) const {
  return floor_.at(waiters_[waiter].cell()) == Tile::table;
}

bool Traffic::is_walking_on(std::size_t waiter) const {
  std::optional<std::size_t> ahead = waiter;
  for (std::size_t queue = 0; ahead && queue < turn_count_; ++queue) {
    const Waiter& one = waiters_[*ahead];
    if (!one.was_moving() || !one.next_cell()) {
      return false;
    }
    ahead = occupant(one.next_cell());
  }
  return !ahead;
}

std::optional<std::size_t> Traffic::holding_up(std::size_t waiter) const {
  const auto other = occupant(waiters_[waiter].next_cell());
  return other && !is_walking_on(*other) ? other : std::nullopt;
}

std::optional<std::size_t> Traffic::held_up_by(std::size_t waiter) const {
  const auto found = std::ranges::find_if(turns(), [&](std::size_t other) {
    return manhattan(waiters_[other].cell(), waiters_[waiter].cell()) == 1 &&
           holding_up(other) == waiter;
  });
  return found == turns().end() ? std::nullopt : std::optional(*found);
}

bool Traffic::can_give_way(std::size_t waiter, std::size_t other) const {
  return !is_on_a_table(other) || cell_aside(waiter, other);
}

/// A free cell that is not the other's next but one, and of those the nearest to its own goal.
std::optional<Cell> Traffic::cell_aside(std::size_t waiter, std::size_t other) const {
  const auto onward = waiters_[other].route().cells();
  const ClearDistances& distances = waiters_[waiter].plan().distances();
  std::optional<Cell> best;
  for (const Cell move : directions) {
    const Cell cell = waiters_[waiter].cell() + move;
    if (floor_.is_open(cell) && !occupant(cell) && (onward.size() < 2 || onward[1] != cell) &&
        (!best || distances.from(cell) < distances.from(*best))) {
      best = cell;
    }
  }
  return best;
}

void Traffic::move_all(const Slips& slips, std::vector<Incident>& incidents) {
  slips_ = &slips;
  incidents_ = &incidents;
  for (const Action action : {Action::barge, Action::give_way}) {
    for (const std::size_t waiter : turns()) {
      if (waiters_[waiter].activity().action == action && !waiters_[waiter].has_moved() &&
          !(action == Action::barge ? barge(waiter) : give_way(waiter))) {
        waiters_[waiter].change_action(Action::go);
      }
    }
  }
  for (const std::size_t waiter : turns()) {
    walk(waiter);
  }
}

bool Traffic::barge(std::size_t waiter) {
  const std::size_t other = *waiters_[waiter].activity().other;
  if (waiters_[other].has_moved()) {
    return false;
  }
  change_places(waiter, other);
  waiters_[other].note_passage(Passage::was_barged, waiter);
  waiters_[other].lose_next_step();
  incidents_->push_back(incident_of(IncidentKinds::barged, other, waiter));
  return true;
}

bool Traffic::give_way(std::size_t waiter) {
  Waiter& giving = waiters_[waiter];
  const std::size_t other = *giving.activity().other;
  Waiter& passing = waiters_[other];
  const auto aside = cell_aside(waiter, other);
  if (passing.has_moved() || passing.wanted_cell() != giving.cell() ||
      (!aside && is_on_a_table(other))) {
    return false;
  }
  const Cell destination = aside.value_or(passing.cell());
  if (passing.activity().action == Action::give_way) {
    passing.change_action(Action::go);
  }
  passing.advance(floor_);
  giving.stray_to(destination, floor_);
  giving.lose_next_step();
  incidents_->push_back(incident_of(IncidentKinds::let_through, other, waiter));
  return true;
}

// Whoever stands in its way takes its turn first, so that one can follow close behind another.
std::optional<std::size_t> Traffic::occupant_after_its_turn(Cell cell) {
  const auto other = occupant(cell);
  if (!other) {
    return std::nullopt;
  }
  walk(*other);
  return occupant(cell);
}

void Traffic::walk(std::size_t waiter) {
  Waiter& walking = waiters_[waiter];
  const auto next = walking.wanted_cell();
  if (std::exchange(has_had_turn_[waiter], true) || walking.has_moved() || !next) {
    return;
  }
  const auto other = occupant_after_its_turn(*next);
  if (walking.has_moved()) {
    return;
  }
  if (other) {
    hold_up(waiter, *other);
    return;
  }
  walking.advance(floor_);
  if (const auto second = facts_of(walking.activity().action).gait == Gait::runs
                              ? walking.wanted_cell()
                              : std::nullopt;
      second && !(*slips_)(waiter) && !occupant_after_its_turn(*second)) {
    walking.advance(floor_);
  }
}

void Traffic::hold_up(std::size_t waiter, std::size_t other) {
  Waiter& held = waiters_[waiter];
  const bool has_patience = held.steps_held_up() < patience;
  if (!has_patience && may_squeeze_past(waiter, other)) {
    change_places(waiter, other);
    held.note_passage(Passage::squeezed_past, other);
    waiters_[other].note_passage(Passage::was_passed, waiter);
    return;
  }
  Route round = simply_goes(held.activity()) && has_patience ? way_round(waiter) : Route();
  held.note_passage(round.is_open() ? Passage::went_round : Passage::held_up, other);
  if (round.is_open()) {
    const Cell first = round.advance();
    held.stray_to(first, floor_, round);
  }
  if (simply_goes(held.activity())) {
    incidents_->push_back(incident_of(IncidentKinds::held_up, waiter, std::nullopt));
  }
}

Route Traffic::way_round(std::size_t waiter) const {
  const Waiter& held = waiters_[waiter];
  std::vector<Cell> nearby;
  for (const std::size_t other : turns()) {
    if (other != waiter && manhattan(waiters_[other].cell(), held.cell()) <= 2) {
      nearby.push_back(waiters_[other].cell());
    }
  }
  const Plan& plan = held.plan();
  const Route round = find_route_avoiding(floor_, held.cell(), plan.distances().goal(), nearby);
  const int most = *plan.effort_of(plan.way(), floor_) + longest_way_round;
  return plan.effort_of(round, floor_) <= most ? round : Route();
}

/// Whether it set out earlier. Ties are broken in an order that stays the same all round.
bool Traffic::is_senior(std::size_t waiter, std::size_t other) const {
  const auto standing = [&](std::size_t one) {
    return std::pair(waiters_[one].situation().elapsed, (one + round_) % waiters_.size());
  };
  return standing(waiter) > standing(other);
}

// No one is pushed back in a queue by one who set out later. So the most senior always gets on,
// and there is no gridlock.
bool Traffic::may_squeeze_past(std::size_t waiter, std::size_t other) const {
  const Waiter& held = waiters_[waiter];
  const Waiter& ahead = waiters_[other];
  if (is_on_a_table(waiter) || ahead.has_moved()) {
    return false;
  }
  if (const auto wanted = ahead.wanted_cell()) {
    return wanted == held.cell() || is_senior(waiter, other);
  }
  const bool does_its_work = held.activity().crate &&
                             held.activity().crate == ahead.activity().crate &&
                             ahead.activity().action != Action::ask;
  return !does_its_work;
}

void Traffic::change_places(std::size_t waiter, std::size_t other) {
  const Cell left = waiters_[waiter].cell();
  Waiter& moved = waiters_[other];
  waiters_[waiter].advance(floor_);
  if (moved.wanted_cell() == left) {
    moved.advance(floor_);
  } else {
    moved.stray_to(left, floor_);
  }
  // Being moved cancels any other action.
  const Action action = moved.activity().action;
  if (!simply_goes(moved.activity()) && action != Action::give_up && action != Action::wait) {
    moved.change_action(action == Action::ask ? Action::wait : Action::go);
  }
}

}  // namespace waiter
