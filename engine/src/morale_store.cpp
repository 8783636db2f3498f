#include "morale_store.hpp"

#include <utility>

#include "appraisal/range.hpp"

namespace appraisal::detail {
namespace {

void drop_what_is_over(std::vector<MoraleEntry>& entries, const KindTable& kinds, double now) {
  std::erase_if(entries, [&](const MoraleEntry& entry) { return entry.end(kinds) <= now; });
}

/// While too many of a kind wait, drops the one that has the least weight times time left.
void limit_waiting(std::vector<MoraleEntry>& entries, KindPlace kind, const KindTable& kinds,
                   double now) {
  const std::ptrdiff_t stacks = kinds[kind].definition.stacks;
  const auto first = std::ranges::lower_bound(entries, kind, {}, &MoraleEntry::kind);
  const auto still_to_weigh = [&](const MoraleEntry& entry) {
    return std::abs(entry.weight) * (entry.end(kinds) - now);
  };
  for (auto count = std::ranges::count(entries, kind, &MoraleEntry::kind); count > 2 * stacks;
       --count) {
    entries.erase(std::ranges::min_element(first + stacks, first + count, {}, still_to_weigh));
  }
}

}  // namespace

void MoraleStore::add(Slot slot, MoraleEntry entry, bool the_rest, const KindTable& kinds,
                      double now) {
  std::vector<MoraleEntry>& entries = stir(slot).entries;
  drop_what_is_over(entries, kinds, now);
  if (const auto same = std::ranges::find(entries, entry.event, &MoraleEntry::event);
      same != entries.end()) {
    if (the_rest) {
      entry.weight = std::clamp(entry.weight + same->weight, -1.0F, 1.0F);
    } else if (std::abs(same->weight) >= std::abs(entry.weight)) {
      return;
    }
    const double earlier_share = std::min(std::abs(double{same->weight} / entry.weight), 1.0);
    entry.as_of = std::lerp(entry.as_of, same->as_of, earlier_share);
    entries.erase(same);
  }
  entries.insert(std::ranges::lower_bound(entries, entry.order(), {}, &MoraleEntry::order), entry);
  limit_waiting(entries, entry.kind, kinds, now);
}

void MoraleStore::restore(Slot slot, std::vector<MoraleEntry> entries, float reported) {
  Agent& agent = stir(slot);
  agent.entries = std::move(entries);
  agent.reported = reported;
}

void MoraleStore::clear(Slot slot) {
  if (slot < agents_.size()) {
    agents_[slot] = {};
  }
}

void MoraleStore::date_back(Slot slot, double seconds, const KindTable& kinds, double now) {
  if (of(slot).empty()) {
    return;
  }
  std::vector<MoraleEntry>& entries = stir(slot).entries;
  drop_what_is_over(entries, kinds, now);
  for (MoraleEntry& entry : entries) {
    entry.as_of = std::max(entry.as_of - seconds, -largest);
  }
}

void MoraleStore::tidy_all(const KindTable& kinds, double now) {
  for (Slot slot = 0; slot < agents_.size(); ++slot) {
    std::vector<MoraleEntry>& entries = stir(slot).entries;
    drop_what_is_over(entries, kinds, now);
    for (std::size_t i = 0; i < entries.size(); ++i) {
      if (i == 0 || entries[i].kind != entries[i - 1].kind) {
        limit_waiting(entries, entries[i].kind, kinds, now);
      }
    }
  }
}

double MoraleStore::next_end(const Agent& agent, const KindTable& kinds, double now) {
  double next = not_due;
  for (const MoraleEntry& entry : agent.entries) {
    if (const double end = entry.end(kinds); end > now) {
      next = std::min(next, end);
    }
  }
  return next;
}

MoraleStore::Agent& MoraleStore::stir(Slot slot) {
  grow_thriftily(earliest_due_, slot / block_size + 1, not_due);
  grow_thriftily(agents_, std::size_t{slot} + 1);
  agents_[slot].due = earliest_due_[slot / block_size] = 0;
  return agents_[slot];
}

}  // namespace appraisal::detail
