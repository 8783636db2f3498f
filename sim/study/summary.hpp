#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/study/estimate.hpp"
#include "sim/study/measures.hpp"

namespace waiter {

/// The rounds of one run. They are not independent, so a run counts as one value: its mean.
struct RunResult {
  std::vector<Mean> means;
  std::uint64_t orders = 0;
  std::uint64_t cut_off = 0;

  void add(const Measures& order, bool was_cut_off);
};

/// The runs of one combination.
struct Summary {
  std::vector<Estimate> estimates;
  std::uint64_t runs = 0;
  std::uint64_t orders = 0;
  std::uint64_t cut_off = 0;

  void add(const RunResult& run);

  /// Several runs gave the same value of every measure, as in a room without chance.
  bool runs_are_alike() const;
};

/// Lines for a terminal.
std::string to_lines(const Summary& summary, const std::string& title, const MeasureList& measures);

}  // namespace waiter
