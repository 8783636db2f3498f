#pragma once

#include "sim/formats/mind_file.hpp"
#include "sim/io/json_reader.hpp"
#include "sim/io/json_writer.hpp"
#include "sim/restaurant/scenario/scenario.hpp"

namespace waiter {

/// In the order of the window's dropdown, the default first.
const Names& built_in_scenario_names();

/// The name must match one of those.
Scenario built_in_scenario(std::string_view name);

Scenario read_scenario(const JsonNode& root);

/// The same for unfinished work, in which a table may be cut off.
Scenario read_draft(const JsonNode& root);

/// Reads the "add", "remove", "wet" or "dry" of an object, with a cell that is on the board.
Edit read_edit(const JsonNode& node, const Board& board);

/// Adds that key to an object.
void write_edit(Json& object, Edit edit);

/// With the settings that differ from their defaults.
Json to_json(const Scenario& scenario, BuiltInMind built_in = BuiltInMind::by_name);

}  // namespace waiter
