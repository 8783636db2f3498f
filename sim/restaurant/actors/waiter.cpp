#include "sim/restaurant/actors/waiter.hpp"

#include <algorithm>

#include "sim/restaurant/actors/actions.hpp"

namespace waiter {
namespace {

constexpr double default_pace = 9.0 / 7.0;
constexpr int steps_between_requests = 10;

}  // namespace

Waiter::Waiter(const ScenarioSettings& settings, Cell start)
    : settings_(&settings), start_(start), plan_(settings, start), came_from_(start) {}

void Waiter::begin_round(const ScenarioSettings& settings) {
  settings_ = &settings;
  leave_floor();
  plan_ = Plan(settings, start_, std::move(plan_.costs()));
  came_from_ = start_;
}

void Waiter::take_order(std::size_t table, const ClearDistances& distances, Route way,
                        double friendliness) {
  if (knowledge_.pace == 0) {
    const auto& expected = settings_->expected_time;
    knowledge_.pace = expected ? *expected / *distances.from(start_) : default_pace;
  }
  set_out(distances, std::move(way));
  situation_.friendliness = friendliness;
  order_ = {.table = table, .expected = situation_.expected};
}

void Waiter::close_order() {
  if (order_->outcome == Outcome::delivered) {
    const double this_time = static_cast<double>(order_->elapsed) / knowledge_.clear;
    knowledge_.pace += settings_->learning_rate * (this_time - knowledge_.pace);
  }
  order_.reset();
}

void Waiter::head_back(const ClearDistances& distances, Route way) {
  set_out(distances, std::move(way));
}

void Waiter::set_out(const ClearDistances& distances, Route way) {
  on_floor_ = true;
  plan_.set_out(cell(), distances, std::move(way));
  knowledge_ = {.clear = plan_.clear(), .pace = knowledge_.pace};
  situation_ = {.expected = knowledge_.pace * std::max(1, knowledge_.clear),
                .blocked = !plan_.way().is_open()};
  note_outset();
  request_.reset();
  steps_held_up_ = 0;
}

void Waiter::note_outset() {
  knowledge_.detour = plan_.detour();
  situation_.before = situation_.planned = plan_.way_left();
  estimate(plan_.way_left());
}

void Waiter::avoid_costs(const Floor& floor) {
  if (on_floor_ && plan_.avoid_costs(floor) && situation_.elapsed == 0) {
    note_outset();
  }
}

void Waiter::leave_floor() {
  on_floor_ = false;
  knowledge_ = {.pace = knowledge_.pace};
  situation_ = {.before = 0, .planned = 0, .expected = 0, .estimated = 0};
  activity_.reset();
  request_.reset();
  favour_.reset();
  loses_step_ = false;
}

void Waiter::begin_step() {
  came_from_ = cell();
  // A way back that closed while it was serving is news on the first step of that walk.
  was_blocked_ = situation_.blocked && (order_ || situation_.elapsed > 0);
  knowledge_.push_goes_well = false;
  knowledge_.cleared_own_way = false;
  ++situation_.elapsed;
  knowledge_.may_ask_in = std::max(0, knowledge_.may_ask_in - 1);
  if (order_) {
    ++order_->elapsed;
  }
  if (request_) {
    ++request_->age;
  }
}

void Waiter::perceive(const Floor& floor, FloorNews news) {
  const auto [before, planned] = plan_.revise_way(floor, news);
  news_of_push_ = plan_.push() ? std::optional(plan_.revise_push(floor, news))
                               : plan_.revise_rest_of_push(floor, news);
  if (news != FloorNews::none) {
    revise_favour(floor);
  }
  if (before != planned) {
    steps_held_up_ = 0;
  }

  knowledge_.was_pushing = news_of_push_.has_value();

  knowledge_.detour = plan_.detour();
  note_way();
  // The search is slow, and so is made only when its answer is news.
  knowledge_.could_push_through = planned > before && !situation_.blocked &&
                                  settings_->mind.has_rule_for(Action::push) &&
                                  plan_.find_push(floor);
  situation_.before = before;
  situation_.planned = planned;
  estimate(plan_.way_left());
}

void Waiter::note_way() {
  situation_.blocked = !plan_.way().is_open();
  situation_.closed = situation_.blocked && !was_blocked_;
  situation_.reopened = (!situation_.blocked && was_blocked_) || knowledge_.cleared_own_way;
}

std::optional<Favour> Waiter::find_favour(const Floor& floor, std::size_t colleague,
                                          Cell crate) const {
  // A route that starts on a table could enter a part of the room with no way back.
  if (floor.at(crate) != Tile::block || !plan_.distances().from(crate)) {
    return std::nullopt;
  }
  Route route = find_route_to_block(floor, cell(), crate);
  return route.is_open() ? std::optional(Favour{colleague, crate, std::move(route)}) : std::nullopt;
}

void Waiter::revise_favour(const Floor& floor) {
  if (favour_) {
    const int pushed = favour_->pushed;
    favour_ = find_favour(floor, favour_->colleague, favour_->crate);
    if (favour_) {
      favour_->pushed = pushed;
    }
  }
}

std::optional<Activity> Waiter::commitment() const {
  if (loses_step_) {
    return Activity{.action = Action::wait, .is_lost = true};
  }
  return plan_.push() || favour_ ? std::optional(lasting_activity_) : std::nullopt;
}

void Waiter::decide(const Activity& activity) {
  loses_step_ = false;
  const bool stood_idle = knowledge_.waited > 0 && activity_->action != Action::push;
  activity_ = activity;
  if (activity.goes_on) {
    keep_at_it();
  } else {
    activity_->after_waiting = stood_idle;
  }
  // News is measured against the plan that it had, so a change of plan does not count as news.
  if (news_of_push_) {
    situation_.before = news_of_push_->before;
    situation_.planned = news_of_push_->planned;
  }
}

void Waiter::begin_push(const Floor& floor) {
  plan_.adopt(*plan_.find_push(floor));
  keep_at_it();
}

void Waiter::begin_favour(Favour favour) {
  favour_ = std::move(favour);
  keep_at_it();
}

// A push or a favour goes on by itself at later steps.
void Waiter::keep_at_it() {
  activity_->crate = favour_ ? favour_->crate : plan_.push()->crate;
  lasting_activity_ = *activity_;
  lasting_activity_.goes_on = true;
}

void Waiter::begin_request(const Floor& floor) {
  activity_->crate = plan_.crate_in_the_way(floor);
}

void Waiter::stretch_expected_time(double factor) {
  ++knowledge_.reframings;
  situation_.expected *= factor;
}

bool Waiter::is_at_its_crate() const {
  return favour_ ? favour_->route.next() == favour_->crate : plan_.is_beside_crate();
}

bool Waiter::takes_a_risk() const {
  return facts_of(activity_->action).gait == Gait::runs ||
         (activity_->action != Action::wait && is_at_its_crate());
}

std::optional<Cell> Waiter::next_cell() const {
  if (loses_step_ || is_at_its_crate()) {
    return std::nullopt;
  }
  return route().next();
}

std::optional<Cell> Waiter::wanted_cell() const {
  const auto next = next_cell();
  const bool stays = facts_of(activity_->action).gait == Gait::stands;
  const bool may_not_arrive = order_ && order_->has_failed();
  return stays || (may_not_arrive && next == plan_.distances().goal()) ? std::nullopt : next;
}

void Waiter::advance(const Floor& floor) {
  if (has_moved()) {
    activity_->passed = cell();
  }
  if (favour_) {
    plan_.stray_to(favour_->route.advance(), floor);
  } else if (plan_.push()) {
    plan_.approach_crate(floor);
  } else {
    plan_.walk();
  }
  note_move();
}

void Waiter::stray_to(Cell cell, const Floor& floor, const Route& onward) {
  plan_.stray_to(cell, floor, onward);
  revise_favour(floor);
  note_move();
}

void Waiter::note_move() {
  ++knowledge_.walked;
  estimate(plan_.push() ? plan_.push()->left : plan_.way_left());
  if (plan_.way_left() < way_when_held_up_ || plan_.push() || favour_) {
    steps_held_up_ = 0;
  }
}

void Waiter::change_action(Action action) {
  activity_->action = action;
  activity_->crate.reset();
  activity_->other.reset();
}

void Waiter::note_passage(Passage passage, std::size_t other) {
  activity_->passage = passage;
  activity_->other = other;
  if ((passage == Passage::held_up || passage == Passage::went_round) && steps_held_up_++ == 0) {
    way_when_held_up_ = plan_.way_left();
  }
}

std::optional<Cell> Waiter::work(Floor& floor) {
  std::optional<Cell> removed;
  if (activity_->action == Action::ask) {
    request_ = {*std::exchange(activity_->crate, std::nullopt)};
    knowledge_.may_ask_in = steps_between_requests;
  } else if (activity_->action != Action::wait && !has_moved() && is_at_its_crate()) {
    removed = favour_ ? help(floor) : push(floor);
  }
  if (request_ && request_->crate == removed) {
    withdraw_request();
  }
  knowledge_.waited = has_moved() ? 0 : knowledge_.waited + 1;
  knowledge_.detour = plan_.detour();
  const bool pushes = activity_->action == Action::push;
  knowledge_.cleared_own_way = removed && plan_.way().is_open() && (pushes || situation_.blocked);
  note_way();
  knowledge_.push_goes_well = pushes && (has_moved() || activity_->pushed > 0) &&
                              !situation_.closed && situation_.planned <= situation_.before;
  situation_.delivered = order_ && plan_.has_arrived();
  return removed;
}

std::optional<Cell> Waiter::push(Floor& floor) {
  const bool done = plan_.shove() && !(order_ && order_->has_failed());
  const Cell crate = plan_.push()->crate;
  activity_->pushed = plan_.push()->pushed / settings_->push_time;
  estimate(plan_.push()->left);
  if (!done) {
    return std::nullopt;
  }
  // A colleague may have finished the same block in this very step.
  const bool stood = floor.at(crate) == Tile::block;
  floor.set(crate, Tile::floor);
  plan_.end_push(floor);
  return stood ? std::optional(crate) : std::nullopt;
}

std::optional<Cell> Waiter::help(Floor& floor) {
  const Cell crate = favour_->crate;
  activity_->pushed = std::min(1.0, ++favour_->pushed / settings_->push_time);
  if (activity_->pushed < 1 || (order_ && order_->has_failed()) || floor.at(crate) != Tile::block) {
    return std::nullopt;
  }
  floor.set(crate, Tile::floor);
  favour_.reset();
  plan_.revise_way(floor, FloorNews::removals);
  estimate(plan_.way_left());
  return crate;
}

void Waiter::estimate(double remaining) {
  knowledge_.remaining = remaining;
  situation_.estimated = knowledge_.pace * remaining;
}

void Waiter::report(WaiterRecord& record) const {
  record.on_floor = on_floor_;
  record.position = cell();
  record.came_from = came_from_;
  record.table = order_ ? std::optional(order_->table) : std::nullopt;
  record.outcome = order_ ? order_->outcome : std::nullopt;
  record.activity = activity_;
  record.asked_about = request_ ? std::optional(request_->crate) : std::nullopt;
  record.knowledge = knowledge_;
  record.situation = situation_;
}

}  // namespace waiter
