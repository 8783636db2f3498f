#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/inspect/snapshot.hpp"
#include "sim/io/json_reader.hpp"
#include "sim/story/story_world.hpp"

namespace waiter {

/// What a `report` step asks for.
struct Report {
  appraisal::Gain gain = appraisal::Gain::ignore;

  /// If set, each agent's memories are cut to the strongest one that fits.
  std::optional<appraisal::MemoryFilter> strongest_memory{};

  /// Since the report before. Only with morale levels.
  std::optional<std::vector<appraisal::MoraleCrossing>> crossings{};
};

/// What one step of a story did.
struct StoryStep {
  std::size_t number = 0;  ///< From 1.
  std::string_view op{};
  std::string occasion{};  ///< Printable, such as "a belief"; empty if nothing was appraised.
  std::vector<RaisedEmotion> raised{};
  std::optional<Report> report{};
};

/// Fills in `result`, which has its number. Throws an InputError that names the step.
void play_step(const JsonNode& step, StoryWorld& world, StoryStep& result, bool lists_emotions);

}  // namespace waiter
