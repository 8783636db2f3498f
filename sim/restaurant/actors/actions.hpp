#pragma once

// The one table of actions: when each is possible, what it does, and the words for it.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "sim/restaurant/mind/record.hpp"
#include "sim/restaurant/room/route.hpp"

namespace waiter {

class Traffic;
class Waiter;

/// Steps in which staff may answer a call for help.
inline constexpr int time_to_answer = 5;

/// A waiter that is about to choose an action, and its surroundings.
struct Turn {
  std::size_t index;
  std::span<Waiter> waiters;
  const Floor& floor;
  const Traffic& traffic;
  const Colleagues& colleagues;

  /// Why the action is impossible now; empty if it is possible.
  std::string_view obstacle_to(Action action) const;

  /// `go` and `wait` are always among them.
  std::vector<Action> possible_actions() const;

  /// An open way that begins with this one of the `directions`; or none.
  Route way_by(Cell move) const;
};

enum class Gait : std::uint8_t {
  stands,
  walks,    ///< One cell along the open way, or round a colleague.
  runs,     ///< Two cells, at the risk of a spill.
  special,  ///< The action has a route of its own, or Traffic has a rule for it.
};

enum class Tone : std::uint8_t { angry, fond, calling, musing, confiding };

struct ActionFacts {
  using Phrase = std::string_view (*)(const WaiterRecord&);

  Action action;
  Gait gait;

  /// The colleague that it needs, if any.
  std::optional<std::size_t> Colleagues::*toward = nullptr;

  /// As Turn::obstacle_to(). Null if it is always possible.
  std::string_view (*obstacle)(const Turn&) = nullptr;

  /// What it does at once, beside setting the gait. It may be null.
  void (*begin)(const Turn&) = nullptr;

  /// The chance that it mends the waiter's present trouble: 0 if it only helps to bear that, and
  /// nothing if it is no answer now. Null if it never is.
  std::optional<double> (*remedy)(const WaiterRecord&) = nullptr;

  Phrase doing;               ///< After the waiter's name. {} stands for the colleague's.
  Phrase caption = nullptr;   ///< Likewise under the face, unless the rule has its own.
  std::string_view remark{};  ///< In a speech bubble, as it begins.
  Tone tone = Tone::musing;
};

/// In the order of the enum.
extern constinit const std::array<ActionFacts, action_names.size()> action_table;

inline const ActionFacts& facts_of(Action action) {
  return action_table[static_cast<std::size_t>(action)];
}

/// The colleague whom the action needs; for an action that needs none, the first that there is.
std::optional<std::size_t> other_for(Action action, const Colleagues& colleagues);

}  // namespace waiter
