#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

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
class Habits {
 public:
  static constexpr std::size_t capacity = 32;

  struct Exposure {
    double sum = 0;         ///< Of the freshness of earlier events that were the same thing.
    std::size_t place = 0;  ///< Of their habit; the number of habits if there is none.
  };

  std::span<const Habit> entries() const { return entries_; }

  /// None to an event of no kind.
  Exposure exposure_to(const Event& event, double now, Seconds half_life) const;

  /// `earlier` is the exposure to it now. If there is no room, the habit with the least goes.
  void add(const Event& event, const Exposure& earlier, double now, const HalfLives& half_lives);

  /// There must be room.
  void append(const Habit& habit);
  void reserve(std::size_t count) { entries_.reserve(count); }

  /// Makes them all older by some seconds.
  void date_back(double seconds);

  void prefetch_for(const Event& event) const;

 private:
  /// The first from this place on that may be the habit; the number of habits if none may.
  std::size_t candidate_for(const Habit::Key& key, std::size_t from = 0) const;

  ShortList<Habit> entries_;

  /// A hash of each entry's key, so that a search fetches one entry from memory, and not all.
  std::array<char, capacity> tags_{};
};

}  // namespace appraisal::detail
