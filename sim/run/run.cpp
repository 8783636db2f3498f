#include "sim/run/run.hpp"

#include <utility>

#include "sim/run/changes.hpp"

namespace waiter {

Run::Run(std::shared_ptr<const Scenario> scenario, RunOptions options)
    : scenario_(std::move(scenario)),
      options_(options),
      board_(scenario_->board),
      waiter_(scenario_->settings, board_.floor, board_.starts.front(), board_.tables.front()),
      agents_(scenario_->settings) {
  record_.waiters.resize(1);
  begin_round(1);
}

const StepRecord& Run::step(std::span<const Click> clicks) {
  record_.changes.clear();
  record_.waiters.resize(1);
  if (order_.outcome) {
    waiter_.learn_from(order_);
    prepare_next_round(*scenario_, board_);
    begin_round(moment_.round + 1);
    return record_;
  }
  ++moment_.step;
  ++order_.elapsed;
  WayNews news = change(clicks);
  perceive(news);
  act();
  appraise(news);
  record_step();
  return record_;
}

Run Run::checkpoint() const {
  Run copy = *this;
  copy.record_ = {};
  return copy;
}

void Run::begin_round(int round) {
  moment_ = {round, 0};
  customer_ = {scenario_->settings.customer_friendliness.value_or(
      0.5 + luck(Purpose::friendliness).fraction())};
  order_ = waiter_.take_order(board_.floor, customer_);
  grievance_.begin_round(board_.floor, scenario_->keeps_board());
  agents_.begin_order(customer_.friendliness);
  agents_.report(Role::waiter, record_.waiters.front().feelings);
  record_step();
}

WayNews Run::change(std::span<const Click> clicks) {
  const Settings& settings = scenario_->settings;
  BoardChanger changer{board_, {&waiter_.cell(), 1}, record_.changes};
  changer.apply_clicks(clicks, moment_);
  changer.apply_events(scenario_->events, moment_.step, Source::user);
  WayNews news;
  news.before = waiter_.route().length();
  news.after_clicks = waiter_.way_after(board_.floor, changer.made).length();

  changer.apply_events(scenario_->events, moment_.step, Source::script);
  changer.apply_chance(Operation::add, settings.chance_add, luck(Purpose::add_block));
  changer.apply_chance(Operation::remove, settings.chance_remove, luck(Purpose::remove_block));
  return news;
}

void Run::perceive(WayNews& news) {
  waiter_.perceive(waiter_.way_after(board_.floor, record_.changes), order_);
  news.after_all = waiter_.route().length();
  news.clicks_undo_own_harm = grievance_.note(board_.floor, record_.changes, news);
}

void Run::act() {
  waiter_.walk();
  if (waiter_.has_arrived()) {
    order_.outcome = Outcome::delivered;
  } else if (moment_.step >= options_.max_steps) {
    order_.outcome = Outcome::cut_off;
  }
}

void Run::appraise(const WayNews& news) {
  const double joy = waiter_.derive_pairs();
  agents_.begin_step();
  agents_.judge_way(news);
  agents_.judge_time(order_, joy);
  Feelings& feelings = record_.waiters.front().feelings;
  agents_.report(Role::waiter, feelings);
  waiter_.feel(feelings);
}

void Run::record_step() {
  record_.moment = moment_;
  record_.ends_round = order_.outcome.has_value();
  WaiterRecord& waiter = record_.waiters.front();
  waiter_.report(waiter);
  waiter.outcome = order_.outcome;
  agents_.report(waiter.raised);
  agents_.report(Role::customer, waiter.customer.feelings);
  waiter.customer.satisfaction = customer_.satisfaction(order_, waiter_.estimated());
  waiter.customer.face = face_of_customer(waiter.customer.feelings);
}

}  // namespace waiter
