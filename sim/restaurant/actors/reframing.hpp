#pragma once

#include <cmath>

#include "sim/restaurant/mind/record.hpp"

namespace waiter {

inline constexpr int most_reframings = 2;  ///< For one order.
inline constexpr double stretch_of_a_reframing = 1.25;

/// The steps that the waiter expected to need, before it allowed itself more.
inline double promised_time(const WaiterRecord& record) {
  return record.situation.expected / std::pow(stretch_of_a_reframing, record.knowledge.reframings);
}

}  // namespace waiter
