#include "known_events.hpp"

namespace appraisal::detail {

std::size_t LatestEvents::place_of(EventId id) const {
  std::size_t place = size();
  while (place > 0 && (*this)[place - 1].id >= id) {  // Most news is recent.
    --place;
  }
  return place;
}

std::optional<KnownEvent> LatestEvents::find(EventId id) const {
  const std::size_t place = place_of(id);
  if (place < size() && (*this)[place].id == id) {
    return (*this)[place];
  }
  const bool may_have_been_dropped = size() == capacity && place == 0;
  return may_have_been_dropped ? std::optional(KnownEvent{id, 1, 1}) : std::nullopt;
}

void LatestEvents::note(KnownEvent event) {
  std::size_t place = place_of(event.id);
  if (place == size() || (*this)[place].id != event.id) {
    if (size() < capacity) {
      reserve_one_more_up_to(ring_, capacity);
      ring_.push_back(event);
    } else if (place > 0) {
      oldest_ = in_ring(1);
      --place;
    } else {
      return;
    }
    for (std::size_t later = size() - 1; later > place; --later) {
      ring_[in_ring(later)] = ring_[in_ring(later - 1)];
    }
  }
  ring_[in_ring(place)] = event;
}

void KnownEvents::note(const Event& event, float credibility, float habituation) {
  lists[is_grave(event) ? 1 : 0].note({event.id, credibility, habituation});
}

}  // namespace appraisal::detail
