#include "habits.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "appraisal/range.hpp"
#include "fade.hpp"
#include "prefetch.hpp"

namespace appraisal::detail {
namespace {

Habit::Key key_of(const Event& event) {
  return {event.kind, serial_in(event.subject), serial_in(event.cause.value_or(AgentId{}))};
}

char tag_of(const Habit::Key& key) {
  constexpr std::uint32_t golden_ratio = 0x9E37'79B1;
  const std::uint32_t hash =
      ((key.kind * golden_ratio + key.subject) * golden_ratio + key.cause) * golden_ratio;
  return static_cast<char>(hash >> 24U);
}

double log2_exposure(const Habit& habit, double now, Seconds half_life) {
  return habit.log2_exposure - half_lives_in(now - habit.as_of, half_life);
}

}  // namespace

std::size_t Habits::candidate_for(const Habit::Key& key, std::size_t from) const {
  return std::min(std::string_view(tags_.data(), entries_.size()).find(tag_of(key), from),
                  entries_.size());
}

Habits::Exposure Habits::exposure_to(const Event& event, double now, Seconds half_life) const {
  const Habit::Key key = key_of(event);
  std::size_t place = event.kind == 0 ? entries_.size() : candidate_for(key);
  while (place < entries_.size() && entries_[place].to != key) {
    place = candidate_for(key, place + 1);
  }
  return {place < entries_.size() ? std::exp2(log2_exposure(entries_[place], now, half_life)) : 0,
          place};
}

void Habits::add(const Event& event, const Exposure& earlier, double now,
                 const HalfLives& half_lives) {
  if (event.kind == 0) {
    return;
  }
  const Habit habit{key_of(event), static_cast<float>(std::log2(earlier.sum + 1)), now};
  if (earlier.place < entries_.size()) {
    entries_[earlier.place] = habit;
    return;
  }
  if (entries_.size() == capacity) {
    // Of equals the oldest goes, or two new habits would keep replacing each other.
    std::array<double, capacity> exposures{};
    std::ranges::transform(entries_, exposures.begin(), [&](const Habit& other) {
      return log2_exposure(other, now, half_lives.of(other.to.kind));
    });
    const std::ptrdiff_t weakest = std::ranges::min_element(exposures) - exposures.begin();
    entries_.erase(entries_.begin() + weakest);
    std::shift_left(tags_.begin() + weakest, tags_.end(), 1);
  }
  append(habit);
}

void Habits::append(const Habit& habit) {
  reserve_one_more_up_to(entries_, capacity);
  entries_.push_back(habit);
  tags_[entries_.size() - 1] = tag_of(habit.to);
}

void Habits::date_back(double seconds) {
  for (Habit& habit : entries_) {
    habit.as_of = std::max(habit.as_of - seconds, -largest);
  }
}

void Habits::prefetch_for(const Event& event) const {
  if (event.kind == 0) {
    return;
  }
  if (const std::size_t place = candidate_for(key_of(event)); place < entries_.size()) {
    prefetch_all(entries().subspan(place, 1));
  } else if (entries_.size() < capacity) {
    prefetch(entries_.end());
  } else {
    prefetch_all(entries());  // One of them must go.
  }
}

}  // namespace appraisal::detail
