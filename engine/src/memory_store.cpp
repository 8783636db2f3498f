#include "memory_store.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>

#include "event_worth.hpp"

namespace appraisal::detail {
namespace {

/// The memory of a grave event outranks all others for so many of the settings' half-lives, which
/// is a day by default.
constexpr double shortest_half_lives_of_precedence = 144;

/// If it was also felt gravely, for at least so many of its own. Were that so for every wound that
/// one has heard of, there would soon be no room for today's insult.
constexpr double own_half_lives_of_precedence = 10;

/// Above the base-2 logarithm of any intensity times freshness in that time.
constexpr double precedence = 256;

/// Strengths that differ by less are equal.
constexpr double strength_rounding = 1e-5;

double per_second(Seconds half_life) {
  return std::min(1 / half_life.count(), largest);
}

}  // namespace

MemoryStore::MemoryStore(const Settings& settings)
    : capacity_(static_cast<std::size_t>(settings.memory)),
      least_precedence_(shortest_half_lives_of_precedence * settings.memory_half_life.count()),
      life_of_a_floor_(settings.memory_half_life.count() / 4) {}

void MemoryStore::make_room(std::size_t slots) {
  if (is_on()) {
    grow_thriftily(shelves_, slots);
  }
}

void MemoryStore::add(Slot slot, const MemoryTrace& trace, Seconds half_life, double now) {
  Shelf& shelf = shelves_[slot];
  ShortList<Hold>& holds = shelf.holds;
  ShortList<PackedTrace>& traces = shelf.traces;
  const bool is_grave_one = trace.emotion && is_grave(trace.event);
  Hold hold{trace.as_of,
            per_second(half_life),
            trace.emotion ? std::log2(trace.intensity) : -std::numeric_limits<float>::infinity(),
            is_grave_one,
            is_grave_one && trace.intensity >= least_grave,
            static_cast<std::uint8_t>(traces.size())};
  if (holds.size() < capacity_) {
    reserve_one_more_up_to(holds, capacity_);
    reserve_one_more_up_to(traces, capacity_);
    traces.emplace_back(trace);
    holds.push_back(hold);
    shelf.floor = {};
    return;
  }
  const double strength = strength_of(hold, now) + strength_rounding;
  if (shelf.floor.is_above(strength, now)) {
    return;
  }
  const double least = least_strength(shelf, now);
  if (strength < least) {
    const double until = now + life_of_a_floor_;
    shelf.floor = {least_strength(shelf, until), until};
    return;
  }
  shelf.floor.strength = std::min(shelf.floor.strength, strength_of(hold, shelf.floor.until));
  Hold* weakest = std::ranges::find_if(holds, [&](const Hold& other) {
    return strength_of(other, now) <= least + strength_rounding;
  });
  hold.place = weakest->place;
  std::construct_at(&traces[hold.place], trace);
  *std::move(weakest + 1, holds.end(), weakest) = hold;
}

void MemoryStore::erase(Slot slot, std::size_t number) {
  ShortList<Hold>& holds = shelves_[slot].holds;
  ShortList<PackedTrace>& traces = shelves_[slot].traces;
  const std::uint8_t hole = holds[number].place;
  traces[hole] = traces.back();
  traces.pop_back();
  std::ranges::find(holds, traces.size(), &Hold::place)->place = hole;
  holds.erase(&holds[number]);
}

void MemoryStore::forget(Slot slot, EventId event) {
  for (std::size_t number = count(slot); number-- > 0;) {
    if (packed(slot, number).id == event) {
      erase(slot, number);
    }
  }
}

void MemoryStore::reserve(Slot slot, std::size_t count) {
  shelves_[slot].holds.reserve(count);
  shelves_[slot].traces.reserve(count);
}

double MemoryStore::likely_strength_of(const Event& event) {
  return is_grave(event) ? precedence : std::log2(static_cast<float>(gravity_of(event)) + faintest);
}

void MemoryStore::prefetch_contents(Slot slot, const Event& event, double likely_strength,
                                    double now) const {
  const Shelf& shelf = shelves_[slot];
  shelf.habits.prefetch_for(event);
  shelf.known.list_for(event).prefetch_ends();
  if (shelf.holds.size() == capacity_) {
    if (!shelf.floor.is_above(likely_strength, now)) {
      prefetch_all<Hold>(shelf.holds);
      prefetch(shelf.traces.begin());  // Which will go is not known yet, but its page is.
    }
  } else if (shelf.traces.size() < shelf.traces.capacity()) {
    prefetch(shelf.holds.end());
    prefetch_all<PackedTrace>({shelf.traces.end(), 1});
  }
}

void MemoryStore::prefetch_memories(Slot slot) const {
  prefetch_all<Hold>(shelves_[slot].holds);
  prefetch_all<PackedTrace>(shelves_[slot].traces);
}

void MemoryStore::prefetch_everything(Slot slot) const {
  const Shelf& shelf = shelves_[slot];
  prefetch_memories(slot);
  prefetch_all(shelf.habits.entries());
  for (const LatestEvents& list : shelf.known.lists) {
    prefetch_all(list.unsorted());
  }
}

void MemoryStore::clear(Slot slot) {
  if (is_on()) {
    shelves_[slot] = {};
  }
}

void MemoryStore::date_back(Slot slot, double seconds) {
  if (!is_on()) {
    return;
  }
  shelves_[slot].floor = {};
  for (Hold& hold : shelves_[slot].holds) {
    hold.as_of = std::max(hold.as_of - seconds, -largest);
  }
  shelves_[slot].habits.date_back(seconds);
}

void MemoryStore::follow(const HalfLives& half_lives) {
  for (Shelf& shelf : shelves_) {
    shelf.floor = {};
    for (Hold& hold : shelf.holds) {
      hold.half_lives_a_second = per_second(half_lives.of(shelf.traces[hold.place].kind));
    }
  }
}

double MemoryStore::least_strength(const Shelf& shelf, double now) const {
  double least = std::numeric_limits<double>::infinity();
  for (const Hold& hold : shelf.holds) {
    least = std::min(least, strength_of(hold, now));
  }
  return least;
}

double MemoryStore::strength_of(const Hold& hold, double now) const {
  // With no branch or division, as it is asked of every memory for each event.
  const double age = std::max(now - hold.as_of, 0.0);
  const double half_lives = age * hold.half_lives_a_second;
  const int has_precedence =
      (static_cast<int>(hold.is_grave) & static_cast<int>(age <= least_precedence_)) |
      (static_cast<int>(hold.is_felt_gravely) &
       static_cast<int>(half_lives <= own_half_lives_of_precedence));
  return hold.log2_intensity - half_lives + precedence * has_precedence;
}

}  // namespace appraisal::detail
