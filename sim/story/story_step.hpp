#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "sim/inspect/snapshot.hpp"
#include "sim/io/json_reader.hpp"
#include "sim/story/story_world.hpp"

namespace waiter {

/// What one step of a story did.
struct StoryStep {
  std::size_t number = 0;  ///< From 1.
  std::string occasion{};  ///< Printable, such as "a belief"; empty if nothing was appraised.
  std::vector<RaisedEmotion> raised{};
  std::optional<appraisal::Gain> report{};  ///< Set if the step asks for a report.
};

/// Fills in `result`, which has its number. Throws an InputError that names the step.
void play_step(const JsonNode& step, StoryWorld& world, StoryStep& result, bool lists_emotions);

}  // namespace waiter
