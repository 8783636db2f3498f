#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "storage.hpp"

namespace appraisal::detail {

/// A time since the WatchList's epoch, in steps of about half a millisecond. Four bytes an agent
/// are all that a frame reads of those who are not due.
using Tick = std::uint32_t;

inline constexpr Tick never = std::numeric_limits<Tick>::max();

/// Fills `found` with slots from `first` on that are due, and returns how many.
inline std::size_t find_due_singly(std::span<const Tick> due, Slot first, Tick now,
                                   std::span<Slot> found) {
  std::size_t count = 0;
  for (Slot slot = first; slot < due.size() && count < found.size(); ++slot) {
    found[count] = slot;
    count += due[slot] <= now ? 1U : 0U;
  }
  return count;
}

/// The terms on which an agent is watched, and what the watcher knows.
struct Watch {
  Pad reported{9, 9, 9};  ///< At first, further from any PAD than any tolerance.
  float tolerance = 0;    ///< 0 if it is not watched.
  Gain gain = Gain::ignore;
};

/// Who is watched, and when each must be looked at again.
class WatchList {
 public:
  void make_room(std::size_t slots) {
    grow_thriftily(watches_, slots);
    grow_thriftily(due_, slots, never);
  }

  /// Null if the agent is not watched.
  const Watch* find(Slot slot) const {
    return slot < due_.size() && watches_[slot].tolerance > 0 ? &watches_[slot] : nullptr;
  }
  Watch& operator[](Slot slot) { return watches_[slot]; }

  void erase(Slot slot) {
    if (slot < due_.size()) {
      watches_[slot] = {};
    }
  }

  /// For any change to a PAD but that by the clock. It need not be a watched agent's.
  void stir(Slot slot) {
    if (slot < due_.size()) {
      due_[slot] = 0;
    }
  }

  /// Also for a clock that is wound back.
  void stir_all() {
    std::ranges::fill(due_, 0);
    epoch_ = 0;
  }

  /// For a time on the engine's clock, from the epoch on. It is never later than that time.
  Tick tick_of(double time) const {
    constexpr double ticks_a_second = 2048;
    const auto tick = static_cast<Tick>(std::min((time - epoch_) * ticks_a_second, never - 1.0));
    return time > latest_time ? never : tick;
  }

  /// Moves the epoch up to the present, once half of all ticks have passed.
  void keep_up_with(double now) {
    if (tick_of(now) > never / 2) [[unlikely]] {
      const Tick passed = tick_of(std::floor(now));
      for (Tick& due : due_) {
        due = due == never ? never : due - std::min(due, passed);
      }
      epoch_ = std::floor(now);
    }
  }

  void postpone(Slot slot, Tick until) { due_[slot] = until; }

  /// By slot.
  std::span<const Tick> due() const { return due_; }

  /// Where the next round of looks starts, so that a reader with little room starves no one.
  Slot cursor = 0;

 private:
  std::vector<Watch> watches_;
  std::vector<Tick> due_;
  double epoch_ = 0;  ///< Whole seconds on the engine's clock.
};

}  // namespace appraisal::detail
