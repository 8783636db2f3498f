#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/restaurant/run/run.hpp"
#include "sim/study/grid.hpp"
#include "sim/study/measures.hpp"

namespace waiter {

/// The same seeds, run for each combination of a grid.
struct Experiment {
  Scenario scenario;
  std::vector<Assignment> fixed{};  ///< Applied together with each combination, as --set would.
  SettingGrid grid{};
  std::uint64_t first_seed = 1;
  std::uint64_t runs = 1;  ///< At most 10^12, and the last seed must not overflow.
  int rounds = 1;
  int max_steps = RunOptions().max_steps;

  /// A mind that lacks a parameter which is set, such as a control, is left as it is.
  Scenario scenario_for(std::span<const Assignment> combination) const;

  /// One for each different set of variables and own emotions that a combination has.
  std::vector<Mind> minds() const;

  MeasureList measures() const { return MeasureList(rules_for(scenario.board), minds()); }
};

}  // namespace waiter
