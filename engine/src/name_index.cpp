#include "name_index.hpp"

#include <functional>
#include <utility>

namespace appraisal::detail {

std::optional<Slot> NameIndex::find(std::string_view name) const {
  const Slot slot = buckets_[probe(name)];
  return slot == empty ? std::nullopt : std::optional(slot);
}

void NameIndex::insert(Slot slot, std::string_view name) {
  while (names_.size() <= slot) {
    append_thriftily(names_, {});
  }
  if (4 * (count_ + 1) > 3 * buckets_.size()) {
    for (const Slot known :
         std::exchange(buckets_, std::vector<Slot>(2 * buckets_.size(), empty))) {
      if (known != empty) {
        buckets_[probe(names_[known])] = known;
      }
    }
  }
  names_[slot] = name;
  buckets_[probe(name)] = slot;
  ++count_;
}

void NameIndex::erase(Slot slot) {
  const std::size_t hole = probe(names_[slot]);
  buckets_[hole] = empty;
  names_[slot].clear();
  --count_;
  // The names after the hole may have been placed by probing past it.
  for (std::size_t bucket = next(hole); buckets_[bucket] != empty; bucket = next(bucket)) {
    const Slot displaced = std::exchange(buckets_[bucket], empty);
    buckets_[probe(names_[displaced])] = displaced;
  }
}

std::size_t NameIndex::home(std::string_view name) const {
  return std::hash<std::string_view>{}(name) & (buckets_.size() - 1);
}

std::size_t NameIndex::probe(std::string_view name) const {
  std::size_t bucket = home(name);
  while (buckets_[bucket] != empty && names_[buckets_[bucket]] != name) {
    bucket = next(bucket);
  }
  return bucket;
}

}  // namespace appraisal::detail
