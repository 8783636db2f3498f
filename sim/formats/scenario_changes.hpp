#pragma once

// How one scenario differs from another, in lines that a person can read:
//
//   expected_time = 40
//   mind > coping > 1 > do = "push"
//   personality = default
//
// The keys are those of a scenario file. A list that differs is given whole.

#include <string>
#include <vector>

#include "sim/restaurant/scenario/scenario.hpp"

namespace waiter {

/// With nothing `given`, the lines make `used` of any scenario.
std::vector<std::string> changes_between(const Scenario* given, const Scenario& used);

/// Throws InputError.
Scenario with_changes(const Scenario& given, const std::vector<std::string>& changes);

}  // namespace waiter
