// Goals as they are defined, whoever owns them.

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

}  // namespace

void World::refuse_goal(GoalId id) {
  throw std::invalid_argument("goal id " + std::to_string(static_cast<std::uint32_t>(id)) +
                              " is not from this engine");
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

}  // namespace appraisal
