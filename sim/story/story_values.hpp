#pragma once

// The engine's values, as a story writes them.

#include <string_view>

#include "appraisal/engine.hpp"
#include "sim/files/json_reader.hpp"

namespace waiter {

/// Both from milliseconds.
appraisal::Seconds read_time(const JsonNode& node);
appraisal::Seconds read_half_life(const JsonNode& node);

/// False if the key is left out.
bool read_flag(const JsonNode& object, std::string_view key);

appraisal::Emotion read_occ_emotion(const JsonNode& node);
appraisal::Personality read_traits(const JsonNode& node);
appraisal::Engine read_engine(const JsonNode& node);

}  // namespace waiter
