#pragma once

#include <filesystem>

#include "sim/files/json_reader.hpp"
#include "sim/lab/history.hpp"
#include "sim/trace/trace.hpp"

namespace waiter {

/// Whether a file is meant as a recording, and not as a scenario.
bool is_recording(const JsonNode& root);

Recording read_recording(const JsonNode& root);

void save_recording(const Recording& recording, const std::filesystem::path& path);

/// Writes what `robot-waiter-cli replay` would for this history's recording.
void export_trace(const History& history, TraceFormat format, const std::filesystem::path& path);

}  // namespace waiter
