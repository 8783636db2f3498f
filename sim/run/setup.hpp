#pragma once

#include <vector>

#include "sim/report/incident.hpp"
#include "sim/room/clear_distances.hpp"
#include "sim/room/route.hpp"
#include "sim/scenario/scenario.hpp"

namespace waiter {

Roster roster_of(const Scenario& scenario);

/// A scenario, with all that can be worked out from it once. Runs and their copies share it.
struct Setup {
  explicit Setup(Scenario given);

  Scenario scenario;
  Roster roster;
  std::vector<Settings> settings;  ///< Of each waiter.
  std::vector<ClearDistances> to_tables;
  std::vector<ClearDistances> to_starts;  ///< Empty if no one ever has to walk back.
  std::vector<Route> first_ways;          ///< From each start to the table of the same number.
};

}  // namespace waiter
