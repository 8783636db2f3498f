#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include "appraisal/events.hpp"
#include "event_worth.hpp"
#include "prefetch.hpp"
#include "short_list.hpp"

namespace appraisal::detail {

/// How far an agent has already felt an event.
struct KnownEvent {
  EventId id;
  float credibility;  ///< 0..1: of the best telling so far; 1 for what it saw.
  float habituation;  ///< 0..1: as it was at the first telling.
};

/// The latest of some events, sorted by id. It is a ring, so that the newest takes the place of the
/// oldest and moves no other.
class LatestEvents {
 public:
  static constexpr std::size_t capacity = 64;

  std::size_t size() const { return ring_.size(); }
  const KnownEvent& operator[](std::size_t place) const { return ring_[in_ring(place)]; }

  /// Nothing if it is news. An event that is older than all in a full list counts as fully known.
  std::optional<KnownEvent> find(EventId id) const;

  void note(KnownEvent event);
  void reserve(std::size_t count) { ring_.reserve(count); }

  std::span<const KnownEvent> unsorted() const { return ring_; }

  /// The newest, and the place for the next.
  void prefetch_ends() const {
    if (size() > 0) {
      prefetch(&(*this)[size() - 1]);
      prefetch(ring_.begin() + in_ring(size()));
    }
  }

 private:
  std::size_t in_ring(std::size_t place) const { return (oldest_ + place) % capacity; }

  /// How many are older.
  std::size_t place_of(EventId id) const;

  ShortList<KnownEvent> ring_;
  std::size_t oldest_ = 0;  ///< 0 until it is full.
};

/// The latest events that one agent saw or was told of. It is kept apart from the memories, which
/// may have no room.
struct KnownEvents {
  const LatestEvents& list_for(const Event& event) const { return lists[is_grave(event) ? 1 : 0]; }

  std::optional<KnownEvent> find(const Event& event) const {
    return list_for(event).find(event.id);
  }
  void note(const Event& event, float credibility, float habituation);

  /// The grave have the second to themselves, so that no run of small events makes them old news.
  std::array<LatestEvents, 2> lists;
};

}  // namespace appraisal::detail
