#include "sim/run/company.hpp"

#include <algorithm>
#include <cmath>

namespace waiter {
namespace {

using appraisal::AgentId;

constexpr std::array<double, all_wishes.size()> utilities{0.8, 0.6, 0.8};

constexpr double even_odds = 0.5;

/// The furthest that news moves a likelihood from even odds: only the delivery settles a goal.
constexpr double strongest_news = 0.45;

/// The share of that which any change in the way's length has, however small.
constexpr double slightest_news = 0.2;

constexpr double friendliest = 1.5;

/// A step is a second, so this is about three rounds in a small room.
constexpr std::chrono::seconds mood_half_life{60};

double news_about_way(std::optional<int> before, std::optional<int> after) {
  if (!before || !after) {
    return after ? strongest_news : -strongest_news;
  }
  const double share = std::abs(*after - *before) / static_cast<double>(std::max(*after, *before));
  return std::copysign(strongest_news * std::lerp(slightest_news, 1.0, share), *before - *after);
}

}  // namespace

Company::Company(const Settings& settings)
    : engine_({.decay_factor = settings.decay_factor,
               .relations = appraisal::Relations::additive,
               .pad = settings.pad,
               .mood_half_life = mood_half_life}),
      waiter_(engine_.create_agent(name(Role::waiter))),
      customer_(engine_.create_agent(name(Role::customer))),
      user_(engine_.create_agent(name(Role::user))) {
  for (std::size_t i = 0; i < goals_.size(); ++i) {
    goals_[i] = engine_.create_goal({.name = std::string(name(all_wishes[i])),
                                     .utility = utilities[i],
                                     .kind = appraisal::GoalKind::maintenance});
  }
  engine_.set_liking(waiter_, user_, 0);
  if (settings.personality) {
    engine_.set_temperament(waiter_, temperament_of(*settings.personality));
  }
}

void Company::begin_round(double friendliness) {
  engine_.remove_agent(customer_);
  customer_ = engine_.create_agent(name(Role::customer));
  engine_.calm(waiter_);
  engine_.set_liking(waiter_, customer_, friendliness / friendliest);
  for (const Wish wish : all_wishes) {
    engine_.add_goal(owner(wish), goal(wish));
    engine_.set_likelihood(owner(wish), goal(wish), even_odds);
  }
  raised_.clear();
}

void Company::hear(const News& news) {
  raised_.clear();
  engine_.decay(std::chrono::seconds(1));
  judge_way(news.way_before, news.way_after_clicks, user_);
  judge_way(news.way_after_clicks, news.way_after_all, std::nullopt);
  if (news.delivered) {
    settle(Wish::timely_delivery, news.joy, std::nullopt);
    settle(Wish::served_in_time, news.joy, waiter_);
  } else {
    expect(Wish::timely_delivery, news.joy);
    expect(Wish::served_in_time, news.joy);
  }
}

// Each change is judged from even odds, so that the tenth kindness counts as much as the first.
void Company::judge_way(std::optional<int> before, std::optional<int> after,
                        std::optional<AgentId> cause) {
  if (before != after) {
    engine_.set_likelihood(waiter_, goal(Wish::clear_way), even_odds);
    believe(Wish::clear_way, news_about_way(before, after), cause);
  }
}

void Company::expect(Wish wish, double joy) {
  const double so_far = *engine_.likelihood(owner(wish), goal(wish));
  believe(wish, even_odds + strongest_news * joy - so_far, std::nullopt);
}

// The goal starts `joy` short of its outcome, so that the verdict is as strong as the delivery was
// early or late, even if that had long been plain.
void Company::settle(Wish wish, double joy, std::optional<AgentId> cause) {
  const double outcome = joy >= 0 ? 1 : 0;
  engine_.set_likelihood(owner(wish), goal(wish), outcome - joy);
  believe(wish, joy, cause);
}

void Company::believe(Wish wish, double change, std::optional<AgentId> cause) {
  const appraisal::Effect effect{goal(wish), change};
  engine_.appraise(owner(wish), {.cause = cause, .affects = {&effect, 1}, .incremental = true},
                   &raised_);
}

void Company::describe(Feelings& feelings) const {
  feelings.waiter = engine_.emotions(waiter_);
  feelings.customer = engine_.emotions(customer_);
  feelings.waiter_for_customer = *regard(waiter_, customer_);
  feelings.waiter_for_user = *regard(waiter_, user_);
  feelings.customer_for_waiter = regard(customer_, waiter_);
  feelings.mood = engine_.mood(waiter_);
  feelings.temperament = engine_.temperament(waiter_);
  feelings.aggregator = engine_.settings().pad;
  for (std::size_t i = 0; i < goals_.size(); ++i) {
    feelings.likelihoods[i] = *engine_.likelihood(owner(all_wishes[i]), goals_[i]);
  }
  feelings.raised.clear();
  for (const appraisal::Appraisal& raised : raised_) {
    const auto wish = static_cast<Wish>(std::ranges::find(goals_, raised.goal) - goals_.begin());
    feelings.raised.push_back({*role_of(raised.agent), raised.emotion, wish, role_of(raised.cause),
                               role_of(raised.toward), raised.intensity,
                               static_cast<float>(raised.delta)});
  }
}

AgentId Company::owner(Wish wish) const {
  return owner_of(wish) == Role::waiter ? waiter_ : customer_;
}

std::optional<Role> Company::role_of(std::optional<AgentId> agent) const {
  if (!agent) {
    return std::nullopt;
  }
  if (agent == waiter_) {
    return Role::waiter;
  }
  return agent == customer_ ? Role::customer : Role::user;
}

std::optional<Regard> Company::regard(AgentId from, AgentId to) const {
  const auto liking = engine_.liking(from, to);
  return liking ? std::optional(Regard{*liking, engine_.emotions_toward(from, to)}) : std::nullopt;
}

}  // namespace waiter
