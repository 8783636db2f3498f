#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "appraisal/events.hpp"
#include "half_lives.hpp"
#include "storage.hpp"

namespace appraisal::detail {

/// How often the same thing has lately happened.
struct Habit {
  /// What makes two events the same thing. A serial of 0 is no one.
  struct Key {
    std::uint32_t kind;
    Serial subject;
    Serial cause;

    /// With one branch, as keys that agree in part come in no order that can be predicted.
    bool operator==(const Key& other) const {
      return ((kind ^ other.kind) | (subject ^ other.subject) | (cause ^ other.cause)) == 0;
    }
  };

  Key to;
  float log2_exposure;  ///< Of the summed freshness of those events. 0 or more.
  double as_of;
};

/// What one agent is used to. It is kept apart from the memories, which may have no room.
struct Habits {
  static constexpr std::size_t capacity = 32;

  struct Exposure {
    double sum = 0;         ///< Of the freshness of earlier events that were the same thing.
    std::size_t place = 0;  ///< Of their habit; the number of habits if there is none.
  };

  /// None to an event of no kind.
  Exposure exposure_to(const Event& event, double now, Seconds half_life) const;

  /// `earlier` is the exposure to it now. If there is no room, the habit with the least goes.
  void add(const Event& event, const Exposure& earlier, double now, const HalfLives& half_lives);

  std::vector<Habit> entries;
};

}  // namespace appraisal::detail
