#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "appraisal/events.hpp"
#include "habits.hpp"
#include "known_events.hpp"
#include "memory_trace.hpp"
#include "prefetch.hpp"
#include "storage.hpp"

namespace appraisal::detail {

/// What each agent keeps of past events. It is bounded, and grows only as events come.
class MemoryStore {
 public:
  explicit MemoryStore(const Settings& settings);

  bool is_on() const { return capacity_ > 0; }
  std::size_t capacity() const { return capacity_; }
  void make_room(std::size_t slots);

  std::size_t count(Slot slot) const { return is_on() ? shelves_[slot].holds.size() : 0; }

  // All of these need memory to be on.

  /// An agent's memories are numbered from 0, the oldest first.
  MemoryTrace trace(Slot slot, std::size_t number) const {
    const Hold& hold = shelves_[slot].holds[number];
    return shelves_[slot].traces[hold.place].unpacked(hold.as_of);
  }

  /// Its kind, emotion and gravity must stay as they are.
  PackedTrace& packed(Slot slot, std::size_t number) {
    return shelves_[slot].traces[shelves_[slot].holds[number].place];
  }

  bool holds_event(Slot slot, EventId event) const {
    return std::ranges::count(shelves_[slot].traces, event, &PackedTrace::id) > 0;
  }

  /// If there is no room, the weakest goes, which may be this one. Of equals, the oldest goes.
  void add(Slot slot, const MemoryTrace& trace, Seconds half_life, double now);
  void erase(Slot slot, std::size_t number);
  void forget(Slot slot, EventId event);
  void reserve(Slot slot, std::size_t count);

  const Habits& habits(Slot slot) const { return shelves_[slot].habits; }
  Habits& habits(Slot slot) { return shelves_[slot].habits; }
  const KnownEvents& known(Slot slot) const { return shelves_[slot].known; }
  KnownEvents& known(Slot slot) { return shelves_[slot].known; }

  /// What taking in an event will touch. The second must wait for the first to arrive.
  void prefetch_shelf(Slot slot) const { prefetch_all<Shelf>({&shelves_[slot], 1}); }
  void prefetch_contents(Slot slot, const Event& event, double likely_strength, double now) const;

  /// About the most that a new memory of it will have.
  static double likely_strength_of(const Event& event);

  /// An agent's memories, or all that a save holds of it.
  void prefetch_memories(Slot slot) const;
  void prefetch_everything(Slot slot) const;

  // These do not.

  void clear(Slot slot);

  /// Makes an agent's memories and habits older by some seconds.
  void date_back(Slot slot, double seconds);

  /// To be called when a kind's half-life has changed. It visits every memory.
  void follow(const HalfLives& half_lives);

  /// Removing an agent must not visit all who remember it. So removals are only counted, and an
  /// agent's memories are put right when it next uses them.
  void note_removal() { ++removals_; }

  bool is_review_due(Slot slot) const { return shelves_[slot].removals_reviewed != removals_; }

  /// True once after any number of removals.
  bool take_due_review(Slot slot) {
    return std::exchange(shelves_[slot].removals_reviewed, removals_) != removals_;
  }

 private:
  /// What decides whether a memory stays. It is kept apart, as a trace is many times the size.
  struct Hold {
    double as_of;
    double half_lives_a_second;
    float log2_intensity;
    bool is_grave;
    bool is_felt_gravely;
    std::uint8_t place;  ///< Of its trace.
  };

  /// No memory of an agent's is weaker than this up to some time. Strengths only fall, so it turns
  /// a faint newcomer away without a look at the others.
  struct Floor {
    double strength = 0;
    double until = -1;  ///< On the engine's clock, which is never below 0.

    bool is_above(double other, double now) const { return now <= until && strength > other; }
  };

  struct Shelf {
    Floor floor;
    ShortList<Hold> holds;          ///< The oldest first.
    ShortList<PackedTrace> traces;  ///< In no order.
    Habits habits;
    KnownEvents known;
    std::uint32_t removals_reviewed = 0;
  };

  double strength_of(const Hold& hold, double now) const;
  double least_strength(const Shelf& shelf, double now) const;

  std::size_t capacity_;
  double least_precedence_;  ///< In seconds.
  double life_of_a_floor_;   ///< In seconds.
  std::vector<Shelf> shelves_;
  std::uint32_t removals_ = 0;
};

}  // namespace appraisal::detail
