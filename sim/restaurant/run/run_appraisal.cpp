// What the step means to each waiter, to those who see it, and to those who are told.

#include <algorithm>

#include "sim/restaurant/actors/actions.hpp"
#include "sim/restaurant/actors/policy.hpp"
#include "sim/restaurant/room/sight.hpp"
#include "sim/restaurant/run/run.hpp"

namespace waiter {
namespace {

double joy_in(const Affect::Derivations& derivations) {
  return appraisal::clamp_pair(derivations[appraisal::Pair::joy_frustration].raw);
}

}  // namespace

void Run::appraise() {
  agents_.begin_step();
  own_news_.clear();
  for (std::size_t i = 0; i < waiters_.size(); ++i) {
    if (waiters_[i].is_on_floor()) {
      appraise_errand(i);
    }
  }
  if (setup_->rules.is_social) {
    for (const Impression& impression : own_news_) {
      spread(impression);
    }
    for (const Incident& incident : incidents_) {
      spread({subject_of(incident), incident});
    }
    gossip(false);
    grapevine_.tidy(agents_, waiters_.size());
  }
}

void Run::feel_pairs(std::size_t waiter) {
  const WaiterRecord& record = record_.waiters[waiter];
  Affect& affect = states_[waiter].affect;
  if (const auto& order = waiters_[waiter].order(); order && order->elapsed > 0) {
    affect.feel(appraising_[waiter].derivations, record.feelings, waiters_[waiter]);
  } else {
    affect.rest(record.feelings);
  }
}

void Run::work_out_own_model(std::size_t waiter) {
  Waiter& one = waiters_[waiter];
  WaiterState& state = states_[waiter];
  WaiterRecord& record = report_waiter(waiter);
  if (record.activity) {
    state.mind.update_variables(record, board_.floor, one.route());
    state.mind.update_emotions(record);
  } else {
    state.mind.calm();
    state.mind.report_emotions(record);
  }
  state.affect.sum_up(record.feelings);
  state.affect.report(record);
  if (state.mind.update_costs(record, board_.floor, one.costs())) {
    one.avoid_costs(board_.floor);
  }
}

void Run::appraise_errand(std::size_t waiter) {
  const Waiter& appraising = waiters_[waiter];
  if (const auto of_clicks = beliefs(waiter).judge_way(appraising_[waiter].news)) {
    own_news_.push_back(*of_clicks);
  }
  appraise_help(waiter);
  note_causes(waiter);
  if (const Activity& activity = appraising.activity(); activity.action == Action::barge) {
    beliefs(waiter).blame_for_holding_up(*activity.other, moment_);
  }

  const appraisal::Situation& situation = appraising.situation();
  const auto& order = appraising.order();
  if (!order) {
    if (const Causes& causes = states_[waiter].causes; situation.closed || situation.reopened) {
      beliefs(waiter).react_to_way(situation.reopened,
                                   situation.reopened ? causes.of_gain : causes.of_setback);
    }
    return;
  }
  Affect::Derivations& derivations = appraising_[waiter].derivations;
  derivations = states_[waiter].affect.derive(appraising);
  // Unless the waiter has reframed, its built-in joy is the customer's too.
  const double customers_joy = situation.expected == order->expected
                                   ? joy_in(derivations)
                                   : Customer::time_to_spare(*order, situation);
  double waiters_joy = joy_in(derivations);
  if (const Mind& mind = appraising.settings().mind; !mind.has_built_in_pairs()) {
    WaiterRecord& record = report_waiter(waiter);
    record.derivations = derivations;
    apply_formulas(record);
    derivations = record.derivations;
    // Without the built-in beliefs it feels none of this, but colleagues still see a late delivery.
    waiters_joy = mind.text().built_in_beliefs ? joy_in(derivations) : waiters_joy;
  }
  const double desirability = beliefs(waiter).judge_time(*order, waiters_joy, customers_joy);
  if (order->outcome == Outcome::delivered) {
    own_news_.push_back(
        {waiter, {IncidentKinds::delivery, Role::colleague(waiter), std::nullopt, desirability}});
  }
}

void Run::note_causes(std::size_t waiter) {
  const Waiter& one = waiters_[waiter];
  const appraisal::Situation& s = one.situation();
  const Activity& activity = one.activity();
  Causes& causes = states_[waiter].causes;
  if (s.elapsed == 1) {
    causes = {};
  }

  if (s.closed || (s.planned > s.before && !s.reopened)) {
    causes.of_setback = who_changed_way(waiter, Operation::add);
  } else if (!s.blocked) {  // While the way is closed, no lesser setback takes the blame.
    if (activity.passage != Passage::free && activity.passage != Passage::squeezed_past) {
      causes.of_setback = Role::colleague(*activity.other);
    } else if (activity.action == Action::help || activity.action == Action::give_way) {
      causes.of_setback = Role::waiter;
    }
  }

  if (one.knowledge().cleared_own_way) {
    causes.of_gain = Role::waiter;
  } else if (s.reopened || s.planned < s.before) {
    causes.of_gain = who_changed_way(waiter, Operation::remove);
  }
}

// The open way is measured before and after the clicks. A way through blocks is not, so its change
// is put down to whoever made changes of that kind.
std::optional<Party> Run::who_changed_way(std::size_t waiter, Operation operation) const {
  const WayNews& news = appraising_[waiter].news;
  const auto acted = [&](Source source) {
    return std::ranges::any_of(record_.changes, [&](const Change& change) {
      return change.by == source && change.edit.operation == operation;
    });
  };
  const bool by_chance = acted(Source::script) || acted(Source::chance);
  const bool is_gain = operation == Operation::remove;

  if (is_gain ? news.clicks_help() : news.clicks_harm()) {
    return Role::user;
  }
  if (is_gain && news.at_first != news.before) {
    return appraising_[waiter].pusher;
  }
  if (acted(Source::staff)) {
    return Role::staff;
  }
  if (by_chance) {
    return std::nullopt;
  }
  if (acted(Source::user)) {
    return Role::user;
  }
  return is_gain ? appraising_[waiter].pusher : std::nullopt;
}

void Run::appraise_help(std::size_t waiter) {
  const std::optional<Request> request = waiters_[waiter].request();
  if (!request) {
    return;
  }
  if (request->age == 0) {
    beliefs(waiter).await_help();
  }
  const auto removal = std::ranges::find_if(record_.changes, [&](const Change& change) {
    return change.edit == Edit{Operation::remove, request->crate} &&
           (request->age > 0 || change.by == Source::waiter);
  });
  if (removal == record_.changes.end()) {
    if (request->age < time_to_answer || is_being_helped(waiter)) {
      return;
    }
    beliefs(waiter).get_no_help();
    waiters_[waiter].note(&Activity::went_unanswered);
  } else if (removal->by == Source::staff) {
    beliefs(waiter).get_help(Role::staff);
  } else if (removal->by == Source::user && !appraising_[waiter].news.clicks_help()) {
    beliefs(waiter).get_help(Role::user);
  } else if (removal->by == Source::user || removal->by == Source::waiter) {
    beliefs(waiter).get_help(std::nullopt);
  }
  if (removal != record_.changes.end() && removal->by != Source::script &&
      removal->by != Source::chance) {
    waiters_[waiter].note(&Activity::was_helped);
  }
  waiters_[waiter].withdraw_request();
}

// A customer has its own belief about how its order ends, and so is no witness of that.
void Run::spread(Impression of_subject) {
  Incident& incident = of_subject.incident;
  incident.moment = moment_;
  const Waiter& subject = waiters_[subject_of(incident)];
  const auto sees_it = [&](Cell cell) { return is_in_sight(board_.floor, cell, subject.cell()); };
  const bool ends_order =
      incident.kind == IncidentKinds::delivery || incident.kind == IncidentKinds::spill;

  witnesses_.clear();
  for (std::size_t i = 0; i < waiters_.size(); ++i) {
    if (waiters_[i].is_on_floor() && sees_it(waiters_[i].cell())) {
      witnesses_.push_back(agents_.member(i).id);
    }
  }
  for (std::size_t table = 0; table < sittings_.size(); ++table) {
    const bool is_concerned = ends_order && subject.order()->table == table;
    if (sittings_[table].is_seated() && !is_concerned && sees_it(board_.tables[table])) {
      witnesses_.push_back(agents_.customer_at(table));
    }
  }
  grapevine_.report(agents_, of_subject, witnesses_, record_.impressions);
}

void Run::gossip(bool everyone_meets) {
  const auto stand_side_by_side = [](const Waiter& a, const Waiter& b) {
    return a.is_on_floor() && b.is_on_floor() && manhattan(a.cell(), b.cell()) == 1;
  };
  for (std::size_t teller = 0; teller < waiters_.size(); ++teller) {
    for (std::size_t listener = 0; listener < waiters_.size(); ++listener) {
      if (teller != listener &&
          (everyone_meets || stand_side_by_side(waiters_[teller], waiters_[listener]))) {
        grapevine_.gossip(agents_, teller, listener, record_.impressions);
      }
    }
  }
}

}  // namespace waiter
