#pragma once

#include <string>
#include <vector>

#include "app/command_line.hpp"
#include "sim/run/run.hpp"

namespace waiter {

/// The arguments of every command that runs a scenario.
struct RunArguments {
  std::string scenario;
  std::vector<std::string> settings;
  RunOptions options;

  /// Adds SCENARIO, --set and --max-steps.
  void add_to(Command& command, Need scenario_need);

  /// The scenario with the settings applied. Throws InputError.
  Scenario load() const;
};

/// The table of settings, for --help.
std::string settings_help();

}  // namespace waiter
