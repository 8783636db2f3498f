#pragma once

#include <string>

#include "sim/restaurant/mind/record.hpp"

namespace waiter {

/// The caption, in the waiter's own voice: what its face is about, and then how it copes.
std::string headline(const WaiterRecord& record);

/// The step's changes, as "add [0, 2] by script; remove [1, 1] by chance".
std::string describe_changes(const StepRecord& record);

}  // namespace waiter
