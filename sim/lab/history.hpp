#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <span>
#include <vector>

#include "sim/lab/recording.hpp"

namespace waiter {

/// One point of the timeline: the four pairs, then pleasure, arousal and dominance.
using Sample = std::array<float, 7>;

/// A run with the record of every step so far. Index 0 is the start of round 1.
class History {
 public:
  /// Plays the recording to its end.
  explicit History(Recording recording);

  const Recording& recording() const { return recording_; }
  const Scenario& scenario() const { return recording_.scenario; }

  std::size_t last() const { return recording_.steps; }
  bool is_full() const { return last() >= max_recorded_steps; }
  const StepRecord& operator[](std::size_t index) const { return records_[index]; }

  /// One for each record, packed so that a chart can scan a long run.
  const std::vector<Sample>& samples() const { return samples_; }

  /// The board as that step left it.
  Board board_at(std::size_t index) const;

  /// The route after that step's move. It is searched for again, as keeping each would take much
  /// memory.
  Route route_at(std::size_t index) const;

  /// Takes one more step.
  void extend();

  /// Forgets the steps after this one, and their clicks.
  void truncate(std::size_t index);

  /// The clicks that wait for the next step.
  std::span<const Click> queued() const;

  /// Queues a click, or cancels the opposite one on that cell.
  void queue(Edit edit);

 private:
  /// A copy of the run is kept this often, so that no look at the past replays more steps.
  static constexpr std::size_t checkpoint_interval = 256;

  Recording recording_;
  Run run_;
  std::deque<StepRecord> records_;
  std::vector<Sample> samples_;
  std::vector<Run> checkpoints_;
};

}  // namespace waiter
