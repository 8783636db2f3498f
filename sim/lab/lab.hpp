#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "sim/lab/history.hpp"

namespace waiter {

/// What to draw on the board: a step, with the queued clicks previewed.
struct Scene {
  Board board;
  Cell waiter;
  Cell came_from = waiter;  ///< Where the waiter stood before this step.
  Route route{};
  Cell route_start{};         ///< The waiter, or the start for clicks that wait for the next round.
  std::vector<Cell> trail{};  ///< The cells walked in this round, the waiter's last.
  std::vector<Change> changes{};
  std::vector<Edit> queued{};
  std::vector<Event> events{};  ///< To be marked on their cells, as the editor does.
};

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

/// A run that can be watched, rewound and meddled with: the window's model, free of the window.
class Lab {
 public:
  explicit Lab(Recording recording);

  const History& history() const { return history_; }
  const Recording& recording() const { return history_.recording(); }

  /// The index of the step on show.
  std::size_t cursor() const { return cursor_; }
  bool in_the_past() const { return cursor_ < history_.last(); }
  const StepRecord& record() const { return history_[cursor_]; }
  Scene scene() const;

  /// Shows the next step, taking it if it is new. False if the history is full.
  bool step();
  void seek(std::size_t index);

  /// Queues an edit. In the past, that starts a branch.
  ClickResult click(Edit edit);

  /// Replays the run so far under other settings, with the old one kept to compare. A change that
  /// `continues` the last, as within one drag of a slider, is undone and compared together with it.
  /// False if nothing differs.
  bool retune(const Settings& settings, RunOptions options, bool continues = false);

  /// Turns to other work, shown at its last step.
  void replace(Recording recording);

  /// The run that a branch or a change of settings left; empty if there is none.
  const std::vector<Sample>& comparison() const;

  /// Goes back to the run before the last branch, change of settings or replacement.
  bool can_undo() const { return !left_behind_.empty(); }
  void undo();

  /// Whether undo() would turn to other work, and not to another version of this run.
  bool undo_replaces() const {
    return can_undo() && left_behind_.back().departure == Departure::replaced;
  }

 private:
  enum class Departure : std::uint8_t { varied, replaced };

  struct LeftRun {
    Recording recording;
    std::size_t cursor;
    Departure departure;
    std::vector<Sample> samples;
  };

  static constexpr std::size_t max_undo = 50;

  void leave_run(Departure departure);

  History history_;
  std::size_t cursor_;
  std::deque<LeftRun> left_behind_;
};

}  // namespace waiter
