// Agents as they come and go.

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "appraisal/engine.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

void World::refuse_agent(AgentId id) const {
  throw std::invalid_argument(
      "agent id " + std::to_string(static_cast<std::uint64_t>(id)) +
      (was_removed(id) ? " is stale: that agent has been removed" : " is not from this engine"));
}

Slot World::active_slot_of(AgentId id) const {
  const Slot slot = slot_of(id);
  if (is_retired(slot)) {
    throw std::invalid_argument('"' + names[slot] +
                                "\" is retired, and can be given no goal, relation or character");
  }
  return slot;
}

void World::strip(Slot slot) {
  Connections& own = connections[slot];
  while (!own.links.empty()) {
    unrelate(slot, own.links.back().to);
  }
  while (!own.stakes.empty()) {
    remove_stake(slot, own.stakes.back().goal);
  }
  own.links.shrink_to_fit();
  own.stakes.shrink_to_fit();
  memories.keep_first(slot, 0);

  EmotionState& state = emotion_states[slot];
  if (state.traits != 0) {
    traits[state.traits] = {};
    vacant_traits.push_back(state.traits);
  }
  state = {.serial = state.serial};
}

AgentId Engine::create_agent(std::string_view name) {
  World& world = edit();
  if (name.empty()) {
    throw std::invalid_argument("an agent's name must not be empty");
  }
  if (const auto known = find_agent(name)) {
    return *known;
  }
  if (world.last_serial == std::numeric_limits<Serial>::max()) {
    throw std::length_error("this engine has used up its 4,294,967,295 agent ids");
  }
  if (world.vacant_slots.empty()) {
    if (world.emotion_states.size() == most_agents) {
      throw std::length_error("an engine can hold 1,073,741,823 agents at once");
    }
    world.memories.make_room(world.emotion_states.size() + 1);
    append_thriftily(world.connections, {});
    append_thriftily(world.emotion_states, {});
    world.vacant_slots.push_back(static_cast<Slot>(world.emotion_states.size() - 1));
  }
  const Slot slot = world.vacant_slots.back();
  world.names.insert(slot, name);
  world.vacant_slots.pop_back();
  world.emotion_states[slot] = {.as_of = world.now, .serial = ++world.last_serial};
  return world.id_of(slot);
}

void Engine::remove_agent(AgentId agent) {
  World& world = edit();
  const Slot slot = world.slot_of(agent);
  Connections& connections = world.connections[slot];
  while (!connections.onlookers.empty()) {
    world.unrelate(connections.onlookers.back().from, slot);
  }
  world.strip(slot);
  connections = {};
  world.emotion_states[slot] = {};
  world.names.erase(slot);
  world.vacant_slots.push_back(slot);
  world.memories.note_removal();
}

void Engine::retire(AgentId agent) {
  World& world = edit();
  const Slot slot = world.slot_of(agent);
  world.strip(slot);
  world.emotion_states[slot].retired = 1;
}

bool Engine::is_retired(AgentId agent) const {
  return world().is_retired(world().slot_of(agent));
}

bool Engine::contains(AgentId agent) const {
  return world().contains(agent);
}

std::optional<AgentId> Engine::find_agent(std::string_view name) const {
  const auto slot = world().names.find(name);
  return slot ? std::optional(world().id_of(*slot)) : std::nullopt;
}

std::string Engine::name(AgentId agent) const {
  return world().names[world().slot_of(agent)];
}

std::vector<AgentId> Engine::agents() const {
  std::vector<AgentId> ids;
  ids.reserve(world().emotion_states.size() - world().vacant_slots.size());
  for (Slot slot = 0; slot < world().emotion_states.size(); ++slot) {
    if (world().emotion_states[slot].serial != 0) {
      ids.push_back(world().id_of(slot));
    }
  }
  std::ranges::sort(ids);
  return ids;
}

}  // namespace appraisal
