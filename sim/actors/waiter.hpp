#pragma once

#include <optional>
#include <span>

#include "sim/actors/customer.hpp"
#include "sim/actors/plan.hpp"
#include "sim/report/record.hpp"

namespace waiter {

/// A waiter's call for a block to be moved.
struct Request {
  Cell crate;
  int step;
};

/// What a waiter plans, knows and does. Its emotions are in Affect and OccAgents.
class Waiter {
 public:
  /// The settings must outlive the waiter and its copies.
  Waiter(const Settings& settings, const Floor& floor, Cell start, Cell table);

  const Plan& plan() const { return plan_; }
  const Cell& cell() const { return plan_.cell(); }
  const appraisal::Situation& situation() const { return situation_; }

  /// Goes back to its start, and says how long it expects to take.
  Order take_order(const Floor& floor, bool floor_is_as_at_first, const Customer& customer);
  void learn_from(const Order& order);

  /// After this, it knows what `go` would lead to.
  void perceive(const Floor& floor, std::span<const Change> changes, const Order& order);

  /// The push that it is bound to go on with, if any.
  std::optional<Deed> commitment() const;
  bool can(Action action, const Floor& floor) const;
  void decide(Deed deed, const Floor& floor);
  const Deed& deed() const { return *deed_; }

  /// Whether the deed may spill the dish.
  bool takes_a_risk() const;

  /// If its order is about to end badly, it neither reaches the table nor moves a block.
  /// Returns the removal of a block that it has pushed away.
  std::optional<Change> act(Floor& floor, bool order_is_lost);

  const std::optional<Request>& request() const { return request_; }
  void withdraw_request() { request_.reset(); }

  /// Fills in its own part.
  void report(WaiterRecord& record) const;

 private:
  void walk(int cells, bool may_arrive);
  std::optional<Change> push(Floor& floor, bool may_finish);
  void estimate(double remaining);

  const Settings* settings_;
  Plan plan_;
  Knowledge knowledge_;
  appraisal::Situation situation_;
  std::optional<Lengths> news_of_push_;  // If it was pushing when this step began.
  std::optional<Deed> deed_;
  std::optional<Request> request_;
  int reframings_ = 0;
};

}  // namespace waiter
