#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sim/io/json_reader.hpp"
#include "sim/io/json_writer.hpp"
#include "sim/restaurant/run/recording.hpp"

namespace waiter {

/// Sorted by moment.
std::vector<Click> read_clicks(const JsonNode& list, const Board& board);

Json clicks_json(const std::vector<Click>& clicks);

Recording read_recording(const JsonNode& root);

/// What to tell the user if a replay, which gave this checksum, is not or may not be the run that
/// was recorded.
std::optional<std::string> replay_warning(const Recording& opened, std::uint32_t replayed);

Json to_json(const Recording& recording);

}  // namespace waiter
