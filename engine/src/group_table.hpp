#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "namesakes.hpp"
#include "storage.hpp"

namespace appraisal::detail {

/// The groups, who is in them, and what they think of each other.
class GroupTable {
 public:
  struct Entry {
    std::string name;
    std::vector<AgentId> members{};  ///< Sorted.
  };

  const std::map<GroupId, Entry>& entries() const { return entries_; }
  std::optional<GroupId> find(std::string_view name) const { return ids_.first(name); }

  /// An agent's groups, sorted.
  std::span<const GroupId> of(Slot slot) const {
    return slot < memberships_.size() ? std::span(memberships_[slot]) : std::span<const GroupId>();
  }

  /// What one agent's groups think of another's, in -1..1, if anything.
  std::optional<float> liking_between(Slot from, Slot to) const {
    const float liking = likings.empty() ? no_liking : combine_likings(from, to);
    return liking == no_liking ? std::nullopt : std::optional(liking);
  }

  /// Likewise, but 0 if they think nothing.
  float resting_liking(Slot from, Slot to) const { return liking_between(from, to).value_or(0); }

  // If memory runs out in one of these, nothing changes.

  void insert(GroupId group, std::string_view name);
  void join(AgentId agent, GroupId group);
  void leave(AgentId agent, GroupId group);
  void leave_all(AgentId agent);

  /// With the likings from it and to it. Returns who its members were.
  std::vector<AgentId> erase(GroupId group);

  std::map<std::pair<GroupId, GroupId>, float> likings;  ///< By from, then to.

 private:
  /// GCC would return an optional through memory, and stall each witness on reading it.
  static constexpr float no_liking = 2;

  float combine_likings(Slot from, Slot to) const;

  std::map<GroupId, Entry> entries_;
  Namesakes<GroupId> ids_;
  std::vector<ShortList<GroupId>> memberships_;  ///< By slot, and only as long as it needs to be.
};

}  // namespace appraisal::detail
