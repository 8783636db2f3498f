#pragma once

#include <cstdint>
#include <optional>

namespace waiter {

/// The mean of independent values, with its confidence interval, in constant memory.
class Estimate {
 public:
  /// NaN is a missing value, and is left out.
  void add(double value);

  std::uint64_t count() const { return count_; }
  double mean() const { return mean_; }

  /// Half the width of the 95% interval, by Student's t. Nothing for fewer than two values.
  std::optional<double> margin() const;

 private:
  std::uint64_t count_ = 0;
  double mean_ = 0;
  double squares_ = 0;  // Of the deviations from the mean, by Welford's method.
};

}  // namespace waiter
