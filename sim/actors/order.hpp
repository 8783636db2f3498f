#pragma once

#include <cstdint>
#include <optional>

namespace waiter {

enum class Outcome : std::uint8_t { delivered, cut_off };

/// One errand, from the kitchen to a table. Times are in steps.
struct Order {
  double expected = 1;  ///< As the waiter promised when it took the order.
  int elapsed = 0;
  std::optional<Outcome> outcome{};

  /// The margin is for the rounding in `expected`.
  bool has_taken_over(double times_expected) const {
    return elapsed > times_expected * expected + 1e-9;
  }
  bool is_overdue() const { return has_taken_over(1); }
};

}  // namespace waiter
