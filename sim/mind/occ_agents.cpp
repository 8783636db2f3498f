#include "sim/mind/occ_agents.hpp"

#include <algorithm>
#include <cmath>

namespace waiter {
namespace {

using appraisal::AgentId;

constexpr double even_odds = 0.5;

/// The furthest that news moves a likelihood from even odds: only the delivery settles a goal.
constexpr double strongest_news = 0.45;

/// The share of that which any change in the way's length has, however small.
constexpr double slightest_news = 0.2;

/// The likelihood that an overdue goal is felt to lose at each step, at full frustration.
constexpr double overdue_ache = 0.05;

/// The share of a favour's liking that undoing one's own harm wins back.
constexpr double amends_share = 0.5;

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

OccAgents::OccAgents(const Settings& settings)
    : engine_({.decay_factor = settings.decay_factor,
               .relations = appraisal::Relations::additive,
               .pad = settings.pad,
               .mood_half_life = mood_half_life}) {
  std::ranges::transform(all_roles, agents_.begin(),
                         [&](Role role) { return engine_.create_agent(name(role)); });
  std::ranges::transform(goal_table, goals_.begin(), [&](const GoalFacts& goal) {
    return engine_.create_goal({.name = std::string(goal.key),
                                .utility = goal.utility,
                                .kind = appraisal::GoalKind::maintenance});
  });
  engine_.set_liking(id(Role::waiter), id(Role::user), 0);
  if (settings.personality) {
    engine_.set_temperament(id(Role::waiter), temperament_of(*settings.personality));
  }
}

void OccAgents::begin_order(double friendliness) {
  AgentId& customer = agents_[static_cast<std::size_t>(Role::customer)];
  engine_.remove_agent(customer);
  customer = engine_.create_agent(name(Role::customer));
  engine_.remove_goal(id(Role::waiter), id(Goal::be_helped));
  engine_.calm(id(Role::waiter));
  engine_.set_liking(id(Role::waiter), customer, friendliness / friendliest);
  for (const Goal goal : {Goal::clear_way, Goal::timely_delivery, Goal::served_in_time}) {
    engine_.add_goal(owner(goal), id(goal));
    set_likelihood(goal, even_odds);
  }
  raised_.clear();
}

void OccAgents::begin_step() {
  raised_.clear();
  engine_.decay(std::chrono::seconds(1));
}

void OccAgents::judge_way(const WayNews& news) {
  if (news.before != news.after_clicks) {
    const double change = news_about_way(news.before, news.after_clicks);
    const double liking = *engine_.liking(id(Role::waiter), id(Role::user));
    believe_of_way(change, Role::user);
    if (change > 0 && news.clicks_undo_own_harm) {
      const double won_back = amends_share * facts_of(Goal::clear_way).utility * change;
      engine_.set_liking(id(Role::waiter), id(Role::user), std::min(liking + won_back, 1.0));
    }
  }
  if (news.after_clicks != news.after_all) {
    believe_of_way(news_about_way(news.after_clicks, news.after_all), std::nullopt);
  }
}

// Each change is judged from even odds, so that the tenth kindness counts as much as the first.
void OccAgents::believe_of_way(double change, std::optional<Role> cause) {
  set_likelihood(Goal::clear_way, even_odds);
  believe(Goal::clear_way, change, cause);
}

void OccAgents::judge_time(const Order& order, double waiters_joy, double customers_joy) {
  judge_time(Goal::timely_delivery, order, waiters_joy, std::nullopt);
  judge_time(Goal::served_in_time, order, customers_joy, Role::waiter);
}

void OccAgents::judge_time(Goal goal, const Order& order, double joy, std::optional<Role> cause) {
  if (order.has_failed()) {
    settle(goal, -1, cause);
  } else if (order.outcome == Outcome::delivered && order.is_overdue() && joy >= 0) {
    set_likelihood(goal, 0);  // No view of the waiter's own makes it timely.
  } else if (order.outcome == Outcome::delivered) {
    settle(goal, joy, cause);
  } else if (order.is_overdue()) {
    suffer(goal, joy);
  } else {
    expect(goal, joy);
  }
}

void OccAgents::await_help() {
  has_asked_ = true;
  engine_.add_goal(id(Role::waiter), id(Goal::be_helped));
  set_likelihood(Goal::be_helped, even_odds);
}

void OccAgents::get_help(std::optional<Role> helper) {
  believe(Goal::be_helped, even_odds, helper);
}

void OccAgents::get_no_help() {
  believe(Goal::be_helped, -even_odds, std::nullopt);
}

// The goal has failed, and stays at 0. Its loss is felt once, and then an ache at every step.
void OccAgents::suffer(Goal goal, double joy) {
  const double loss = std::max(likelihood(goal), -overdue_ache * joy);
  set_likelihood(goal, loss);
  believe(goal, -loss, std::nullopt);
}

void OccAgents::expect(Goal goal, double joy) {
  const double so_far = likelihood(goal);
  believe(goal, even_odds + strongest_news * joy - so_far, std::nullopt);
}

// The goal starts `joy` short of its outcome, so that the verdict is as strong as the delivery was
// early or late, even if that had long been plain.
void OccAgents::settle(Goal goal, double joy, std::optional<Role> cause) {
  const double outcome = joy >= 0 ? 1 : 0;
  set_likelihood(goal, outcome - joy);
  believe(goal, joy, cause);
}

void OccAgents::set_likelihood(Goal goal, double likelihood) {
  engine_.set_likelihood(owner(goal), id(goal), likelihood);
  likelihoods_[static_cast<std::size_t>(goal)] = likelihood;
}

void OccAgents::believe(Goal goal, double change, std::optional<Role> cause) {
  const appraisal::Effect effect{id(goal), change};
  engine_.appraise(owner(goal),
                   {.cause = cause ? std::optional(id(*cause)) : std::nullopt,
                    .affects = {&effect, 1},
                    .incremental = true},
                   &raised_);
  likelihoods_[static_cast<std::size_t>(goal)] = *engine_.likelihood(owner(goal), id(goal));
}

void OccAgents::report(Role role, Feelings& feelings) const {
  const AgentId agent = id(role);
  feelings.emotions = engine_.emotions(agent);
  feelings.relations.clear();
  const auto add_relation = [&](Role other) {
    if (const auto liking = engine_.liking(agent, id(other))) {
      feelings.relations.push_back({other, *liking, engine_.emotions_toward(agent, id(other))});
    }
  };
  feelings.goals.clear();
  const auto add_goal = [&](Goal goal) { feelings.goals.push_back({goal, likelihood(goal)}); };
  if (role == Role::customer) {
    add_relation(Role::waiter);
    add_goal(Goal::served_in_time);
  } else {
    add_relation(Role::customer);
    add_relation(Role::user);
    add_goal(Goal::clear_way);
    add_goal(Goal::timely_delivery);
    if (has_asked_) {
      add_relation(Role::staff);
      if (engine_.owns(agent, id(Goal::be_helped))) {
        add_goal(Goal::be_helped);
      }
    }
    feelings.temperament = engine_.temperament(agent);
    feelings.mood = feelings.temperament ? engine_.mood(agent) : std::nullopt;
  }
  feelings.aggregator = engine_.settings().pad;
}

void OccAgents::report(std::vector<RaisedEmotion>& raised) const {
  raised.clear();
  for (const appraisal::Appraisal& one : raised_) {
    const auto goal = static_cast<Goal>(std::ranges::find(goals_, one.goal) - goals_.begin());
    raised.push_back({*role_of(one.agent), one.emotion, goal, role_of(one.cause),
                      role_of(one.toward), one.intensity, static_cast<float>(one.delta)});
  }
}

std::optional<Role> OccAgents::role_of(std::optional<AgentId> agent) const {
  if (!agent) {
    return std::nullopt;
  }
  std::size_t role = 0;
  while (agents_[role] != *agent) {
    ++role;
  }
  return static_cast<Role>(role);
}

}  // namespace waiter
