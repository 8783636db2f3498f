#pragma once

#include <array>
#include <cstddef>
#include <string>

#include "sim/run/record.hpp"

namespace waiter {

inline constexpr std::size_t measure_count = 43;

/// The numbers that describe one round, in the order of measure_names(). NaN is a missing value.
using Measures = std::array<double, measure_count>;

const std::array<std::string, measure_count>& measure_names();

/// Only a waiter with a personality has a mood.
bool may_be_missing(std::size_t measure);

/// Sums up the steps of one round. Step 0, at which nothing has happened, is not one of them.
class RoundTally {
 public:
  void add(const StepRecord& record);

  Measures measures(const StepRecord& last) const;

  /// Calls `take(value, parts of the name...)` for each measure, so that names and values are
  /// listed once, together.
  template <typename Take>
  void list(const StepRecord& last, Take take) const;

 private:
  appraisal::Pairs pairs_;
  std::array<double, 3> pad_{};
  std::array<double, appraisal::emotion_count> emotions_{};
  std::array<double, appraisal::emotion_count> faces_{};
  double neutral_faces_ = 0;
};

}  // namespace waiter
