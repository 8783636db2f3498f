#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <span>
#include <tuple>
#include <vector>

#include "kind_table.hpp"
#include "storage.hpp"

namespace appraisal::detail {

/// One event, as it weighs on one agent.
struct MoraleEntry {
  EventId event;
  AgentId subject;  ///< It may have been removed since.
  double as_of;     ///< When the agent came to know, on the engine's clock.
  KindPlace kind;
  float weight;  ///< -1..1.

  /// When it stops weighing, on that clock.
  double end(const KindTable& kinds) const { return as_of + kinds[kind].definition.lasts.count(); }

  /// An agent's entries are sorted by this: by kind, and then the heaviest first.
  auto order() const { return std::tuple(kind, -std::abs(weight)); }
};

/// What weighs on each agent, and when its morale may next have changed.
///
/// Of each kind, an agent's first `stacks` entries count. As many again wait behind them, so that a
/// lighter event still weighs once a heavier and earlier one is over.
class MoraleStore {
 public:
  /// In their order. Some may be over.
  std::span<const MoraleEntry> of(Slot slot) const {
    return slot < agents_.size() ? std::span(agents_[slot].entries)
                                 : std::span<const MoraleEntry>();
  }

  /// Visits the entries that count now.
  template <typename Visit>
  void for_each_counting(Slot slot, const KindTable& kinds, double now, const Visit& visit) const {
    const MoraleEntry* previous = nullptr;
    int depth = 0;
    for (const MoraleEntry& entry : of(slot)) {
      if (entry.end(kinds) > now) {
        depth = previous != nullptr && previous->kind == entry.kind ? depth + 1 : 0;
        previous = &entry;
        if (depth < kinds[entry.kind].definition.stacks) {
          visit(entry);
        }
      }
    }
  }

  /// It goes before others of its weight. An event weighs once: at the heaviest that it was given,
  /// or at the sum if this is `the_rest` of an earlier telling. It dates from the mean of the times
  /// of its parts, by weight.
  void add(Slot slot, MoraleEntry entry, bool the_rest, const KindTable& kinds, double now);

  /// For a save, whose entries are in order.
  void restore(Slot slot, std::vector<MoraleEntry> entries, float reported);

  void clear(Slot slot);

  /// Makes an agent's entries older by some seconds.
  void date_back(Slot slot, double seconds, const KindTable& kinds, double now);

  /// Drops everyone's entries that are over, or have no room to wait.
  void tidy_all(const KindTable& kinds, double now);

  /// The morale with which the agent was last reported to have crossed a level; 0 at first.
  float reported(Slot slot) const { return slot < agents_.size() ? agents_[slot].reported : 0; }

  /// Calls `look(slot, reported)` for each agent whose morale may have changed since its last look,
  /// until that returns false.
  template <typename Look>
  void look_at_due(const KindTable& kinds, double now, const Look& look) {
    for (std::size_t block = 0; block < earliest_due_.size(); ++block) {
      if (earliest_due_[block] > now) {
        continue;
      }
      double earliest = not_due;
      const std::size_t end = std::min((block + 1) * block_size, agents_.size());
      for (auto slot = static_cast<Slot>(block * block_size); slot < end; ++slot) {
        Agent& agent = agents_[slot];
        if (agent.due <= now) {
          if (!look(slot, agent.reported)) {
            return;
          }
          agent.due = next_end(agent, kinds, now);
        }
        earliest = std::min(earliest, agent.due);
      }
      earliest_due_[block] = earliest;
    }
  }

 private:
  static constexpr double not_due = std::numeric_limits<double>::infinity();

  /// A frame reads one number for so many agents, unless one of them is due.
  static constexpr std::size_t block_size = 64;

  struct Agent {
    std::vector<MoraleEntry> entries;
    double due = not_due;
    float reported = 0;
  };

  static double next_end(const Agent& agent, const KindTable& kinds, double now);

  /// The agent, with room made for it, and due at once.
  Agent& stir(Slot slot);

  std::vector<Agent> agents_;         ///< By slot, and only as long as it needs to be.
  std::vector<double> earliest_due_;  ///< By block.
};

}  // namespace appraisal::detail
