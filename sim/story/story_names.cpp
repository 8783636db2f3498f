#include "sim/story/story_names.hpp"

#include <fmt/format.h>

namespace waiter {

using appraisal::AgentId;

namespace {

/// `noun` is also the op that creates one.
template <typename Id>
Id known_or_refused(std::optional<Id> id, const JsonNode& name, std::string_view noun) {
  if (!id) {
    name.fail(fmt::format(R"(unknown {0} {1}; create it in an earlier "{0}" step)", noun,
                          in_quotes(name.text())));
  }
  return *id;
}

void refuse_group_as_agent(const appraisal::Engine& engine, const JsonNode& name) {
  if (engine.find_group(name.text()) && !engine.find_agent(name.text())) {
    name.fail(in_quotes(name.text()) + " is a group, not an agent; name one of its members");
  }
}

void refuse_misspelt_agent(const appraisal::Engine& engine, const JsonNode& name) {
  for (const AgentId agent : engine.agents()) {
    if (const std::string other = engine.name(agent); same_name(other, name.text())) {
      name.fail(fmt::format("unknown agent {}; did you mean {}?", in_quotes(name.text()),
                            in_quotes(other)));
    }
  }
}

}  // namespace

AgentId StoryNames::agent(const JsonNode& name) const {
  const auto found = world_.engine.find_agent(name.text());
  if (!found) {
    refuse_group_as_agent(world_.engine, name);
    refuse_misspelt_agent(world_.engine, name);
  }
  return known_or_refused(found, name, "agent");
}

appraisal::GoalId StoryNames::goal(const JsonNode& name) const {
  return known_or_refused(world_.engine.find_goal(name.text()), name, "goal");
}

appraisal::GroupId StoryNames::group(const JsonNode& name) const {
  const auto found = world_.engine.find_group(name.text());
  if (!found && world_.engine.find_agent(name.text())) {
    name.fail(in_quotes(name.text()) + " is an agent, not a group");
  }
  return known_or_refused(found, name, "group");
}

std::uint32_t StoryNames::kind(const JsonNode& name) const {
  return known_or_refused(world_.find_kind(name.text()), name, "kind");
}

std::optional<AgentId> StoryNames::agent(const JsonNode& step, std::string_view key) const {
  const auto name = step.find(key);
  return name ? std::optional(agent(*name)) : std::nullopt;
}

std::optional<std::vector<AgentId>> StoryNames::witnesses(const JsonNode& step) const {
  const auto list = step.find("witnesses");
  if (!list) {
    return std::nullopt;
  }
  std::vector<AgentId> found;
  for (const JsonNode& name : list->items("witness")) {
    found.push_back(agent(name));
  }
  return found;
}

std::optional<AgentId> StoryNames::any_agent(const JsonNode& step, std::string_view key) {
  const auto name = step.find(key);
  if (!name) {
    return std::nullopt;
  }
  refuse_group_as_agent(world_.engine, *name);
  return world_.engine.create_agent(name->text());
}

}  // namespace waiter
