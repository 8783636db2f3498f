#include "sim/restaurant/actors/beliefs.hpp"

#include <algorithm>
#include <cmath>

namespace waiter {
namespace {

constexpr double even_odds = 0.5;

/// The furthest that news moves a likelihood from even odds: only the delivery settles a goal.
constexpr double strongest_news = 0.45;

/// The share of strongest_news that even the smallest change in the way's length brings.
constexpr double slightest_news = 0.2;

/// The likelihood that an overdue goal is felt to lose at each step, at full frustration.
constexpr double overdue_ache = 0.05;

/// The share of a favour's liking that undoing one's own harm wins back.
constexpr double amends_share = 0.5;

constexpr double anger_of_a_barge = 0.15;

constexpr double friendliest = 1.5;

double news_about_way(std::optional<int> before, std::optional<int> after) {
  if (!before || !after) {
    return after ? strongest_news : -strongest_news;
  }
  const double share = std::abs(*after - *before) / static_cast<double>(std::max(*after, *before));
  return std::copysign(strongest_news * std::lerp(slightest_news, 1.0, share), *before - *after);
}

}  // namespace

double chance_of_timely_delivery(double joy) {
  return even_odds + strongest_news * joy;
}

void Beliefs::begin_order(double friendliness) {
  member_.customer = agents_.seat_customer();
  engine().remove_goal(id(Role::waiter), id(Goals::be_helped));
  engine().set_liking(id(Role::waiter), id(Role::customer), friendliness / friendliest);
  for (const GoalKey goal : {Goals::clear_way, Goals::timely_delivery, Goals::served_in_time}) {
    engine().add_goal(owner(goal), id(goal));
    set_likelihood(goal, even_odds);
  }
}

std::optional<Impression> Beliefs::judge_way(const WayNews& news) {
  std::optional<Impression> impression;
  if (news.at_first != news.before) {
    believe_of_way(news_about_way(news.at_first, news.before), std::nullopt);
  }
  if (news.before != news.after_clicks) {
    const double change = news_about_way(news.before, news.after_clicks);
    const float liking = *engine().liking(id(Role::waiter), id(Role::user));
    const double desirability = believe_of_way(change, Role::user);
    if (change > 0 && news.clicks_undo_own_harm) {
      const float as_for_a_favour = *engine().liking(id(Role::waiter), id(Role::user));
      engine().set_liking(id(Role::waiter), id(Role::user),
                          std::lerp(double{liking}, double{as_for_a_favour}, amends_share));
    }
    const auto kind = change > 0 ? IncidentKinds::way_cleared : IncidentKinds::way_hindered;
    impression = {.waiter = waiter_,
                  .incident = {kind, Role::colleague(waiter_), Role::user, desirability},
                  .liking_change = *engine().liking(id(Role::waiter), id(Role::user)) - liking};
  }
  if (news.after_clicks != news.after_all) {
    believe_of_way(news_about_way(news.after_clicks, news.after_all), std::nullopt);
  }
  return impression;
}

void Beliefs::react_to_way(bool opened, std::optional<Party> cause) {
  engine().feel(member_.id,
                opened ? appraisal::Emotion::relief : appraisal::Emotion::disappointment,
                facts_of(Goals::clear_way).utility * strongest_news, {}, agents_.records());
  agents_.file_records(waiter_, Goals::clear_way);
  RaisedEmotion& raised = member_.raised.back();
  raised.delta = opened ? strongest_news : -strongest_news;
  raised.cause = cause;
}

void Beliefs::blame_for_holding_up(std::size_t other, Moment moment) {
  const appraisal::AgentId blamed = agents_.member(other).id;
  if (!engine().liking(member_.id, blamed)) {
    engine().set_liking(member_.id, blamed, 0);  // An emotion toward someone needs a relation.
  }
  engine().feel(member_.id, appraisal::Emotion::anger, anger_of_a_barge, blamed, agents_.records());

  Incident incident = incident_of(IncidentKinds::held_up, waiter_, other);
  incident.moment = moment;
  agents_.file_records(incident);
  member_.raised.back().cause = incident.cause;
}

// Each change is judged from even odds, so that the tenth kindness counts as much as the first.
double Beliefs::believe_of_way(double change, std::optional<Party> cause) {
  set_likelihood(Goals::clear_way, even_odds);
  return believe(Goals::clear_way, change, cause);
}

double Beliefs::judge_time(const Order& order, double waiters_joy, double customers_joy) {
  const double desirability = judge_time(Goals::timely_delivery, order, waiters_joy, std::nullopt);
  judge_time(Goals::served_in_time, order, customers_joy, Role::waiter);
  return desirability;
}

double Beliefs::judge_time(GoalKey goal, const Order& order, double joy,
                           std::optional<Party> cause) {
  if (order.has_failed()) {
    return settle(goal, -1, cause);
  }
  if (order.outcome != Outcome::delivered) {
    return order.is_overdue() ? suffer(goal, joy) : expect(goal, joy);
  }
  if (order.is_overdue() && joy >= 0) {
    set_likelihood(goal, 0);  // Reframing cannot make it timely.
    return 0;
  }
  return settle(goal, joy, cause);
}

void Beliefs::await_help() {
  member_.has_asked = true;
  engine().add_goal(id(Role::waiter), id(Goals::be_helped));
  set_likelihood(Goals::be_helped, even_odds);
}

void Beliefs::get_help(std::optional<Party> helper) {
  believe(Goals::be_helped, even_odds, helper);
}

void Beliefs::get_no_help() {
  believe(Goals::be_helped, -even_odds, std::nullopt);
}

// The goal has failed, and stays at 0. The loss is appraised once, and overdue_ache at each step.
double Beliefs::suffer(GoalKey goal, double joy) {
  const double loss = std::max(likelihood(goal), -overdue_ache * joy);
  set_likelihood(goal, loss);
  return believe(goal, -loss, std::nullopt);
}

double Beliefs::expect(GoalKey goal, double joy) {
  return believe(goal, chance_of_timely_delivery(joy) - likelihood(goal), std::nullopt);
}

// The likelihood is first set `joy` away from the outcome, so that the final emotion is as strong
// as the delivery was early or late, even if that was foreseen.
double Beliefs::settle(GoalKey goal, double joy, std::optional<Party> cause) {
  const double outcome = joy >= 0 ? 1 : 0;
  set_likelihood(goal, outcome - joy);
  return believe(goal, joy, cause);
}

void Beliefs::set_likelihood(GoalKey goal, double likelihood) {
  engine().set_likelihood(owner(goal), id(goal), likelihood);
  this->likelihood(goal) = likelihood;
}

// The waiter is the only onlooker, of its customer.
double Beliefs::believe(GoalKey goal, double change, std::optional<Party> cause) {
  const appraisal::AgentId holder = owner(goal);
  const std::span onlookers(&member_.id, holder == member_.id ? 0 : 1);
  engine().appraise_witnessed(holder,
                              {.cause = cause ? std::optional(id(*cause)) : std::nullopt,
                               .incremental = true,
                               .effect = {id(goal), change}},
                              onlookers, agents_.records());
  agents_.file_records(waiter_, goal);
  likelihood(goal) = *engine().likelihood(holder, id(goal));
  return facts_of(goal).utility * change;
}

}  // namespace waiter
