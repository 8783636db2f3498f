#pragma once

#include <vector>

#include "sim/restaurant/mind/record.hpp"
#include "sim/restaurant/room/clear_distances.hpp"
#include "sim/restaurant/room/route.hpp"
#include "sim/restaurant/scenario/scenario.hpp"

namespace waiter {

Roster roster_of(const Scenario& scenario);

/// A step with no waiters, from which to name a table's columns.
StepRecord blank_step(const Scenario& scenario);

/// A scenario, with all that can be worked out from it once. Runs and their copies share it.
struct Setup {
  explicit Setup(Scenario given);

  Scenario scenario;
  Rules rules;
  Roster roster;
  std::vector<std::vector<ScenarioSettings>> settings;  ///< By regime, at least one, and waiter.
  Odds odds{0, 0, 0};
  std::vector<ClearDistances> to_tables;
  std::vector<ClearDistances> to_starts;  ///< Empty if no one ever has to walk back.
  std::vector<Route> first_ways;          ///< From each start to the table of the same number.
};

}  // namespace waiter
