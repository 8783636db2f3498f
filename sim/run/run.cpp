#include "sim/run/run.hpp"

#include <algorithm>
#include <utility>

#include "sim/mind/thinking.hpp"
#include "sim/run/changes.hpp"

namespace waiter {
namespace {

/// How long staff may answer a request, in steps.
constexpr int time_to_help = 5;

double joy_in(const Affect::Derivations& derivations) {
  return appraisal::clamp_pair(derivations[appraisal::Pair::joy_frustration].raw);
}

}  // namespace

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
  // A mind reads the feelings of the step before, which a checkpoint has to ask for again.
  if (record_.waiters.empty()) {
    agents_.report(Role::waiter, record_.waiters.emplace_back().feelings);
  }
  record_.changes.clear();
  record_.waiters.front().thought.clear();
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
  decide();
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
  const Settings& settings = scenario_->settings;
  moment_ = {round, 0};
  customer_ = {
      settings.customer_friendliness.value_or(0.5 + luck(Purpose::friendliness).fraction()),
      settings.customer_patience};
  order_ = waiter_.take_order(board_.floor, board_.floor == scenario_->board.floor, customer_);
  affect_ = {};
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
  news.before = waiter_.plan().way().length();
  news.after_clicks = changer.made.empty()
                          ? news.before
                          : waiter_.plan().way_after(board_.floor, changer.made).length();

  changer.apply_events(scenario_->events, moment_.step, Source::script);
  changer.apply_chance(Operation::add, settings.chance_add, luck(Purpose::add_block));
  changer.apply_chance(Operation::remove, settings.chance_remove, luck(Purpose::remove_block));
  if (const auto& request = waiter_.request();
      request && luck(Purpose::help).fraction() < settings.help_chance) {
    changer.apply({{Operation::remove, request->crate}, Source::staff});
  }
  return news;
}

void Run::perceive(WayNews& news) {
  waiter_.perceive(board_.floor, record_.changes, order_);
  news.after_all = waiter_.plan().way().length();
  news.clicks_undo_own_harm = grievance_.note(board_.floor, record_.changes, news);
}

void Run::decide() {
  const std::vector<Rule>& rules = scenario_->settings.mind.text().coping;
  std::optional<Deed> deed = waiter_.commitment();
  if (!deed && !rules.empty()) {
    const auto is_possible = [&](Action action) { return waiter_.can(action, board_.floor); };
    if (const auto rule = choose_rule(report_waiter(), is_possible)) {
      deed = {rules[*rule].action, rule};
    }
  }
  waiter_.decide(deed.value_or(Deed{}), board_.floor);
}

void Run::act() {
  if (waiter_.deed().action == Action::give_up) {
    order_.outcome = Outcome::gave_up;
  } else if (waiter_.takes_a_risk() &&
             luck(Purpose::spill).fraction() < scenario_->settings.spill_chance) {
    order_.outcome = Outcome::spilled;
  } else if (customer_.walks_out(order_)) {
    order_.outcome = Outcome::walked_out;
  }
  if (const auto removal = waiter_.act(board_.floor, order_.has_failed())) {
    record_.changes.push_back(*removal);
    grievance_.note_push(board_.floor, removal->edit.cell, waiter_.plan().way().is_open());
  }
  if (waiter_.plan().has_arrived()) {
    order_.outcome = Outcome::delivered;
  } else if (!order_.outcome && moment_.step >= options_.max_steps) {
    order_.outcome = Outcome::cut_off;
  }
}

void Run::appraise(const WayNews& news) {
  const Settings& settings = scenario_->settings;
  affect_.begin_step();
  Affect::Derivations derivations = derive_pairs(waiter_.situation(), settings.formulas);
  // Unless the waiter has reframed, its built-in joy is the customer's too.
  const double customers_joy = waiter_.situation().expected == order_.expected
                                   ? joy_in(derivations)
                                   : Customer::time_to_spare(order_, waiter_.situation());
  if (settings.mind.has_formulas()) {
    WaiterRecord& record = report_waiter();
    record.derivations = derivations;
    apply_formulas(record);
    derivations = record.derivations;
  }

  agents_.begin_step();
  agents_.judge_way(news);
  appraise_help(news);
  agents_.judge_time(order_, joy_in(derivations), customers_joy);
  Feelings& feelings = record_.waiters.front().feelings;
  agents_.report(Role::waiter, feelings);
  affect_.feel(derivations, feelings, order_);
}

void Run::appraise_help(const WayNews& news) {
  const std::optional<Request> request = waiter_.request();
  if (!request) {
    return;
  }
  if (request->step == order_.elapsed) {
    agents_.await_help();
    return;
  }
  const auto removal =
      std::ranges::find(record_.changes, Edit{Operation::remove, request->crate}, &Change::edit);
  if (removal == record_.changes.end()) {
    if (order_.elapsed < request->step + time_to_help) {
      return;
    }
    agents_.get_no_help();
  } else if (removal->by == Source::staff) {
    agents_.get_help(Role::staff);
  } else if (removal->by == Source::user) {
    agents_.get_help(news.clicks_help() ? std::nullopt : std::optional(Role::user));
  }
  waiter_.withdraw_request();
}

void Run::record_step() {
  record_.moment = moment_;
  record_.ends_round = order_.outcome.has_value();
  WaiterRecord& waiter = report_waiter();
  waiter.outcome = order_.outcome;
  agents_.report(waiter.raised);
  agents_.report(Role::customer, waiter.customer.feelings);
  waiter.customer.satisfaction = customer_.satisfaction(order_, waiter.situation.estimated);
}

WaiterRecord& Run::report_waiter() {
  WaiterRecord& record = record_.waiters.front();
  waiter_.report(record);
  affect_.report(record);
  return record;
}

}  // namespace waiter
