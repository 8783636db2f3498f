// Rounds, orders, and the course of a step.

#include "sim/restaurant/run/run.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "sim/restaurant/actors/actions.hpp"
#include "sim/restaurant/actors/traffic.hpp"
#include "sim/restaurant/run/changes.hpp"

namespace waiter {
namespace {

/// Recordings store the result, so it is part of their format. docs/files.md specifies it.
std::uint32_t with_move(std::uint32_t checksum, const WaiterRecord& waiter) {
  constexpr std::uint32_t fnv_prime = 16'777'619;
  const int action = waiter.activity ? 1 + static_cast<int>(waiter.activity->action) : 0;
  for (const int part : {waiter.position.row, waiter.position.column, action}) {
    checksum = (checksum ^ static_cast<std::uint32_t>(part + 1)) * fnv_prime;
  }
  return checksum;
}

}  // namespace

Run::Run(Scenario scenario, RunOptions options)
    : Run(std::make_shared<const Setup>(std::move(scenario)), options) {}

Run::Run(std::shared_ptr<const Setup> setup, RunOptions options)
    : setup_(std::move(setup)),
      options_(options),
      board_(scenario().board),

      agents_(scenario()),
      appraising_(board_.starts.size()) {
  for (std::size_t i = 0; i < board_.starts.size(); ++i) {
    const Mind& mind = settings(i).mind;
    waiters_.emplace_back(settings(i), board_.starts[i]);
    states_.push_back({MindState(mind, board_.floor), mind.has_own_model()});
    set_policy(i, {});
  }
  open_records();
  begin_round(1);
}

void Run::set_policy(std::size_t waiter, Policy policy) {
  const bool has_rules = !settings(waiter).mind.conditions().empty();
  states_[waiter].policy = !policy && has_rules ? follow_rules : std::move(policy);
}

const StepRecord& Run::step(std::span<const Click> clicks) {
  if (record_.waiters.empty()) {
    open_records();
  }
  record_.changes.clear();
  record_.impressions.clear();
  for (WaiterRecord& record : record_.waiters) {
    record.thought.clear();
    record.colleagues = {};
  }
  close_orders();
  if (round_is_over_) {
    begin_round(moment_.round + 1);
    return record_;
  }
  ++moment_.step;
  date_records();
  change(clicks);
  perceive();
  Traffic traffic(board_.floor, waiters_, options_.seed, moment_);
  decide(traffic);
  act(traffic);
  appraise();
  if (has_tables_left()) {
    take_orders();
  }
  record_step();
  return record_;
}

Run Run::checkpoint() const {
  Run copy = *this;
  copy.record_ = {};
  return copy;
}

Feelings Run::feelings_at_table(std::size_t table) const {
  return agents_.feelings_at(table, sittings_[table].waiter);
}

std::vector<Recollection> Run::memories_of(std::size_t waiter) const {
  return grapevine_.memories(agents_, waiter);
}

std::size_t Run::bytes_of_cells() const {
  std::size_t numbers = 0;
  for (const ScenarioSettings& own : setup_->settings.front()) {
    const auto& variables = own.mind.text().variables;
    numbers += static_cast<std::size_t>(
        std::ranges::count(variables, Variable::Kind::per_cell, &Variable::kind) +
        (own.mind.cost() != nullptr ? 1 : 0));
  }
  return board_.floor.size() * (sizeof(Tile) + numbers * sizeof(double));
}

// A mind reads the last step's feelings. A checkpoint has no record, so they are read again here.
void Run::open_records() {
  for (const ScenarioSettings& own : setup_->settings[regime_]) {
    WaiterRecord& record = record_.waiters.emplace_back();
    record.rules = setup_->rules;
    record.roster = setup_->roster;
    record.index = record_.waiters.size() - 1;
    record.personality = own.personality.value_or(appraisal::Personality{});
    record.mind = own.mind;
    record.formulas = own.formulas;
    record.odds = setup_->odds;
    report_feelings(record.index);
  }
}

void Run::date_records() {
  for (WaiterRecord& record : record_.waiters) {
    record.round = moment_.round;
    record.chance = random_for(Purpose::mind, record.index);
  }
}

std::size_t Run::next_regime() const {
  const auto count = static_cast<std::uint32_t>(setup_->settings.size());
  if (const auto rounds = settings().switch_every) {
    return static_cast<std::size_t>((moment_.round - 1) / *rounds) % count;
  }
  RandomStream stream = random_for(Purpose::regime);
  if (moment_.round == 1) {
    return stream.below(count);
  }
  const bool switches = stream.fraction() < settings().switch_chance;
  return switches ? (regime_ + 1 + stream.below(count - 1)) % count : regime_;
}

void Run::begin_round(int round) {
  moment_ = {round, 0};
  regime_ = next_regime();
  date_records();
  record_.changes = prepare_round(scenario(), round, board_);
  unseen_pushes_ = FloorNews::none;
  sittings_.clear();
  agents_.begin_round();
  gossip(true);
  for (std::size_t i = 0; i < waiters_.size(); ++i) {
    waiters_[i].begin_round(settings(i));
    states_[i].mind.calm();
    states_[i].face.begin_round();
    states_[i].grievance.begin_round(board_.floor, scenario().keeps_board());
  }
  take_orders();
  record_step();
}

void Run::close_orders() {
  for (std::size_t i = 0; i < waiters_.size(); ++i) {
    Waiter& waiter = waiters_[i];
    if (!waiter.order() || !waiter.order()->outcome) {
      continue;
    }
    waiter.close_order();
    beliefs(i).end_order();
    if (round_is_over_ || !has_tables_left()) {
      waiter.leave_floor();
    } else {
      waiter.head_back(setup_->to_starts[i],
                       find_route(board_.floor, waiter.cell(), board_.starts[i]));
      waiter.avoid_costs(board_.floor);
      states_[i].affect.rest(record_.waiters[i].feelings);
    }
  }
}

void Run::take_orders() {
  for (std::size_t i = 0; i < waiters_.size() && moment_.step < options_.max_steps; ++i) {
    Waiter& waiter = waiters_[i];
    if (!has_tables_left() || (moment_.step > 0 && !waiter.is_ready_for_an_order())) {
      continue;
    }
    const std::size_t table = sittings_.size();
    const double friendliness = settings().customer_friendliness.value_or(
        0.5 +
        RandomStream(options_.seed, {moment_.round, 0}, Purpose::friendliness, table).fraction());
    sittings_.push_back({{friendliness, settings().customer_patience}, i});
    const bool way_is_known = moment_.step == 0 && board_.floor == scenario().board.floor;
    waiter.take_order(table, setup_->to_tables[table],
                      way_is_known ? setup_->first_ways[i]
                                   : find_route(board_.floor, waiter.cell(), board_.tables[table]),
                      friendliness);
    waiter.avoid_costs(board_.floor);
    beliefs(i).begin_order(friendliness);
  }
  for (Waiter& waiter : waiters_) {
    if (!waiter.order() && !has_tables_left()) {
      waiter.leave_floor();
    }
  }
}

void Run::change(std::span<const Click> clicks) {
  std::array<Cell, Board::max_starts> occupied;
  std::size_t count = 0;
  for (std::size_t i = 0; i < waiters_.size(); ++i) {
    if (Waiter& waiter = waiters_[i]; waiter.is_on_floor()) {
      waiter.begin_step();
      occupied[count++] = waiter.cell();
      const auto length = waiter.plan().effort_of(waiter.plan().way(), board_.floor);
      appraising_[i].news = {length, length, length, length};
      appraising_[i].pusher = last_pusher_;
    }
  }
  BoardChanger changer{board_, std::span(occupied).first(count), record_.changes};
  const auto measure_ways = [&](std::optional<int> WayNews::*length, FloorNews news) {
    for (std::size_t i = 0; i < waiters_.size(); ++i) {
      if (waiters_[i].is_on_floor()) {
        const Plan& plan = waiters_[i].plan();
        appraising_[i].news.*length =
            plan.effort_of(plan.way_after(board_.floor, news), board_.floor);
      }
    }
  };
  if (unseen_pushes_ != FloorNews::none) {
    measure_ways(&WayNews::before, unseen_pushes_);
  }
  changer.apply_clicks(clicks, moment_);
  changer.apply_events(scenario().events, moment_, Source::user);
  if (const FloorNews news = std::max(unseen_pushes_, news_in(record_.changes));
      news != FloorNews::none) {
    measure_ways(&WayNews::after_clicks, news);
  }

  changer.apply_events(scenario().events, moment_, Source::script);
  changer.apply_chance(Operation::add, settings().chance_add, random_for(Purpose::add_block));
  changer.apply_chance(Operation::remove, settings().chance_remove,
                       random_for(Purpose::remove_block));
  for (std::size_t i = 0; i < waiters_.size(); ++i) {
    if (const auto& request = waiters_[i].request();
        request && request->age <= time_to_answer &&
        random_for(Purpose::help, i).fraction() < settings().help_chance) {
      changer.apply({{Operation::remove, request->crate}, Source::staff});
    }
  }
}

void Run::perceive() {
  const FloorNews floor_news =
      std::max(std::exchange(unseen_pushes_, FloorNews::none), news_in(record_.changes));
  for (std::size_t i = 0; i < waiters_.size(); ++i) {
    if (Waiter& waiter = waiters_[i]; waiter.is_on_floor()) {
      WayNews& news = appraising_[i].news;
      waiter.perceive(board_.floor, floor_news);
      news.after_all = waiter.plan().effort_of(waiter.plan().way(), board_.floor);
      news.clicks_undo_own_harm = states_[i].grievance.note(board_.floor, record_.changes, news);
      if (const auto& favour = waiter.favour()) {
        const auto& request = waiters_[favour->colleague].request();
        if (!request || request->crate != favour->crate) {
          waiter.drop_favour();
        }
      }
    }
  }
}

void Run::record_step() {
  const auto is_open = [](const Sitting& sitting) { return !sitting.outcome; };
  round_is_over_ = moment_.step >= options_.max_steps ||
                   (!has_tables_left() && std::ranges::none_of(sittings_, is_open));
  record_.moment = moment_;
  record_.ends_round = round_is_over_;
  if (!scenario().regimes.empty()) {
    record_.regime = scenario().regimes[regime_].name;
  }
  for (std::size_t i = 0; i < waiters_.size(); ++i) {
    WaiterRecord& record = record_.waiters[i];
    record.raised.swap(agents_.member(i).raised);
    report_feelings(i);
    feel_pairs(i);
    if (states_[i].has_own_model) {
      work_out_own_model(i);
    }
    moves_checksum_ = with_move(moves_checksum_, report_waiter(i));
    WaiterState& state = states_[i];
    if (record.outcome) {
      ++(record.delivered() ? state.tally.served : state.tally.lost);
    }
    record.tally = state.tally;
    record.causes = record.just_started() ? Causes{} : state.causes;
    state.face.update(record, scenario().settings.decay_factor);
    agents_.report_customer(i, record.customer.feelings);
    const auto& order = waiters_[i].order();
    record.customer.satisfaction =
        order ? sittings_[order->table].customer.satisfaction(*order, record.situation.estimated)
              : 0;
  }
}

WaiterRecord& Run::report_waiter(std::size_t waiter) {
  WaiterRecord& record = record_.waiters[waiter];
  waiters_[waiter].report(record);
  states_[waiter].affect.report(record);
  if (states_[waiter].has_own_model) {
    states_[waiter].mind.report_variables(record, board_.floor);
  }
  return record;
}

void Run::report_feelings(std::size_t waiter) {
  WaiterRecord& record = record_.waiters[waiter];
  agents_.report_waiter(waiter, record.feelings);
  if (states_[waiter].has_own_model) {
    states_[waiter].mind.report_emotions(record);
  }
}

}  // namespace waiter
