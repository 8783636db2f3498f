#include <functional>
#include <numeric>
#include <type_traits>

#include "appraisal/engine.hpp"
#include "appraisal/setting_table.hpp"
#include "prefetch.hpp"
#include "save_bytes.hpp"
#include "save_colony.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

void write_half_life(ByteWriter& out, std::optional<Seconds> half_life) {
  out.optional(half_life ? std::optional(half_life->count()) : std::nullopt);
}

template <typename T>
void write_setting(ByteWriter& out, const Range& range, const T& value) {
  if constexpr (std::is_enum_v<T>) {
    out.u8(static_cast<std::uint8_t>(value));
  } else if constexpr (std::is_same_v<T, bool>) {
    out.flag(value);
  } else if constexpr (std::is_same_v<T, int>) {
    if (fits_a_byte(range)) {
      out.u8(static_cast<std::uint8_t>(value));
    } else {
      out.u32(static_cast<std::uint32_t>(value));
    }
  } else if constexpr (std::is_same_v<T, double>) {
    out.f64(value);
  } else if constexpr (std::is_same_v<T, Seconds>) {
    out.f64(value.count());
  } else if constexpr (std::is_same_v<T, std::optional<Seconds>>) {
    write_half_life(out, value);
  } else if constexpr (std::is_same_v<T, std::map<Emotion, Seconds>>) {
    out.count(value.size());
    for (const auto& [emotion, half_life] : value) {
      out.u8(static_cast<std::uint8_t>(emotion));
      out.f64(half_life.count());
    }
  } else {
    out.flag(value != nullptr);  // A custom function.
  }
}

void write_settings(ByteWriter& out, const Settings& settings) {
  const auto write = [&](const SettingFacts& setting, const auto& value) {
    write_setting(out, setting.range, value);
  };
  for_each_setting(write, settings);
}

void write_goal(ByteWriter& out, const Goal& goal) {
  out.text(goal.name);
  out.f64(goal.utility);
  out.u8(static_cast<std::uint8_t>(goal.kind));
  out.optional(goal.prior);
  out.f64(goal.likelihood_decay);
  write_half_life(out, goal.likelihood_half_life);
  out.flag(goal.custom_likelihood != nullptr);
}

void write_pad(ByteWriter& out, const Pad& pad) {
  for (const auto axis : pad_axes) {
    out.f32(pad.*axis);
  }
}

void write_traits(ByteWriter& out, const Traits& traits) {
  out.f64(traits.gain);
  out.emotions(traits.baselines);
  out.flag(traits.temperament.has_value());
  if (traits.temperament) {
    write_pad(out, traits.temperament->resting_mood);
    out.f64(traits.temperament->reactivity);
    write_pad(out, traits.mood);
  }
}

void write_agent(ByteWriter& out, const World& world, AgentId agent) {
  const Slot slot = slot_in(agent);
  const EmotionState& state = world.emotion_states[slot];
  out.u64(static_cast<std::uint64_t>(agent));
  out.text(world.names[slot]);
  out.u64(world.user_data_of(slot));
  out.flag(world.is_retired(slot));
  if (world.is_retired(slot)) {
    return;
  }
  out.flag(state.traits != 0);
  if (state.traits != 0) {
    write_traits(out, world.traits_of(slot));
  }
  out.f64(state.as_of);
  out.emotions(state.intensities);
  for (const ProspectTotal& total : world.connections[slot].prospects) {
    out.f32(total.weight);
    out.f32(total.excess);
  }
  out.count(world.connections[slot].stakes.size());
  for (const Stake& stake : world.connections[slot].stakes) {
    out.u32(static_cast<std::uint32_t>(stake.goal));
    out.f32(stake.utility);
    out.optional(stake.likelihood.if_known());
    out.flag(stake.likelihood.is_settled());
    for (const float weight : stake.weights) {
      out.f32(weight);
    }
    if (const GoalEntry& goal = world.entry(stake.goal); drifts(goal.definition)) {
      out.f64(goal.likelihoods_as_of.at(slot));
    }
  }
}

void write_onlookers(ByteWriter& out, const World& world, Slot slot) {
  out.count(world.connections[slot].onlookers.size());
  for (const Relation& relation : world.connections[slot].onlookers) {
    out.u64(static_cast<std::uint64_t>(world.id_of(relation.from)));
    out.f32(relation.liking);
    out.u8(static_cast<std::uint8_t>((relation.pinned != 0 ? pinned_bit : 0) |
                                     (relation.was_set != 0 ? 0 : never_set_bit)));
    out.f64(relation.as_of);
    out.emotions(relation.intensities, social_emotions);
  }
}

void write_anyone(ByteWriter& out, std::optional<AgentId> agent) {
  out.u64(static_cast<std::uint64_t>(agent.value_or(AgentId{})));
}

