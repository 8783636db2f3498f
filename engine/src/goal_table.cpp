#include "goal_table.hpp"

#include <algorithm>

namespace appraisal::detail {

std::vector<GoalId> GoalTable::ids() const {
  std::vector<GoalId> ids;
  ids.reserve(places_.size() - destroyed_);
  for (const Place& place : places_) {
    if (place.entry) {
      ids.push_back(place.id);
    }
  }
  return ids;
}

void GoalTable::insert(GoalId id, Goal definition) {
  reserve_one_more(places_);
  if (!definition.name.empty()) {
    names_.insert(definition.name, id);
  }
  places_.push_back({id, GoalEntry{std::move(definition)}});
}

void GoalTable::erase(GoalId id) {
  std::optional<GoalEntry>& entry = std::ranges::lower_bound(places_, id, {}, &Place::id)->entry;
  names_.erase(entry->definition.name, id);
  entry.reset();
  if (2 * ++destroyed_ > places_.size()) {
    std::erase_if(places_, [](const Place& place) { return !place.entry; });
    places_.shrink_to_fit();
    destroyed_ = 0;
  }
}

Goal GoalTable::redefine(GoalId id, Goal definition) {
  Goal& present = find(id)->definition;
  if (definition.name != present.name) {
    if (!definition.name.empty()) {
      names_.insert(definition.name, id);
    }
    names_.erase(present.name, id);
  }
  return std::exchange(present, std::move(definition));
}

const GoalTable::Place* GoalTable::search(GoalId id) const {
  const auto found = std::ranges::lower_bound(places_, id, {}, &Place::id);
  return found != places_.end() && found->id == id ? &*found : nullptr;
}

}  // namespace appraisal::detail
