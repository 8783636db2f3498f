#pragma once

#include <array>
#include <optional>
#include <vector>

#include "appraisal/engine.hpp"
#include "sim/actors/order.hpp"
#include "sim/mind/grievance.hpp"
#include "sim/report/feelings.hpp"
#include "sim/scenario/settings.hpp"

namespace waiter {

/// The waiter, the customer, the user and the staff as agents of the OCC engine.
class OccAgents {
 public:
  explicit OccAgents(const Settings& settings);

  /// A fresh customer, and a waiter at rest who still knows what it thinks of the user.
  void begin_order(double friendliness);

  /// One second of decay. The step's beliefs follow.
  void begin_step();

  void judge_way(const WayNews& news);

  /// A joy is the share of time to spare, -1..1, as each of the two sees it.
  void judge_time(const Order& order, double waiters_joy, double customers_joy);

  void await_help();

  /// `helper` may be nothing, if it has been thanked for the same deed already.
  void get_help(std::optional<Role> helper);
  void get_no_help();

  /// These fill their argument in place, to reuse its memory.
  void report(Role role, Feelings& feelings) const;
  void report(std::vector<RaisedEmotion>& raised) const;

 private:
  void believe_of_way(double change, std::optional<Role> cause);
  void judge_time(Goal goal, const Order& order, double joy, std::optional<Role> cause);
  void expect(Goal goal, double joy);
  void suffer(Goal goal, double joy);
  void settle(Goal goal, double joy, std::optional<Role> cause);
  void set_likelihood(Goal goal, double likelihood);
  void believe(Goal goal, double change, std::optional<Role> cause);

  appraisal::AgentId id(Role role) const { return agents_.at(static_cast<std::size_t>(role)); }
  appraisal::GoalId id(Goal goal) const { return goals_.at(static_cast<std::size_t>(goal)); }
  double likelihood(Goal goal) const { return likelihoods_[static_cast<std::size_t>(goal)]; }
  appraisal::AgentId owner(Goal goal) const { return id(facts_of(goal).owner); }
  std::optional<Role> role_of(std::optional<appraisal::AgentId> agent) const;

  appraisal::Engine engine_;
  std::array<appraisal::AgentId, all_roles.size()> agents_{};
  std::array<appraisal::GoalId, goal_table.size()> goals_{};
  std::array<double, goal_table.size()> likelihoods_{};  // The engine's, which are slow to look up.
  std::vector<appraisal::Appraisal> raised_;
  bool has_asked_ = false;  // Ever. Until then, there is nothing to report of help.
};

}  // namespace waiter
