#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sim/session/history.hpp"
#include "sim/session/scene.hpp"

namespace waiter {

enum class ClickResult : std::uint8_t {
  queued,
  queued_for_next_round,
  branched,
  no_change,
  on_waiter,
  on_table,
  on_wall,
  on_next_start,
  moot_next_round,  ///< The next round starts with that cell as asked anyway.
};

constexpr bool is_accepted(ClickResult result) {
  return result == ClickResult::queued || result == ClickResult::queued_for_next_round ||
         result == ClickResult::branched;
}

/// A run that can be watched, rewound and meddled with.
class Lab {
 public:
  /// Shows the recording's last step. `charted` is as for History.
  explicit Lab(Recording recording, const OnProgress& on_progress = ignore_progress,
               const Field* charted = nullptr);

  const History& history() const { return history_; }
  const Recording& recording() const { return history_.recording(); }

  /// The index of the step on show.
  std::size_t cursor() const { return cursor_; }
  bool in_the_past() const { return past_.has_value(); }
  const StepRecord& record() const { return shown().record(); }
  const Run& shown() const { return past_ ? *past_ : history_.latest(); }
  /// `heat` is a variable per cell of the waiter that is followed.
  Scene scene(std::optional<std::size_t> heat = {}) const;

  /// The waiter that the gauges are about.
  std::size_t followed() const { return followed_; }
  const WaiterRecord& waiter() const { return record().waiters[followed_]; }
  const Track& track() const { return history_.tracks()[followed_]; }

  /// Does nothing if there is no such waiter.
  void follow(std::size_t waiter);

  /// Shows the next step, taking it if it is new. False if the history is full.
  bool step();
  void seek(std::size_t index);

  /// What click() would do.
  ClickResult judge(Edit edit) const;

  /// Queues an edit. In the past, that starts a branch.
  ClickResult click(Edit edit);

 private:
  Whereabouts plans_of(std::size_t waiter, const Board& previewed) const;
  std::span<const Click> queued() const;

  History history_;
  std::size_t cursor_;
  std::size_t followed_ = 0;
  std::optional<Run> past_;  // At the cursor, unless that is at the latest step.
};

}  // namespace waiter
