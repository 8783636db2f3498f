#pragma once

// Games often have the processor take denormal numbers for 0, on some threads or on all. What is
// valid must not depend on that, or a save could be written on one thread and refused on another.
// So validity is decided by a number's bits.

#include <bit>
#include <cstdint>
#include <limits>

namespace appraisal::detail {

/// An integer that sorts as the number does. Both zeros give 0, and NaN lies beyond the infinities.
constexpr std::int64_t ordinal(double value) {
  const auto bits = std::bit_cast<std::int64_t>(value);
  return bits < 0 ? std::numeric_limits<std::int64_t>::min() - bits : bits;
}

constexpr bool is_above_zero(double value) {
  return ordinal(value) > 0;
}

/// Widening it to a double would flush it.
constexpr bool is_above_zero(float value) {
  return std::bit_cast<std::int32_t>(value) > 0;
}

/// Division by a number above 0. If that is taken for 0, the result may be infinite, but not NaN.
constexpr double quotient(double dividend, double divisor) {
  return dividend == 0 ? dividend : dividend / divisor;
}

}  // namespace appraisal::detail
