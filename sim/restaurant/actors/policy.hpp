#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "sim/restaurant/actors/actions.hpp"

namespace waiter {

struct Choice {
  Action action = Action::go;
  std::optional<std::size_t> rule{};  ///< The rule of the mind that chose it, if one did.
  Route way{};  ///< From Turn::way_by(), to take in place of its own; or none.
};

/// Chooses one of the turn's possible actions. It is not asked while the waiter is bound to go on
/// pushing or helping, or loses the step. It may note in the record's `thought` what it read.
using Policy = std::function<Choice(WaiterRecord&, const Turn&)>;

/// The policy of a mind: the first rule that is true and whose action is possible, or else `go`.
Choice follow_rules(WaiterRecord& record, const Turn& turn);

/// Puts the mind's own formulas in the place of the built-in derivations, and notes what they read.
/// With the built-in beliefs off, any other pair is 0.
void apply_formulas(WaiterRecord& record);

}  // namespace waiter
