#pragma once

// What waiters say aloud.

#include <cstdint>
#include <optional>
#include <string>

#include "sim/restaurant/actors/actions.hpp"
#include "sim/restaurant/mind/record.hpp"

namespace waiter {

struct Remark {
  std::string text;
  Tone tone;
};

/// What the waiter says as it copes, or to someone. It never goes against the face.
std::optional<Remark> remark_of(const StepRecord& step, std::size_t waiter);

/// A liking in words: "dislikes you".
std::string_view opinion_of_user(double liking);

}  // namespace waiter
