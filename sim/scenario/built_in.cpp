#include "sim/scenario/built_in.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "sim/files/resources.hpp"
#include "sim/scenario/scenario_file.hpp"
#include "sim/text/input_error.hpp"

namespace waiter {

const Names& built_in_scenario_names() {
  static const Names names{"random", "manual", "joy", "frustration", "dining-room", "rush-hour"};
  return names;
}

std::optional<Scenario> built_in_scenario(std::string_view name) {
  const auto found = find_name(built_in_scenario_names(), name);
  if (!found) {
    return std::nullopt;
  }
  const std::string path = fmt::format("scenarios/{}.json", built_in_scenario_names()[*found]);
  return read_scenario(JsonNode::parse(resource(path), path));
}

Scenario load_scenario(const std::string& name_or_path) {
  if (auto scenario = built_in_scenario(name_or_path)) {
    return *std::move(scenario);
  }
  std::error_code unreadable;
  if (name_or_path != "-" && !std::filesystem::exists(name_or_path, unreadable) && !unreadable) {
    throw InputError(fmt::format("{}: no such file, and not a built-in scenario ({})",
                                 printable(name_or_path), alternatives(built_in_scenario_names())));
  }
  return read_scenario_file(JsonNode::load(name_or_path), name_or_path);
}

}  // namespace waiter
