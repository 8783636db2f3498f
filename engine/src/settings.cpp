#include <stdexcept>
#include <type_traits>
#include <utility>

#include "appraisal/engine.hpp"
#include "appraisal/setting_table.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

template <typename T>
void check(const SettingFacts& setting, const T& value) {
  if constexpr (std::is_enum_v<T>) {
    checked(setting.name, value, last_choice<T>);
  } else if constexpr (std::is_same_v<T, Seconds>) {
    checked(setting.name, value.count(), setting.range);
  } else if constexpr (std::is_same_v<T, std::optional<Seconds>>) {
    if (value) {
      check(setting, *value);
    }
  } else if constexpr (std::is_same_v<T, std::map<Emotion, Seconds>>) {
    for (const auto& [emotion, half_life] : value) {
      check_held("a half-life", emotion);
      checked("the half-life of " + std::string(name(emotion)), half_life.count(), setting.range);
    }
  } else if constexpr (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) {
    checked(setting.name, value, setting.range);
  }
}

Settings checked_settings(Settings settings) {
  if (settings.decay == Decay::exponential) {
    checked("decay_factor", settings.decay_factor, zero_to_one);
  }
  for_each_setting([](const SettingFacts& setting, const auto& value) { check(setting, value); },
                   settings);
  return settings;
}

}  // namespace

World::World(Settings given)
    : settings(checked_settings(std::move(given))), fading(settings), memories(settings) {}

const Settings& Engine::settings() const {
  return world().settings;
}

void Engine::set_settings(Settings settings) {
  World& world = edit();
  settings = checked_settings(std::move(settings));
  const auto slots = static_cast<Slot>(world.emotion_states.size());
  MemoryStore memories(settings);
  memories.make_room(slots);
  const HalfLives half_lives{world.kinds, settings.memory_half_life};
  for (Slot slot = 0; memories.is_on() && slot < slots; ++slot) {
    world.for_each_memory(slot, [&](const MemoryTrace& trace) {
      memories.add(slot, trace, half_lives.of(trace.event.kind), world.now);
    });
    if (world.memories.is_on()) {
      memories.habits(slot) = world.memories.habits(slot);
      memories.known(slot) = world.memories.known(slot);
    }
  }

  world.catch_all_up();  // The time that has passed did so at the old rates.
  world.change_belief_rules(settings.belief_rules);
  world.memories = std::move(memories);
  world.fading = Fading(settings);
  world.settings = std::move(settings);
  for (Slot slot = 0; slot < slots; ++slot) {
    world.apply_cap(slot);
  }
}

}  // namespace appraisal
