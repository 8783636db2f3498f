// The waiters decide, and act.

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "sim/restaurant/actors/policy.hpp"
#include "sim/restaurant/actors/traffic.hpp"
#include "sim/restaurant/run/run.hpp"

namespace waiter {

void Run::decide(const Traffic& traffic) {
  // Every waiter notes its colleagues before any changes its plan.
  for (const std::size_t i : traffic.turns()) {
    if (traffic.turns().size() > 1) {
      record_.waiters[i].colleagues = {traffic.holding_up(i), traffic.held_up_by(i)};
    }
  }
  // Those who have asked come last, and so know whether anyone is coming.
  for (const bool has_asked : {false, true}) {
    for (const std::size_t i : traffic.turns()) {
      if (waiters_[i].request().has_value() == has_asked) {
        decide(i, traffic);
      }
    }
  }
}

void Run::decide(std::size_t waiter, const Traffic& traffic) {
  Waiter& deciding = waiters_[waiter];
  const Policy& policy = states_[waiter].policy;
  if (const auto commitment = deciding.commitment(); commitment || !policy) {
    deciding.decide(commitment.value_or(Activity{}));
    return;
  }
  Colleagues& colleagues = record_.waiters[waiter].colleagues;
  colleagues.asked_by = asking_for_help(waiter);
  colleagues.is_being_helped = is_being_helped(waiter);
  const Turn turn{waiter, waiters_, board_.floor, traffic, colleagues};
  auto [action, rule, way] = policy(report_waiter(waiter), turn);
  // A rule has checked its own action, and a second search for a route would be slow.
  if (const std::string_view obstacle = rule ? "" : turn.obstacle_to(action); !obstacle.empty()) {
    throw std::invalid_argument(fmt::format("the policy chose {}, but {}", name(action), obstacle));
  }
  const ActionFacts& facts = facts_of(action);
  deciding.decide({.action = action,
                   .rule = rule,
                   .other = facts.toward != nullptr ? colleagues.*facts.toward : std::nullopt});
  if (way.is_open()) {
    deciding.take_way(std::move(way));
  }
  if (facts.begin != nullptr) {
    facts.begin(turn);
  }
}

/// The best-liked colleague who has asked for help and has none yet, at any distance.
std::optional<std::size_t> Run::asking_for_help(std::size_t waiter) const {
  const auto liking = [&](std::size_t other) {
    return record_.waiters[waiter].feelings.toward(Role::colleague(other)).liking;
  };
  std::optional<std::size_t> dearest;
  for (std::size_t other = 0; other < waiters_.size(); ++other) {
    if (other != waiter && waiters_[other].request() && !is_being_helped(other) &&
        (!dearest || liking(other) > liking(*dearest))) {
      dearest = other;
    }
  }
  return dearest;
}

bool Run::is_being_helped(std::size_t waiter) const {
  return std::ranges::any_of(waiters_, [&](const Waiter& other) {
    return other.favour() && other.favour()->colleague == waiter;
  });
}

void Run::act(Traffic& traffic) {
  incidents_.clear();
  for (const std::size_t i : traffic.turns()) {
    end_order_if_lost(i);
  }
  traffic.move_all([this](std::size_t waiter) { return slips(waiter); }, incidents_);
  for (const std::size_t i : traffic.turns()) {
    if (slips(i)) {
      waiters_[i].note(&Activity::slipped);
      spill(i, std::nullopt);
    }
    work(i);
    end_order_if_over(i);
  }
}

void Run::end_order_if_lost(std::size_t waiter) {
  Waiter& acting = waiters_[waiter];
  if (!acting.order() || acting.order()->outcome) {
    return;
  }
  if (acting.takes_a_risk()) {
    acting.note(&Activity::took_risk);
  }
  if (acting.activity().took_risk &&
      random_for(Purpose::spill, waiter).fraction() < settings().spill_chance) {
    spill(waiter, std::nullopt);
  } else if (sittings_[acting.order()->table].customer.walks_out(*acting.order())) {
    acting.end_order(Outcome::walked_out);
  }
}

// It gives the same answer however often it is asked about one cell in one step.
bool Run::slips(std::size_t waiter) const {
  const Waiter& one = waiters_[waiter];
  return board_.is_slippery(one.cell()) && one.has_moved() && one.order() &&
         !one.order()->outcome &&
         random_for(Purpose::slip, waiter).branch(board_.floor.index(one.cell())).fraction() <
             settings().slip_chance;
}

void Run::spill(std::size_t waiter, std::optional<std::size_t> barger) {
  waiters_[waiter].end_order(Outcome::spilled);
  incidents_.push_back(incident_of(IncidentKinds::spill, waiter, barger));
}

void Run::work(std::size_t waiter) {
  const auto crate = waiters_[waiter].work(board_.floor);
  if (!crate) {
    return;
  }
  record_.changes.push_back({{Operation::remove, *crate}, Source::waiter});
  for (std::size_t i = 0; i < waiters_.size(); ++i) {
    states_[i].grievance.note_push(board_.floor, *crate, waiters_[i].plan().way().is_open());
  }
  if (waiters_.size() > 1) {
    unseen_pushes_ = FloorNews::removals;
    last_pusher_ = Role::colleague(waiter);
  }
  if (const Activity& activity = waiters_[waiter].activity(); activity.action == Action::help) {
    incidents_.push_back(incident_of(IncidentKinds::helped, *activity.other, waiter));
  }
}

void Run::end_order_if_over(std::size_t waiter) {
  Waiter& acting = waiters_[waiter];
  const auto& order = acting.order();
  if (!order) {
    return;
  }
  if (acting.plan().has_arrived()) {
    acting.end_order(Outcome::delivered);
  } else if (!order->outcome && acting.activity().passage == Passage::was_barged &&
             random_for(Purpose::jolt, waiter).fraction() < settings().spill_chance) {
    spill(waiter, acting.activity().other);
  } else if (!order->outcome && moment_.step >= options_.max_steps) {
    acting.end_order(Outcome::cut_off);
  }
  sittings_[order->table].outcome = order->outcome;
}

}  // namespace waiter
