#include "app/run_arguments.hpp"

#include <fmt/format.h>

#include "sim/files/output.hpp"
#include "sim/files/resources.hpp"
#include "sim/scenario/built_in.hpp"

namespace waiter {

void RunArguments::add_to(Command& command, Need scenario_need) {
  command.positional("SCENARIO", scenario, scenario_need,
                     "A file, or " + alternatives(built_in_scenario_names()));
  command.repeated("--set", "NAME=VALUE", settings, "Change a setting (listed below)");
  command.whole("--max-steps", max_steps, {1, max_step},
                fmt::format("Cut a round off at this step (default {})", RunOptions().max_steps));
}

void RunArguments::apply_to(Recording& recording) const {
  assign(recording.scenario.settings, parse_assignments(settings));
  recording.options.max_steps = max_steps.value_or(recording.options.max_steps);
}

void RunArguments::protect_inputs_from(const std::string& output) const {
  if (const auto file = file_named(built_in_scenario_names(), scenario)) {
    refuse_to_overwrite(*file, output);
  }
}

std::string settings_help() {
  std::string help = "Settings (a scenario may bring its own defaults):\n";
  for (const Setting& setting : setting_table()) {
    help += fmt::format("  {:<30}{}\n  {:<30}  {}; default {}\n", setting.name, setting.help, "",
                        setting.allowed(), to_text(setting.get({})));
  }
  return help;
}

}  // namespace waiter
