#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/restaurant/room/change.hpp"

namespace waiter {

/// The open way through a step's changes, by Plan::effort_of; nothing while no way is open.
struct WayNews {
  std::optional<int> at_first;
  std::optional<int> before;  ///< Before the clicks, after colleagues' last pushes.
  std::optional<int> after_clicks;
  std::optional<int> after_all;
  bool clicks_undo_own_harm = false;

  bool clicks_help() const { return after_clicks && (!before || after_clicks < before); }
  bool clicks_harm() const { return before && (!after_clicks || after_clicks > before); }
};

/// Tracks the harm done by the user's blocks, so that undoing it is not taken for a favour.
class Grievance {
 public:
  /// Takes in a step's changes. Says whether its clicks undo harm that the user did.
  bool note(const Floor& floor, std::span<const Change> changes, const WayNews& news);

  /// A waiter has moved a block.
  void note_push(const Floor& floor, Cell crate, bool way_is_open);

  /// Forgets the blocks that a new round has cleared away.
  void begin_round(const Floor& floor, bool board_was_kept);

 private:
  void mark(std::size_t cell, bool by_user);

  std::vector<bool> placed_by_user_;  // For each cell.
  int standing_ = 0;                  // Of the user's blocks.
  bool harmed_ = false;               // By blocks that may still stand.
  bool closed_by_user_ = false;
};

}  // namespace waiter
