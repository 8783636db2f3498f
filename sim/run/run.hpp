#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "appraisal/face.hpp"
#include "sim/board/route.hpp"
#include "sim/run/company.hpp"
#include "sim/run/record.hpp"
#include "sim/scenario/scenario.hpp"

namespace waiter {

struct RunOptions {
  std::uint64_t seed = 1;
  int max_steps = 1000;  ///< A round that reaches this step is cut off.

  bool operator==(const RunOptions&) const = default;
};

/// The waiter at work, round after round. A run is a function of its scenario, options and clicks,
/// and a copy goes on as the original does.
class Run {
 public:
  Run(std::shared_ptr<const Scenario> scenario, RunOptions options);

  /// The latest step; at first, step 0 of round 1.
  const StepRecord& record() const { return record_; }
  const Board& board() const { return board_; }
  const Route& route() const { return route_; }

  /// Takes the next step, which after the end of a round is step 0 of the next.
  /// `clicks` may be those of the whole run, sorted by moment: the step takes its own.
  const StepRecord& step(std::span<const Click> clicks = {});

  /// A copy that steps on as this one does, but whose record lacks the list of changes, which may
  /// be long.
  Run checkpoint() const;

 private:
  void learn_pace();
  void begin_round(int round);

  void apply(Change change);
  void apply_clicks(std::span<const Click> clicks);
  void apply_events(Source source);
  void apply_chance(Action action, double probability);
  Route revised_route() const;

  void follow(Route route);
  void update_knowledge();
  void appraise(News news);

  std::shared_ptr<const Scenario> scenario_;
  RunOptions options_;
  Board board_;
  Route route_;
  appraisal::FaceChooser faces_;
  Company company_;
  StepRecord record_;  // Also the waiter's memory from step to step.
};

}  // namespace waiter
