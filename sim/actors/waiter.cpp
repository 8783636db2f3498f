#include "sim/actors/waiter.hpp"

#include <algorithm>

namespace waiter {
namespace {

constexpr double default_pace = 9.0 / 7.0;
constexpr int steps_between_requests = 10;
constexpr int most_reframings = 2;
constexpr double reframing_factor = 1.25;

}  // namespace

Waiter::Waiter(const Settings& settings, const Floor& floor, Cell start, Cell table)
    : settings_(&settings), plan_(settings, floor, start, table) {
  knowledge_.clear = plan_.clear();
  knowledge_.pace =
      settings.expected_time ? *settings.expected_time / knowledge_.clear : default_pace;
}

Order Waiter::take_order(const Floor& floor, bool floor_is_as_at_first, const Customer& customer) {
  plan_.restart(floor, floor_is_as_at_first);
  knowledge_ = {.clear = knowledge_.clear, .pace = knowledge_.pace, .detour = plan_.detour()};
  situation_ = {.before = plan_.way_left(),
                .planned = plan_.way_left(),
                .expected = knowledge_.pace * knowledge_.clear,
                .friendliness = customer.friendliness,
                .blocked = !plan_.way().is_open()};
  estimate(plan_.way_left());
  deed_.reset();
  request_.reset();
  reframings_ = 0;
  return {.expected = situation_.expected};
}

void Waiter::learn_from(const Order& order) {
  if (order.outcome == Outcome::delivered) {
    const double this_time = static_cast<double>(order.elapsed) / knowledge_.clear;
    knowledge_.pace += settings_->learning_rate * (this_time - knowledge_.pace);
  }
}

void Waiter::perceive(const Floor& floor, std::span<const Change> changes, const Order& order) {
  const auto [before, planned] = plan_.revise_way(floor, changes);
  news_of_push_ = plan_.push() ? std::optional(plan_.revise_push(floor, changes)) : std::nullopt;

  const bool blocked = !plan_.way().is_open();
  knowledge_.was_pushing = news_of_push_.has_value();
  knowledge_.newly_blocked = blocked && !situation_.blocked;
  knowledge_.detour = plan_.detour();
  situation_.reopened = !blocked && situation_.blocked;
  situation_.blocked = blocked;
  situation_.elapsed = order.elapsed;
  situation_.before = before;
  situation_.planned = planned;
  estimate(planned);
}

std::optional<Deed> Waiter::commitment() const {
  return plan_.push() ? std::optional(Deed{Action::push, deed_->rule, true, deed_->after_waiting})
                      : std::nullopt;
}

bool Waiter::can(Action action, const Floor& floor) const {
  switch (action) {
    case Action::hurry: return !situation_.blocked;
    case Action::push: return situation_.blocked || plan_.find_push(floor);
    case Action::ask:
      return (situation_.blocked || knowledge_.detour > 0) &&
             situation_.elapsed >= knowledge_.may_ask_from;
    case Action::reframe: return reframings_ < most_reframings;
    case Action::go:
    case Action::wait:
    case Action::give_up: break;
  }
  return true;
}

void Waiter::decide(Deed deed, const Floor& floor) {
  if (!deed.goes_on) {
    deed.after_waiting = knowledge_.waited > 0 && deed_->action != Action::push;
  }
  deed_ = deed;
  if (deed.action == Action::push && !plan_.push()) {
    plan_.adopt(*plan_.find_push(floor));
  }
  // The news is measured on the plan that it had, so that a change of plan is none.
  if (news_of_push_) {
    situation_.before = news_of_push_->before;
    situation_.planned = news_of_push_->planned;
  }
}

bool Waiter::takes_a_risk() const {
  return deed_->action == Action::hurry || plan_.is_beside_crate();
}

std::optional<Change> Waiter::act(Floor& floor, bool order_is_lost) {
  const Cell from = cell();
  std::optional<Change> removal;
  switch (deed_->action) {
    case Action::reframe:
      ++reframings_;
      situation_.expected *= reframing_factor;
      [[fallthrough]];
    case Action::go: walk(1, !order_is_lost); break;
    case Action::hurry: walk(2, !order_is_lost); break;
    case Action::push: removal = push(floor, !order_is_lost); break;
    case Action::ask:
      request_ = {plan_.crate_in_the_way(floor), static_cast<int>(situation_.elapsed)};
      knowledge_.may_ask_from = request_->step + steps_between_requests;
      break;
    case Action::wait:
    case Action::give_up: break;
  }
  knowledge_.waited = cell() == from ? knowledge_.waited + 1 : 0;
  knowledge_.detour = plan_.detour();
  situation_.blocked = !plan_.way().is_open();
  situation_.delivered = plan_.has_arrived();
  return removal;
}

void Waiter::walk(int cells, bool may_arrive) {
  const int most = plan_.way().length().value_or(0) - (may_arrive ? 0 : 1);
  for (int moves = 0; moves < std::min(cells, most); ++moves) {
    if (moves > 0) {
      deed_->passed = cell();
    }
    plan_.walk();
    ++knowledge_.walked;
  }
  estimate(plan_.way_left());
}

std::optional<Change> Waiter::push(Floor& floor, bool may_finish) {
  bool done = false;
  if (plan_.is_beside_crate()) {
    done = plan_.shove() && may_finish;
  } else {
    plan_.approach_crate(floor);
    ++knowledge_.walked;
  }
  const Plan::Push& push = *plan_.push();
  const Cell crate = push.crate;
  deed_->crate = crate;
  deed_->pushed = push.pushed / settings_->push_time;
  estimate(push.left);
  if (!done) {
    return std::nullopt;
  }
  floor.set(crate, Tile::floor);
  plan_.end_push(floor);
  if (request_ && request_->crate == crate) {
    withdraw_request();
  }
  return Change{{Operation::remove, crate}, Source::waiter};
}

void Waiter::estimate(double remaining) {
  knowledge_.remaining = remaining;
  situation_.estimated = knowledge_.pace * remaining;
}

void Waiter::report(WaiterRecord& record) const {
  record.position = cell();
  record.deed = deed_;
  record.asked_about = request_ ? std::optional(request_->crate) : std::nullopt;
  record.knowledge = knowledge_;
  record.situation = situation_;
  record.personality = settings_->personality.value_or(appraisal::Personality{});
  record.mind = settings_->mind;
  record.formulas = settings_->formulas;
}

}  // namespace waiter
