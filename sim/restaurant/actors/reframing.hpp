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

/// Steps that are left of that time, or below 0 that it is late by. Rounding makes no one late.
inline double spare_of_promise(const WaiterRecord& record) {
  const double spare = promised_time(record) - record.situation.elapsed;
  return appraisal::clamp_pair(spare / record.situation.expected) == 0 ? 0 : spare;
}

/// It has just served late, but within the longer time that it allowed itself.
inline bool is_excused_by_reframing(const WaiterRecord& record) {
  return record.delivered() && record.situation.elapsed < record.situation.expected &&
         spare_of_promise(record) < 0;
}

}  // namespace waiter
