#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/io/on_progress.hpp"
#include "sim/restaurant/mind/warnings.hpp"
#include "sim/restaurant/run/recording.hpp"
#include "sim/session/samples.hpp"

namespace waiter {

/// What you, a colleague or the staff did to a waiter.
enum class Treatment : std::uint8_t { none, harm, kindness };

/// What the timeline marks at a step, and the board shows as the waiter's trail.
struct Marks {
  Cell position;
  std::optional<Cell> passed;
  std::optional<Action> action;
  std::optional<Outcome> outcome;
  bool clicked = false;
  bool changed = false;
  Treatment treatment = Treatment::none;
};

/// One waiter at each step.
struct Track {
  Samples samples;
  std::vector<Marks> marks;
};

/// An impression that changed a liking, and the step at which it did.
struct LikingChange {
  std::size_t index;
  Moment moment;
  Impression impression;

  bool operator==(const LikingChange&) const = default;
};

/// A run that can be seen at any step so far. Index 0 is the start of round 1.
/// It keeps a few bytes of each step, and replays the rest from a checkpoint.
class History {
 public:
  /// For the cells of all checkpoints together.
  static constexpr std::size_t max_checkpoint_bytes = 256'000'000;

  /// Plays the recording to its end. `charted` is a further field to sample.
  explicit History(Recording recording, const OnProgress& on_progress = ignore_progress,
                   const Field* charted = nullptr);

  const Recording& recording() const { return recording_; }
  const Scenario& scenario() const { return recording_.scenario; }

  std::size_t last() const { return recording_.steps; }
  bool is_full() const { return last() >= max_recorded_steps; }

  /// The run as that step left it.
  Run at(std::size_t index) const;
  const Run& latest() const { return run_; }
  StepRecord operator[](std::size_t index) const { return at(index).record(); }

  /// By waiter.
  const std::vector<Track>& tracks() const { return tracks_; }

  /// In order.
  const std::vector<LikingChange>& liking_changes() const { return liking_changes_; }

  /// One for each expression whose result could not be used.
  const std::vector<Warning>& warnings() const { return warnings_; }

  /// The time that its steps took, which is about what a replay would take.
  std::chrono::nanoseconds time_spent() const { return time_spent_; }

  /// Takes one more step.
  void extend();

  /// Forgets the steps after this one, and their clicks.
  void truncate(std::size_t index);

  /// The clicks that wait for the next step.
  std::span<const Click> queued() const;

  /// Queues a click, or cancels the opposite one on that cell.
  void queue(Edit edit);

 private:
  using Clock = std::chrono::steady_clock;

  struct Checkpoint {
    std::size_t index;
    Run run;
    Clock::duration time_spent{};
  };

  void note_step();
  bool wants_checkpoint() const;
  void thin_checkpoints();

  Recording recording_;
  Run run_;
  std::vector<Track> tracks_;
  std::vector<LikingChange> liking_changes_;
  std::vector<Warning> warnings_;
  std::vector<Checkpoint> checkpoints_;
  std::size_t closest_checkpoints_ = 16;  // In steps.
  Clock::duration time_spent_{};
};

}  // namespace waiter
