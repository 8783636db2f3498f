#include "habits.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "fade.hpp"

namespace appraisal::detail {
namespace {

Habit::Key key_of(const Event& event) {
  return {event.kind, serial_in(event.subject), serial_in(event.cause.value_or(AgentId{}))};
}

double log2_exposure(const Habit& habit, double now, Seconds half_life) {
  return habit.log2_exposure - half_lives_in(now - habit.as_of, half_life);
}

}  // namespace

Habits::Exposure Habits::exposure_to(const Event& event, double now, Seconds half_life) const {
  const auto habit =
      event.kind == 0 ? entries.end() : std::ranges::find(entries, key_of(event), &Habit::to);
  return {habit == entries.end() ? 0 : std::exp2(log2_exposure(*habit, now, half_life)),
          static_cast<std::size_t>(habit - entries.begin())};
}

void Habits::add(const Event& event, const Exposure& earlier, double now,
                 const HalfLives& half_lives) {
  if (event.kind == 0) {
    return;
  }
  const Habit habit{key_of(event), static_cast<float>(std::log2(earlier.sum + 1)), now};
  if (earlier.place < entries.size()) {
    entries[earlier.place] = habit;
  } else if (entries.size() < capacity) {
    entries.push_back(habit);
  } else {
    // Of equals the oldest goes, or two new habits would keep replacing each other.
    std::array<double, capacity> exposures{};
    std::ranges::transform(entries, exposures.begin(), [&](const Habit& other) {
      return log2_exposure(other, now, half_lives.of(other.to.kind));
    });
    entries.erase(entries.begin() + (std::ranges::min_element(exposures) - exposures.begin()));
    entries.push_back(habit);
  }
}

}  // namespace appraisal::detail
