#pragma once

#include <optional>

#include "sim/restaurant/actors/grievance.hpp"
#include "sim/restaurant/actors/occ_agents.hpp"
#include "sim/restaurant/mind/order.hpp"

namespace waiter {

/// How likely a waiter takes a timely delivery to be, at this joy, until its time has run out.
double chance_of_timely_delivery(double joy);

/// Gives one waiter and its customer their beliefs about its errand. Colleagues learn of it only
/// through incidents.
class Beliefs {
 public:
  Beliefs(OccAgents& agents, std::size_t waiter)
      : agents_(agents), member_(agents.member(waiter)), waiter_(waiter) {}

  /// Seats a new customer.
  void begin_order(double friendliness);
  void end_order() { member_.customer.reset(); }

  /// Returns the waiter's impression of the user's clicks, if they changed its way.
  std::optional<Impression> judge_way(const WayNews& news);

  /// With no order the pairs are at rest, so a way that closes or opens is felt as a reaction.
  void react_to_way(bool opened, std::optional<Party> cause);

  /// One who barges is angry with whoever held it up. No one else takes that view, and no liking
  /// moves.
  void blame_for_holding_up(std::size_t other, Moment moment);

  /// A joy is the share of time to spare, -1..1, as each of the two sees it. Returns the
  /// desirability of the waiter's belief.
  double judge_time(const Order& order, double waiters_joy, double customers_joy);

  void await_help();

  /// `helper` may be nothing, if it is thanked for the same deed elsewhere.
  void get_help(std::optional<Party> helper);
  void get_no_help();

 private:
  // These return the desirability.
  double believe_of_way(double change, std::optional<Party> cause);
  double judge_time(GoalKey goal, const Order& order, double joy, std::optional<Party> cause);
  double expect(GoalKey goal, double joy);
  double suffer(GoalKey goal, double joy);
  double settle(GoalKey goal, double joy, std::optional<Party> cause);
  double believe(GoalKey goal, double change, std::optional<Party> cause);

  void set_likelihood(GoalKey goal, double likelihood);

  appraisal::Engine& engine() { return agents_.engine(); }
  appraisal::AgentId id(Party role) const { return agents_.id(role, waiter_); }
  appraisal::GoalId id(GoalKey goal) const { return agents_.id(goal); }
  appraisal::AgentId owner(GoalKey goal) const { return id(facts_of(goal).owner); }
  double& likelihood(GoalKey goal) { return member_.likelihoods[static_cast<std::size_t>(goal)]; }

  OccAgents& agents_;
  OccAgents::Member& member_;
  std::size_t waiter_;
};

}  // namespace waiter
