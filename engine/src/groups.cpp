// Groups, whose likings stand in for those of their members.

#include <limits>
#include <stdexcept>

#include "appraisal/engine.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

/// Refuses an id that is of no group.
const GroupTable::Entry& entry_of(const World& world, GroupId group) {
  const auto found = world.groups.entries().find(group);
  if (const auto number = static_cast<std::uint32_t>(group);
      found == world.groups.entries().end()) {
    throw StaleId("group id " + std::to_string(number) +
                  (number != 0 && number <= world.last_group
                       ? " is stale: that group has been destroyed"
                       : " is not from this engine"));
  }
  return found->second;
}

void check(const World& world, GroupId group) {
  entry_of(world, group);
}

void follow_groups_from(World& world, std::span<const AgentId> agents) {
  for (const AgentId agent : agents) {
    for (const Link link : world.connections[slot_in(agent)].links) {
      world.follow_groups(world.relation_at(link), link.to);
    }
  }
}

void follow_groups_around(World& world, AgentId agent) {
  follow_groups_from(world, {&agent, 1});
  for (Relation& relation : world.connections[slot_in(agent)].onlookers) {
    world.follow_groups(relation, slot_in(agent));
  }
}

}  // namespace

GroupId Engine::create_group(std::string_view name) {
  World& world = edit();
  if (name.empty()) {
    throw std::invalid_argument("a group's name must not be empty");
  }
  if (const auto known = find_group(name)) {
    return *known;
  }
  if (world.last_group == std::numeric_limits<std::uint32_t>::max()) {
    throw std::length_error("an engine has only 4,294,967,295 group ids to give");
  }
  const GroupId group{world.last_group + 1};
  world.groups.insert(group, name);
  ++world.last_group;
  return group;
}

void Engine::destroy_group(GroupId group) {
  World& world = edit();
  check(world, group);
  for (const AgentId member : world.groups.erase(group)) {
    follow_groups_around(world, member);
  }
}

bool Engine::contains_group(GroupId group) const {
  return world().groups.entries().contains(group);
}

std::optional<GroupId> Engine::find_group(std::string_view name) const {
  return world().groups.find(name);
}

std::string Engine::group_name(GroupId group) const {
  return entry_of(world(), group).name;
}

std::vector<GroupId> Engine::groups() const {
  std::vector<GroupId> ids;
  ids.reserve(world().groups.entries().size());
  for (const auto& [group, entry] : world().groups.entries()) {
    ids.push_back(group);
  }
  return ids;
}

void Engine::join_group(AgentId agent, GroupId group) {
  World& world = edit();
  world.slot_of(agent);
  check(world, group);
  world.groups.join(agent, group);
  follow_groups_around(world, agent);
}

void Engine::leave_group(AgentId agent, GroupId group) {
  World& world = edit();
  world.slot_of(agent);
  check(world, group);
  world.groups.leave(agent, group);
  follow_groups_around(world, agent);
}

std::vector<GroupId> Engine::groups(AgentId agent) const {
  const std::span<const GroupId> own = world().groups.of(world().slot_of(agent));
  return {own.begin(), own.end()};
}

std::vector<AgentId> Engine::members(GroupId group) const {
  return entry_of(world(), group).members;
}

void Engine::set_group_liking(GroupId from, GroupId to, double liking) {
  World& world = edit();
  check(world, from);
  check(world, to);
  checked("liking", liking, minus_one_to_one);
  world.groups.likings[{from, to}] = static_cast<float>(liking);
  follow_groups_from(world, entry_of(world, from).members);
}

void Engine::remove_group_liking(GroupId from, GroupId to) {
  World& world = edit();
  check(world, from);
  check(world, to);
  world.groups.likings.erase({from, to});
  follow_groups_from(world, entry_of(world, from).members);
}

std::optional<float> Engine::group_liking(GroupId from, GroupId to) const {
  check(world(), from);
  check(world(), to);
  const auto found = world().groups.likings.find({from, to});
  return found == world().groups.likings.end() ? std::nullopt : std::optional(found->second);
}

std::vector<GroupId> Engine::group_relations(GroupId from) const {
  check(world(), from);
  const auto& likings = world().groups.likings;
  std::vector<GroupId> ids;
  for (auto liking = likings.lower_bound({from, GroupId{}});
       liking != likings.end() && liking->first.first == from; ++liking) {
    ids.push_back(liking->first.second);
  }
  return ids;
}

}  // namespace appraisal
