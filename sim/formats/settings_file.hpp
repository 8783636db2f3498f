#pragma once

// Settings as keys of a JSON object.

#include <string_view>

#include "sim/io/json_reader.hpp"
#include "sim/io/json_writer.hpp"
#include "sim/restaurant/scenario/scenario.hpp"

namespace waiter {

Names setting_keys();

/// Reads a key that holds one setting, or an object of several.
void read_setting_key(const JsonNode& node, std::string_view key, ScenarioSettings& settings);

/// Writes a key as its one setting if that says it all, and else as an object of its members.
/// Writes nothing for the default.
void write_setting_key(Json& object, std::string_view key, const ScenarioSettings& settings);

std::vector<Regime> read_regimes(const JsonNode& list);
Json to_json(const Regime& regime);

}  // namespace waiter
