#include "name_index.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace appraisal::detail {

std::optional<AgentId> NameIndex::find(std::string_view name) const {
  const AgentId agent = buckets_[probe(name)];
  return agent == empty ? std::nullopt : std::optional(agent);
}

void NameIndex::set(AgentId agent, std::string_view name) {
  const Slot slot = slot_in(agent);
  if (name.empty()) {
    erase(agent);
  }
  if (name == (*this)[slot]) {
    return;
  }
  std::string copy(name);
  make_room(slot);
  const auto namesake = find(name);
  if (namesake) {
    later_namesakes_.insert(name, std::max(agent, *namesake));
  }

  erase(agent);
  names_[slot] = std::move(copy);
  place(std::min(agent, namesake.value_or(agent)));
  count_ += namesake ? 0U : 1U;
}

void NameIndex::erase(AgentId agent) {
  if ((*this)[slot_in(agent)].empty()) {
    return;
  }
  std::string& name = names_[slot_in(agent)];
  const std::size_t bucket = probe(name);
  if (buckets_[bucket] != agent) {
    later_namesakes_.erase(name, agent);
  } else if (const auto heir = later_namesakes_.first(name)) {
    buckets_[bucket] = *heir;
    later_namesakes_.erase(name, *heir);
  } else {
    vacate(bucket);
  }
  name.clear();
}

void NameIndex::make_room(Slot slot) {
  grow_thriftily(names_, std::size_t{slot} + 1);
  if (4 * (count_ + 1) > 3 * buckets_.size()) {
    for (const AgentId known :
         std::exchange(buckets_, std::vector<AgentId>(2 * buckets_.size(), empty))) {
      if (known != empty) {
        place(known);
      }
    }
  }
}

void NameIndex::vacate(std::size_t hole) {
  buckets_[hole] = empty;
  --count_;
  // The names after the hole may have been placed by probing past it.
  for (std::size_t bucket = next(hole); buckets_[bucket] != empty; bucket = next(bucket)) {
    place(std::exchange(buckets_[bucket], empty));
  }
}

std::size_t NameIndex::home(std::string_view name) const {
  return std::hash<std::string_view>{}(name) & (buckets_.size() - 1);
}

std::size_t NameIndex::probe(std::string_view name) const {
  std::size_t bucket = home(name);
  while (buckets_[bucket] != empty && names_[slot_in(buckets_[bucket])] != name) {
    bucket = next(bucket);
  }
  return bucket;
}

}  // namespace appraisal::detail
