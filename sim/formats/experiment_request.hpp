#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/study/design.hpp"

namespace waiter {

/// An experiment as it is asked for, on the command line or in the window.
struct ExperimentRequest {
  std::vector<std::string> settings{};  ///< Each as for --set.
  std::vector<std::string> varied{};    ///< Each as for --vary.
  std::uint64_t runs = 1;
  std::uint64_t first_seed = 1;
  int rounds = 1;
  int max_steps = RunOptions().max_steps;

  /// Throws InputError.
  Experiment on(Scenario scenario, const ChooseMind& choose_mind) const;

  /// For a POSIX shell.
  std::string command_line(const std::string& scenario, const std::string& output) const;
};

/// A built-in scenario, and what to --set, that together give the one in hand.
struct BuiltInOrigin {
  std::string name;
  std::vector<std::string> settings;
};

/// Nothing if it takes a file.
std::optional<BuiltInOrigin> built_in_origin_of(const Scenario& scenario);

}  // namespace waiter
