#pragma once

#include <memory>
#include <span>

#include "sim/actors/customer.hpp"
#include "sim/report/record.hpp"
#include "sim/room/clear_distances.hpp"
#include "sim/room/route.hpp"
#include "sim/scenario/settings.hpp"

namespace waiter {

/// Where a waiter stands, how it plans to go on, what it knows, and its four pairs.
class Waiter {
 public:
  /// The settings must outlive the waiter and its copies.
  Waiter(const Settings& settings, const Floor& floor, Cell start, Cell table);

  const Cell& cell() const { return cell_; }
  const Route& route() const { return route_; }
  bool has_arrived() const { return cell_ == distances_->goal(); }
  double estimated() const { return situation_.estimated; }

  /// Goes back to its start, and says how long it expects to take.
  Order take_order(const Floor& floor, const Customer& customer);
  void learn_from(const Order& order);

  /// The open way as it is after these changes of the present step.
  Route way_after(const Floor& floor, std::span<const Change> changes) const;

  void perceive(Route way, const Order& order);
  void walk();

  /// Works the four formulas out, and returns joy, before any mood.
  double derive_pairs();

  /// Scales the pairs by the mood, and chooses a face.
  void feel(const Feelings& feelings);

  /// Fills in its own part.
  void report(WaiterRecord& record) const;

 private:
  void estimate(double remaining);

  const Settings* settings_;
  std::shared_ptr<const ClearDistances> distances_;
  Cell start_;
  Cell cell_;
  Route route_;
  Knowledge knowledge_;
  appraisal::Situation situation_;
  appraisal::PerPair<appraisal::Derivation> derivations_;
  appraisal::Pairs sensitivities_;
  appraisal::Pairs pairs_;
  appraisal::FaceChooser faces_;
  appraisal::Face face_;
  appraisal::Pad pad_;
};

}  // namespace waiter
