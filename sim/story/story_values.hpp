#pragma once

// The engine's values, as a story writes them.

#include <string_view>

#include "appraisal/engine.hpp"
#include "sim/io/json_reader.hpp"

namespace waiter {

/// Both from milliseconds.
appraisal::Seconds read_time(const JsonNode& node);
appraisal::Seconds read_half_life(const JsonNode& node);

/// False if the key is left out.
bool read_flag(const JsonNode& object, std::string_view key);

/// Nothing if the key is left out.
std::optional<double> read_number(const JsonNode& object, std::string_view key, double low,
                                  double high);

appraisal::Emotion read_occ_emotion(const JsonNode& node);
appraisal::Personality read_traits(const JsonNode& node);

/// From the keys of a step that defines one.
appraisal::Goal read_goal(const JsonNode& step);

/// Changes the settings that the object names, or with a preset all of them.
void apply_settings(const JsonNode& node, appraisal::Engine& engine);

}  // namespace waiter
