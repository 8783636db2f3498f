// Agents as they come and go.

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "appraisal/engine.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

/// After this, nothing can fail in admitting so many.
void make_room(World& world, std::size_t newcomers) {
  if (newcomers > std::numeric_limits<Serial>::max() - world.last_serial) {
    throw std::length_error("an engine has only 4,294,967,295 agent ids to give");
  }
  const std::size_t slots =
      world.emotion_states.size() + newcomers - std::min(newcomers, world.vacant_slots.size());
  if (slots > most_agents) {
    throw std::length_error("an engine can hold 1,073,741,823 agents at once");
  }
  world.memories.make_room(slots);
  reserve_thriftily(world.connections, slots);
  reserve_thriftily(world.emotion_states, slots);
}

AgentId next_id(const World& world) {
  return make_id(world.last_serial + 1, world.vacant_slots.empty()
                                            ? static_cast<Slot>(world.emotion_states.size())
                                            : world.vacant_slots.back());
}

AgentId admit(World& world) {
  const AgentId agent = next_id(world);
  if (world.vacant_slots.empty()) {
    world.connections.emplace_back();
    world.emotion_states.emplace_back();
  } else {
    world.vacant_slots.pop_back();
  }
  world.emotion_states[slot_in(agent)] = {.as_of = world.now, .serial = ++world.last_serial};
  return agent;
}

}  // namespace

std::string World::describe(Slot slot) const {
  return names[slot].empty() ? "agent " + std::to_string(static_cast<std::uint64_t>(id_of(slot)))
                             : '"' + std::string(names[slot]) + '"';
}

void World::refuse_agent(AgentId id) const {
  throw StaleId(
      "agent id " + std::to_string(static_cast<std::uint64_t>(id)) +
      (was_removed(id) ? " is stale: that agent has been removed" : " is not from this engine"));
}

Slot World::active_slot_of(AgentId id) const {
  const Slot slot = slot_of(id);
  if (is_retired(slot)) {
    throw std::invalid_argument(describe(slot) +
                                " is retired, and can be given no goal, relation or character");
  }
  return slot;
}

void World::strip(Slot slot) {
  reserve_one_more(vacant_traits);
  Connections& own = connections[slot];
  while (!own.links.empty()) {
    unrelate(slot, own.links.back().to);
  }
  while (!own.stakes.empty()) {
    remove_stake(slot, own.stakes.back().goal);
  }
  own.links.shrink_to_fit();
  own.stakes.shrink_to_fit();
  own.prospects = {};
  memories.clear(slot);
  morale.clear(slot);

  EmotionState& state = stir(slot);
  if (state.traits != 0) {
    traits[state.traits] = {};
    vacant_traits.push_back(state.traits);
  }
  state = {.serial = state.serial};
}

AgentId Engine::create_agent(std::string_view name) {
  edit();
  if (name.empty()) {
    throw std::invalid_argument("an agent's name must not be empty");
  }
  const auto known = find_agent(name);
  return known ? *known : spawn_agent(name);
}

AgentId Engine::spawn_agent(std::string_view name) {
  World& world = edit();
  make_room(world, 1);
  world.names.set(next_id(world), name);
  return admit(world);
}

std::vector<AgentId> Engine::spawn_agents(std::size_t count) {
  World& world = edit();
  make_room(world, count);
  std::vector<AgentId> agents(count);
  std::ranges::generate(agents, [&] { return admit(world); });
  return agents;
}

void Engine::remove_agent(AgentId agent) {
  World& world = edit();
  const Slot slot = world.slot_of(agent);
  reserve_one_more(world.vacant_slots);
  world.strip(slot);
  Connections& connections = world.connections[slot];
  while (!connections.onlookers.empty()) {
    world.unrelate(connections.onlookers.back().from, slot);
  }
  connections = {};
  world.emotion_states[slot] = {};
  world.watch_list.erase(slot);
  world.names.erase(agent);
  if (slot < world.user_data.size()) {
    world.user_data[slot] = 0;
  }
  world.groups.leave_all(agent);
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
  return world().names.find(name);
}

std::string Engine::name(AgentId agent) const {
  return std::string(world().names[world().slot_of(agent)]);
}

void Engine::rename(AgentId agent, std::string_view name) {
  world().slot_of(agent);
  edit().names.set(agent, name);
}

void Engine::set_user_data(AgentId agent, std::uint64_t value) {
  World& world = edit();
  const Slot slot = world.slot_of(agent);
  grow_thriftily(world.user_data, std::size_t{slot} + 1);
  world.user_data[slot] = value;
}

std::uint64_t Engine::user_data(AgentId agent) const {
  return world().user_data_of(world().slot_of(agent));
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
