// Who owns which goal, and how each owner stands to it.

#include <algorithm>
#include <stdexcept>

#include "appraisal/engine.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

void tidy_up(const World& world, GoalId goal, std::vector<Slot>& owners) {
  const auto serial = [&](Slot slot) { return world.emotion_states[slot].serial; };
  std::erase_if(owners, [&](Slot slot) { return world.find_stake(slot, goal) == nullptr; });
  if (!std::ranges::is_sorted(owners, {}, serial)) {
    std::ranges::sort(owners, {}, serial);
  }
  // NOLINTNEXTLINE(modernize-use-ranges): Clang 14 cannot compile the ranges version.
  owners.erase(std::unique(owners.begin(), owners.end()), owners.end());
}

/// `world` may be const or not, and the stake follows it.
auto& stake_of(auto& world, AgentId agent, GoalId goal) {
  world.check(goal);
  const Slot slot = world.slot_of(agent);
  auto* stake = world.find_stake(slot, goal);
  if (stake == nullptr) {
    throw std::invalid_argument('"' + world.names[slot] + "\" does not own the goal \"" +
                                world.entry(goal).definition.name + '"');
  }
  return *stake;
}

}  // namespace

void World::remove_stake(Slot slot, GoalId goal) {
  if (const Stake* stake = find_stake(slot, goal)) {
    std::vector<Stake>& stakes = connections[slot].stakes;
    stakes.erase(stakes.begin() + (stake - stakes.data()));
    GoalEntry& left = entry(goal);
    left.tidy = false;
    if (2 * ++left.departures > left.owners.size()) {
      tidy_owners(goal);
    }
  }
}

const std::vector<Slot>& World::tidy_owners(GoalId goal) {
  GoalEntry& owned = entry(goal);
  if (!owned.tidy) {
    tidy_up(*this, goal, owned.owners);
    owned.tidy = true;
    owned.departures = 0;
  }
  return owned.owners;
}

void Engine::add_goal(AgentId agent, GoalId goal) {
  World& world = edit();
  if (owns(agent, goal)) {
    return;
  }
  const Slot slot = world.active_slot_of(agent);
  GoalEntry& entry = world.entry(goal);
  entry.tidy = entry.tidy && (entry.owners.empty() || world.id_of(entry.owners.back()) < agent);
  append_thriftily(entry.owners, slot);

  std::vector<Stake>& stakes = world.connections[slot].stakes;
  stakes.insert(std::ranges::lower_bound(stakes, goal, {}, &Stake::goal),
                {goal, static_cast<float>(entry.definition.utility),
                 entry.definition.prior.value_or(Stake::unknown)});
}

void Engine::remove_goal(AgentId agent, GoalId goal) {
  world().check(goal);
  edit().remove_stake(world().slot_of(agent), goal);
}

bool Engine::owns(AgentId agent, GoalId goal) const {
  world().check(goal);
  return world().find_stake(world().slot_of(agent), goal) != nullptr;
}

std::vector<GoalId> Engine::goals(AgentId agent) const {
  const std::vector<Stake>& stakes = world().connections[world().slot_of(agent)].stakes;
  std::vector<GoalId> ids(stakes.size());
  std::ranges::transform(stakes, ids.begin(), &Stake::goal);
  return ids;
}

std::vector<AgentId> Engine::owners(GoalId goal) const {
  world().check(goal);
  std::vector<Slot> slots = world().entry(goal).owners;
  tidy_up(world(), goal, slots);
  std::vector<AgentId> ids(slots.size());
  std::ranges::transform(slots, ids.begin(), [&](Slot slot) { return world().id_of(slot); });
  return ids;
}

void Engine::set_likelihood(AgentId agent, GoalId goal, std::optional<double> likelihood) {
  stake_of(edit(), agent, goal).likelihood =
      likelihood ? checked("likelihood", *likelihood, zero_to_one) : Stake::unknown;
}

std::optional<double> Engine::likelihood(AgentId agent, GoalId goal) const {
  const Stake& stake = stake_of(world(), agent, goal);
  return stake.is_known() ? std::optional(stake.likelihood) : std::nullopt;
}

void Engine::set_utility(AgentId agent, GoalId goal, double utility) {
  stake_of(edit(), agent, goal).utility =
      static_cast<float>(checked("utility", utility, minus_one_to_one));
}

float Engine::utility(AgentId agent, GoalId goal) const {
  return stake_of(world(), agent, goal).utility;
}

}  // namespace appraisal
