#include <algorithm>
#include <stdexcept>

#include "appraisal/engine.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

void check_definition(const Goal& goal) {
  if (goal.name.empty()) {
    throw std::invalid_argument("a goal's name must not be empty");
  }
  checked("utility", goal.utility, minus_one_to_one);
  checked("kind", goal.kind, GoalKind::maintenance);
  checked("prior", goal.prior.value_or(0), zero_to_one);
  checked("likelihood_decay", goal.likelihood_decay, zero_to_one);
  if (goal.likelihood_half_life) {
    checked("likelihood_half_life", goal.likelihood_half_life->count(), positive);
    if (is_above_zero(goal.likelihood_decay)) {
      throw std::invalid_argument("a goal takes a likelihood decay or a half-life, but not both");
    }
  }
}

/// The name of the first member in which two definitions differ; empty if they agree.
std::string_view difference(const Goal& a, const Goal& b) {
  const std::array<std::pair<std::string_view, bool>, 6> members{{
      {"utility", a.utility == b.utility},
      {"kind", a.kind == b.kind},
      {"prior", a.prior == b.prior},
      {"likelihood decay", a.likelihood_decay == b.likelihood_decay},
      {"likelihood half-life", a.likelihood_half_life == b.likelihood_half_life},
      {"custom likelihood", !a.custom_likelihood == !b.custom_likelihood},
  }};
  const auto differing =
      std::ranges::find(members, false, &std::pair<std::string_view, bool>::second);
  return differing == members.end() ? "" : differing->first;
}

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

void World::refuse_goal(GoalId id) {
  throw std::invalid_argument("goal id " + std::to_string(static_cast<std::uint32_t>(id)) +
                              " is not from this engine");
}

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

GoalId Engine::create_goal(const Goal& goal) {
  World& world = edit();
  check_definition(goal);
  if (const auto known = find_goal(goal.name)) {
    if (const auto member = difference(world.entry(*known).definition, goal); !member.empty()) {
      throw std::invalid_argument("the goal \"" + goal.name + "\" already exists with another " +
                                  std::string(member));
    }
    return *known;
  }
  world.goals.push_back({goal});
  const auto id = static_cast<GoalId>(world.goals.size());
  world.goal_names.emplace(goal.name, id);
  if (is_above_zero(goal.likelihood_decay) || goal.likelihood_half_life) {
    world.drifting_goals.push_back(id);
  }
  return id;
}

std::optional<GoalId> Engine::find_goal(std::string_view name) const {
  const auto found = world().goal_names.find(name);
  return found == world().goal_names.end() ? std::nullopt : std::optional(found->second);
}

Goal Engine::goal(GoalId goal) const {
  world().check(goal);
  return world().entry(goal).definition;
}

std::vector<GoalId> Engine::goals() const {
  std::vector<GoalId> ids(world().goals.size());
  for (std::size_t i = 0; i < ids.size(); ++i) {
    ids[i] = static_cast<GoalId>(i + 1);
  }
  return ids;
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
