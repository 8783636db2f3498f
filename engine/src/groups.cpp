// Groups, whose likings stand in for those of their members.

#include <algorithm>
#include <limits>
#include <stdexcept>

#include "appraisal/engine.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

void check(const World& world, GroupId group) {
  if (const auto number = static_cast<std::uint32_t>(group); !world.groups.names.contains(group)) {
    throw StaleId("group id " + std::to_string(number) +
                  (number != 0 && number <= world.last_group
                       ? " is stale: that group has been destroyed"
                       : " is not from this engine"));
  }
}

bool is_member(const World& world, Slot slot, GroupId group) {
  return std::ranges::binary_search(world.groups.of(slot), group);
}

void leave(World& world, Slot slot, GroupId group) {
  if (is_member(world, slot, group)) {
    ShortList<GroupId>& own = world.groups.memberships[slot];
    own.erase(std::ranges::lower_bound(own, group));
  }
}

void follow_groups_from(World& world, Slot from) {
  for (const Link link : world.connections[from].links) {
    world.follow_groups(world.relation_at(link), link.to);
  }
}

void follow_groups_around(World& world, Slot slot) {
  follow_groups_from(world, slot);
  for (Relation& relation : world.connections[slot].onlookers) {
    world.follow_groups(relation, slot);
  }
}

void follow_groups_from_members(World& world, GroupId group) {
  for (Slot slot = 0; slot < world.groups.memberships.size(); ++slot) {
    if (is_member(world, slot, group)) {
      follow_groups_from(world, slot);
    }
  }
}

}  // namespace

/// Not a mean, by which a second bond would cool the first, nor a sum, by which many weak ones
/// would make a love.
std::optional<float> GroupTable::combine_likings(Slot from, Slot to) const {
  bool any = false;
  float warmest = 0;
  float coldest = 0;
  for (const GroupId own : of(from)) {
    for (const GroupId other : of(to)) {
      if (const auto found = likings.find({own, other}); found != likings.end()) {
        any = true;
        warmest = std::max(warmest, found->second);
        coldest = std::min(coldest, found->second);
      }
    }
  }
  return any ? std::optional(warmest + coldest) : std::nullopt;
}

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
  std::map<GroupId, std::string> entry{{group, std::string(name)}};  // Made aside, as it can fail.
  world.groups.ids.insert(name, group);
  world.groups.names.merge(entry);
  ++world.last_group;
  return group;
}

void Engine::destroy_group(GroupId group) {
  World& world = edit();
  check(world, group);
  GroupTable& groups = world.groups;
  std::erase_if(groups.likings, [&](const auto& liking) {
    return liking.first.first == group || liking.first.second == group;
  });
  groups.ids.erase(groups.names.at(group), group);
  groups.names.erase(group);
  for (Slot slot = 0; slot < groups.memberships.size(); ++slot) {
    leave(world, slot, group);
  }
  for (Slot slot = 0; slot < groups.memberships.size(); ++slot) {
    follow_groups_from(world, slot);
  }
}

bool Engine::contains_group(GroupId group) const {
  return world().groups.names.contains(group);
}

std::optional<GroupId> Engine::find_group(std::string_view name) const {
  return world().groups.ids.first(name);
}

std::string Engine::group_name(GroupId group) const {
  check(world(), group);
  return world().groups.names.at(group);
}

std::vector<GroupId> Engine::groups() const {
  std::vector<GroupId> ids;
  ids.reserve(world().groups.names.size());
  for (const auto& [group, name] : world().groups.names) {
    ids.push_back(group);
  }
  return ids;
}

void Engine::join_group(AgentId agent, GroupId group) {
  World& world = edit();
  const Slot slot = world.slot_of(agent);
  check(world, group);
  if (is_member(world, slot, group)) {
    return;
  }
  grow_thriftily(world.groups.memberships, std::size_t{slot} + 1);
  ShortList<GroupId>& own = world.groups.memberships[slot];
  own.insert(std::ranges::lower_bound(own, group), group);
  follow_groups_around(world, slot);
}

void Engine::leave_group(AgentId agent, GroupId group) {
  World& world = edit();
  const Slot slot = world.slot_of(agent);
  check(world, group);
  leave(world, slot, group);
  follow_groups_around(world, slot);
}

std::vector<GroupId> Engine::groups(AgentId agent) const {
  const std::span<const GroupId> own = world().groups.of(world().slot_of(agent));
  return {own.begin(), own.end()};
}

std::vector<AgentId> Engine::members(GroupId group) const {
  check(world(), group);
  std::vector<AgentId> ids;
  for (Slot slot = 0; slot < world().groups.memberships.size(); ++slot) {
    if (is_member(world(), slot, group)) {
      ids.push_back(world().id_of(slot));
    }
  }
  std::ranges::sort(ids);
  return ids;
}

void Engine::set_group_liking(GroupId from, GroupId to, double liking) {
  World& world = edit();
  check(world, from);
  check(world, to);
  checked("liking", liking, minus_one_to_one);
  world.groups.likings[{from, to}] = static_cast<float>(liking);
  follow_groups_from_members(world, from);
}

void Engine::remove_group_liking(GroupId from, GroupId to) {
  World& world = edit();
  check(world, from);
  check(world, to);
  world.groups.likings.erase({from, to});
  follow_groups_from_members(world, from);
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