[[gnu::always_inline]] inline void write_memory(ByteWriter& out, const MemoryTrace& trace) {
  const Event& event = trace.event;
  out.u64(static_cast<std::uint64_t>(event.id));
  write_anyone(out, event.subject);
  write_anyone(out, event.cause);
  write_anyone(out, trace.teller);
  out.f64(event.desirability);
  out.f64(event.expected);
  out.u32(event.kind);
  out.flag(event.already_felt);
  out.optional(event.probability);
  out.optional(event.sacrifice);
  out.f64(event.intent);
  out.flag(event.chosen);
  write_anyone(out, event.rival);
  out.f64(event.rival_gain);
  out.f64(trace.as_of);
  out.flag(trace.emotion.has_value());
  if (trace.emotion) {
    out.u8(static_cast<std::uint8_t>(*trace.emotion));
    out.f32(trace.intensity);
  }
}

/// Appends their events' times, which come later in a save.
void write_memories(ByteWriter& out, const World& world, Slot slot, std::vector<Seconds>& times) {
  out.u8(static_cast<std::uint8_t>(world.count_memories(slot)));
  world.for_each_memory(slot, [&](const MemoryTrace& trace) {
    write_memory(out, trace);
    times.push_back(trace.event.time);
  });
  if (!world.memories.is_on()) {
    return;
  }
  const std::span<const Habit> habits = world.memories.habits(slot).entries();
  out.count(habits.size());
  for (const Habit& habit : habits) {
    out.u32(habit.to.kind);
    out.u32(habit.to.subject);
    out.u32(habit.to.cause);
    out.f32(habit.log2_exposure);
    out.f64(habit.as_of);
  }
  for (const LatestEvents& list : world.memories.known(slot).lists) {
    out.count(list.size());
    for (std::size_t place = 0; place < list.size(); ++place) {
      const KnownEvent& known = list[place];
      out.u64(static_cast<std::uint64_t>(known.id));
      out.f32(known.credibility);
      out.f32(known.habituation);
    }
  }
}

void write_watch(ByteWriter& out, const Watch* watch) {
  out.flag(watch != nullptr);
  if (watch != nullptr) {
    out.f32(watch->tolerance);
    out.u8(static_cast<std::uint8_t>(watch->gain));
  }
}

/// `event_times` is scratch.
void write_world(ByteWriter& out, const World& world, std::span<const AgentId> ids,
                 std::vector<Seconds>& event_times) {
  write_settings(out, world.settings);
  out.f64(world.now);
  out.u32(world.last_serial);
  out.u64(world.decay_calls);
  out.u32(world.rounding.dither());
  out.u32(world.last_goal);

  const std::vector<GoalId> goal_ids = world.goals.ids();
  out.count(goal_ids.size());
  for (const GoalId id : goal_ids) {
    out.u32(static_cast<std::uint32_t>(id));
    write_goal(out, world.entry(id).definition);
  }
  out.count(world.vacant_slots.size());
  for (const Slot slot : world.vacant_slots) {
    out.u32(slot);
  }
  out.count(ids.size());
  // Each agent's lists lie apart from the last one's, so they are sent for a few agents ahead.
  constexpr std::size_t ahead = 4;
  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (i + ahead < ids.size()) {
      prefetch_all<Stake>(world.connections[slot_in(ids[i + ahead])].stakes);
    }
    write_agent(out, world, ids[i]);
  }
  for (Slot slot = 0; slot < world.emotion_states.size(); ++slot) {
    if (slot + ahead < world.connections.size()) {
      prefetch_all<Relation>(world.connections[slot + ahead].onlookers);
    }
    if (world.emotion_states[slot].serial != 0) {
      write_onlookers(out, world, slot);
    }
  }
  out.u64(world.last_event);
  event_times.clear();
  for (std::size_t i = 0; i < ids.size(); ++i) {
    if (world.memories.is_on() && i + ahead < ids.size()) {
      world.memories.prefetch_everything(slot_in(ids[i + ahead]));
    }
    write_memories(out, world, slot_in(ids[i]), event_times);
    write_watch(out, world.watch_list.find(slot_in(ids[i])));
  }
  write_colony(out, world, ids, event_times);
}

}  // namespace

void Engine::save(std::ostream& stream) const {
  const std::vector<AgentId> ids = agents();
  std::vector<Seconds> event_times;
  event_times.reserve(
      std::transform_reduce(ids.begin(), ids.end(), std::size_t{0}, std::plus{},
                            [&](AgentId id) { return world().memories.count(slot_in(id)); }));
  write_envelope(stream, [&](ByteWriter& out) { write_world(out, world(), ids, event_times); });
}

}  // namespace appraisal
