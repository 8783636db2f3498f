#pragma once

// Per-step values that only some minds have, and so are not in the table of fields.

#include <span>
#include <string>
#include <vector>

#include "sim/restaurant/mind/fields.hpp"

namespace waiter {

/// It is missing for a waiter whose mind has no variable of that name.
Field field_of_variable(const std::string& name);

Field field_of_own_emotion(appraisal::Emotion emotion);

/// Each own field of these minds once, but none whose column the table has anyway. The minds must
/// outlive the result.
std::vector<const Field*> own_columns_of(std::span<const Mind> minds);

}  // namespace waiter
