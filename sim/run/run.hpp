#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "sim/actors/affect.hpp"
#include "sim/actors/waiter.hpp"
#include "sim/mind/occ_agents.hpp"
#include "sim/report/record.hpp"
#include "sim/run/luck.hpp"
#include "sim/scenario/scenario.hpp"

namespace waiter {

struct RunOptions {
  std::uint64_t seed = 1;
  int max_steps = 1000;  ///< A round that reaches this step is cut off.

  bool operator==(const RunOptions&) const = default;
};

/// The restaurant at work, round after round. A run is a function of its scenario, options and
/// clicks, and a copy goes on as the original does.
class Run {
 public:
  Run(std::shared_ptr<const Scenario> scenario, RunOptions options);

  /// The latest step; at first, step 0 of round 1.
  const StepRecord& record() const { return record_; }
  const Board& board() const { return board_; }
  const Waiter& waiter() const { return waiter_; }

  /// Takes the next step, which after the end of a round is step 0 of the next.
  /// `clicks` may be those of the whole run, sorted by moment: the step takes its own.
  const StepRecord& step(std::span<const Click> clicks = {});

  /// A copy that steps on as this one does, but has no record until then.
  Run checkpoint() const;

 private:
  void begin_round(int round);

  // The phases of a step, in order.
  WayNews change(std::span<const Click> clicks);
  void perceive(WayNews& news);
  void decide();
  void act();
  void appraise(const WayNews& news);
  void record_step();

  void appraise_help(const WayNews& news);

  /// Brings the waiter's part of the record up to date, but for its OCC feelings.
  WaiterRecord& report_waiter();

  Luck luck(Purpose purpose) const { return {options_.seed, moment_, purpose}; }

  std::shared_ptr<const Scenario> scenario_;
  RunOptions options_;
  Moment moment_;
  Board board_;
  Waiter waiter_;
  Affect affect_;
  Customer customer_;
  Order order_;
  Grievance grievance_;
  OccAgents agents_;
  StepRecord record_;  // Each step writes all of it anew.
};

}  // namespace waiter
