#pragma once

#include <optional>
#include <vector>

#include "appraisal/engine.hpp"
#include "sim/run/feelings.hpp"
#include "sim/scenario/settings.hpp"

namespace waiter {

/// What one step tells the company. A length is nothing while no way is open.
struct News {
  std::optional<int> way_before;
  std::optional<int> way_after_clicks;
  std::optional<int> way_after_all;
  double joy = 0;  ///< The share of time to spare, -1..1.
  bool delivered = false;
};

/// The waiter, the customer and the user as agents of the OCC engine.
class Company {
 public:
  explicit Company(const Settings& settings);

  /// A fresh customer, and a waiter at rest who still knows what it thinks of the user.
  void begin_round(double friendliness);

  /// One second of decay, then the step's beliefs.
  void hear(const News& news);

  /// Fills `feelings` in place, so that a step allocates nothing.
  void describe(Feelings& feelings) const;

 private:
  void judge_way(std::optional<int> before, std::optional<int> after,
                 std::optional<appraisal::AgentId> cause);
  void expect(Wish wish, double joy);
  void settle(Wish wish, double joy, std::optional<appraisal::AgentId> cause);
  void believe(Wish wish, double change, std::optional<appraisal::AgentId> cause);

  appraisal::AgentId owner(Wish wish) const;
  appraisal::GoalId goal(Wish wish) const { return goals_.at(static_cast<std::size_t>(wish)); }
  std::optional<Role> role_of(std::optional<appraisal::AgentId> agent) const;
  std::optional<Regard> regard(appraisal::AgentId from, appraisal::AgentId to) const;

  appraisal::Engine engine_;
  appraisal::AgentId waiter_;
  appraisal::AgentId customer_;
  appraisal::AgentId user_;
  std::array<appraisal::GoalId, all_wishes.size()> goals_{};
  std::vector<appraisal::Appraisal> raised_;
};

}  // namespace waiter
