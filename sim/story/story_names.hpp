#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "sim/io/json_reader.hpp"
#include "sim/story/story_world.hpp"

namespace waiter {

/// Finds what a step names. An unknown name throws an InputError at its place.
class StoryNames {
 public:
  explicit StoryNames(StoryWorld& world) : world_(world) {}

  appraisal::AgentId agent(const JsonNode& name) const;
  appraisal::GoalId goal(const JsonNode& name) const;
  appraisal::GroupId group(const JsonNode& name) const;
  std::uint32_t kind(const JsonNode& name) const;

  // These give nothing if the step lacks the key.

  std::optional<appraisal::AgentId> agent(const JsonNode& step, std::string_view key) const;
  std::optional<std::vector<appraisal::AgentId>> witnesses(const JsonNode& step) const;

  /// A new name becomes an agent.
  std::optional<appraisal::AgentId> any_agent(const JsonNode& step, std::string_view key);

 private:
  StoryWorld& world_;
};

}  // namespace waiter
