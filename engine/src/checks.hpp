#pragma once

#include <cstddef>
#include <string_view>

#include "appraisal/emotion.hpp"
#include "appraisal/range.hpp"
#include "denormals.hpp"

namespace appraisal::detail {

inline constexpr Range gain_range{smallest, 20, "above 0 and at most 20"};
inline constexpr Range reactivity_range{0, 2, "from 0 to 2"};

[[noreturn]] void refuse_value(std::string_view what, double value, std::string_view allowed);

/// Returns the value, or throws std::invalid_argument. NaN is in no range.
inline double checked(std::string_view what, double value, const Range& range) {
  if (ordinal(value) >= ordinal(range.low) && ordinal(value) <= ordinal(range.high)) [[likely]] {
    return value;
  }
  refuse_value(what, value, range.words);
}

/// Refuses a reading of a crowd that has not one place for each agent.
void check_room(std::string_view call, std::size_t agents, std::size_t room);

/// Refuses an emotion that no engine holds. `what` is such as "a baseline".
void check_held(std::string_view what, Emotion emotion);

/// Refuses an emotion that cannot be felt toward someone.
void check_social(Emotion emotion);

/// Refuses a number that was cast to an enum with no such enumerator.
template <typename Enum>
Enum checked(std::string_view what, Enum value, Enum last) {
  if (value > last) {
    refuse_value(what, static_cast<int>(value), "one of its enumerators");
  }
  return value;
}

}  // namespace appraisal::detail
