#include "group_table.hpp"

#include <algorithm>

namespace appraisal::detail {

void GroupTable::insert(GroupId group, std::string_view name) {
  std::map<GroupId, Entry> entry{{group, {std::string(name)}}};  // Made aside, as it can fail.
  ids_.insert(name, group);
  entries_.merge(entry);
}

void GroupTable::join(AgentId agent, GroupId group) {
  if (std::ranges::binary_search(of(slot_in(agent)), group)) {
    return;
  }
  grow_thriftily(memberships_, std::size_t{slot_in(agent)} + 1);
  ShortList<GroupId>& own = memberships_[slot_in(agent)];
  std::vector<AgentId>& members = entries_.at(group).members;
  reserve_one_more(own);
  members.insert(std::ranges::lower_bound(members, agent), agent);
  own.insert(std::ranges::lower_bound(own, group), group);
}

void GroupTable::leave(AgentId agent, GroupId group) {
  if (!std::ranges::binary_search(of(slot_in(agent)), group)) {
    return;
  }
  ShortList<GroupId>& own = memberships_[slot_in(agent)];
  std::vector<AgentId>& members = entries_.at(group).members;
  members.erase(std::ranges::lower_bound(members, agent));
  own.erase(std::ranges::lower_bound(own, group));
}

void GroupTable::leave_all(AgentId agent) {
  while (!of(slot_in(agent)).empty()) {
    leave(agent, of(slot_in(agent)).back());
  }
}

std::vector<AgentId> GroupTable::erase(GroupId group) {
  Entry entry = std::move(entries_.extract(group).mapped());
  ids_.erase(entry.name, group);
  for (const AgentId member : entry.members) {
    ShortList<GroupId>& own = memberships_[slot_in(member)];
    own.erase(std::ranges::lower_bound(own, group));
  }
  std::erase_if(likings, [&](const auto& liking) {
    return liking.first.first == group || liking.first.second == group;
  });
  return std::move(entry.members);
}

/// Not a mean, by which a second bond would cool the first, nor a sum, by which many weak ones
/// would make a love.
float GroupTable::combine_likings(Slot from, Slot to) const {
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
  return any ? warmest + coldest : no_liking;
}

}  // namespace appraisal::detail
