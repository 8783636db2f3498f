#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "namesakes.hpp"
#include "storage.hpp"

namespace appraisal::detail {

/// The groups, who is in them, and what they think of each other.
struct GroupTable {
  /// Sorted.
  std::span<const GroupId> of(Slot slot) const {
    return slot < memberships.size() ? std::span(memberships[slot]) : std::span<const GroupId>();
  }

  /// What one agent's groups think of another's, in -1..1, if anything.
  std::optional<float> liking_between(Slot from, Slot to) const {
    return likings.empty() ? std::nullopt : combine_likings(from, to);
  }

  std::map<GroupId, std::string> names;
  Namesakes<GroupId> ids;
  std::map<std::pair<GroupId, GroupId>, float> likings;  ///< By from, then to.
  std::vector<ShortList<GroupId>> memberships;  ///< By slot, and only as long as it needs to be.

 private:
  std::optional<float> combine_likings(Slot from, Slot to) const;
};

}  // namespace appraisal::detail
