#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/command_line.hpp"
#include "sim/lab/recording.hpp"

namespace waiter {

/// The arguments of every command that runs a scenario.
struct RunArguments {
  std::string scenario{};
  std::vector<std::string> settings{};
  std::optional<int> max_steps{};

  /// Adds SCENARIO, --set and --max-steps.
  void add_to(Command& command, Need scenario_need);

  /// Applies --set and --max-steps. Throws InputError.
  void apply_to(Recording& recording) const;

  /// Throws InputError if the output is a file that these arguments read.
  void protect_inputs_from(const std::string& output) const;
};

/// The table of settings, for --help.
std::string settings_help();

}  // namespace waiter
