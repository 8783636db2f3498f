#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/room/board.hpp"
#include "sim/scenario/settings.hpp"

namespace waiter {

inline constexpr int max_step = 1'000'000'000;

/// A change that is tried at one step of every round.
struct Event {
  int step = 1;
  Change change;

  bool operator==(const Event&) const = default;
};

struct Scenario {
  std::string name{};
  std::string description{};
  Board board;
  std::vector<Event> events{};  ///< Sorted by step.
  Settings settings{};

  /// A fixed sequence, which the window plays once and then stops.
  bool is_scripted() const { return !events.empty() && !settings.has_chance(); }

  /// Whether a round starts from the board as the user left it.
  bool keeps_board() const { return events.empty() && !settings.has_chance(); }

  bool operator==(const Scenario&) const = default;
};

/// The shortest distance from start to table, counting walls but no blocks. Nothing if walls cut
/// the table off, which no scenario that runs may do.
std::optional<int> clear_distance(const Board& board);

/// Turns the board on which one round ended into the one on which the next begins.
void prepare_next_round(const Scenario& scenario, Board& board);

}  // namespace waiter
