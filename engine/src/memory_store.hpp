#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "appraisal/events.hpp"
#include "storage.hpp"

namespace appraisal::detail {

inline constexpr int largest_memory = 64;

/// A memory as it is stored. `AgentId{}` stands for no one.
struct MemoryTrace {
  EventId event{};
  double as_of = 0;  ///< When the agent came to know, on the engine's clock.
  std::uint32_t kind = 0;
  float intensity = 0;
  double log2_intensity = 0;  ///< Traces are ranked by logarithms, which saves an exp2 for each.
  AgentId subject{};
  AgentId cause{};
  AgentId teller{};
  double desirability = 0;
  double expected = 0;
  std::optional<Emotion> emotion{};
  bool already_felt = false;
};

MemoryTrace trace_of(const Event& event, std::optional<AgentId> teller);

/// Every agent's memories, oldest first. Each slot has its full room from the start, so that an
/// event allocates nothing; with memory off, it has none.
class MemoryStore {
 public:
  explicit MemoryStore(const Settings& settings);

  bool is_on() const { return capacity_ > 0; }
  std::size_t capacity() const { return capacity_; }
  void make_room(std::size_t slots);

  std::span<const MemoryTrace> of(Slot slot) const {
    return is_on() ? std::span(traces_).subspan(slot * capacity_, shelves_[slot].size)
                   : std::span<const MemoryTrace>();
  }
  std::span<MemoryTrace> of(Slot slot) {
    return is_on() ? std::span(traces_).subspan(slot * capacity_, shelves_[slot].size)
                   : std::span<MemoryTrace>();
  }

  /// If there is no room, the weakest goes, which may be this one. Of equals, the oldest goes.
  void add(Slot slot, MemoryTrace trace, double now);
  void keep_first(Slot slot, std::size_t count);

  /// Makes an agent's memories older by some seconds.
  void date_back(Slot slot, double seconds);

  double freshness(const MemoryTrace& trace, double now) const;

  /// Rises with intensity times freshness.
  double rank(const MemoryTrace& trace, double now) const;

  /// Removing an agent must not visit all who remember it. So removals are only counted, and an
  /// agent's memories are put right when it next uses them.
  void note_removal() { ++removals_; }

  /// True once after any number of removals.
  bool take_due_review(Slot slot) {
    return std::exchange(shelves_[slot].removals_reviewed, removals_) != removals_;
  }

 private:
  struct Shelf {
    std::uint32_t size = 0;
    std::uint32_t removals_reviewed = 0;
  };

  double half_lives(const MemoryTrace& trace, double now) const;

  std::size_t capacity_;
  double half_life_;
  std::vector<MemoryTrace> traces_;
  std::vector<Shelf> shelves_;
  std::uint32_t removals_ = 0;
};

}  // namespace appraisal::detail
