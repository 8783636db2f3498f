#include "load_memories.hpp"

#include <utility>

#include "event_worth.hpp"

namespace appraisal::detail {
namespace {

constexpr std::size_t habit_size = 24;
constexpr std::size_t known_event_size = 16;

EventId read_event_id(ByteReader& in, const World& world) {
  const std::uint64_t id = in.u64();
  require(id != 0 && id <= world.last_event, "a memory is of an event that has not happened");
  return EventId{id};
}

[[gnu::always_inline]] inline std::optional<AgentId> read_anyone(ByteReader& in,
                                                                 const World& world) {
  const AgentId agent{in.u64()};
  require(agent == AgentId{} || world.contains(agent), "a memory names an unknown agent");
  return agent == AgentId{} ? std::nullopt : std::optional(agent);
}

float read_float(ByteReader& in, std::string_view what, const Range& range) {
  return static_cast<float>(checked(what, in.f32(), range));
}

/// Into a trace that is used again, as clearing one is slow.
void read_trace(ByteReader& in, std::uint32_t version, const World& world, MemoryTrace& trace) {
  Event& event = trace.event;
  event.id = read_event_id(in, world);
  event.subject = world.id_of(world.slot_of(AgentId{in.u64()}));
  event.cause = read_anyone(in, world);
  trace.teller = read_anyone(in, world);
  event.desirability = in.f64();
  event.expected = in.f64();
  event.kind = in.u32();
  event.already_felt = in.flag();
  if (version >= 3) {
    event.probability = in.optional();
    event.sacrifice = in.optional();
    event.intent = in.f64();
    event.chosen = in.flag();
    event.rival = read_anyone(in, world);
    event.rival_gain = in.f64();
  }
  check_values(event);
  trace.as_of = in.time(-largest, world.now);
  trace.emotion.reset();
  trace.intensity = 0;
  if (in.flag()) {
    trace.emotion = checked("an emotion", static_cast<Emotion>(in.u8()), held_emotions.back());
    trace.intensity = read_float(in, "a memory's intensity", {faintest, 1, "from 1e-6 to 1"});
  }
}

void read_habits(ByteReader& in, World& world, Slot slot) {
  const std::size_t count = in.count(habit_size);
  require(count <= Habits::capacity, "an agent has too many habits");
  Habits& habits = world.memories.habits(slot);
  habits.reserve(count);
  while (habits.entries().size() < count) {
    habits.append({{in.u32(), in.u32(), in.u32()},
                   read_float(in, "an exposure", {0, 64, "from 0 to 64"}),
                   in.time(-largest, world.now)});
  }
}

void read_known_events(ByteReader& in, World& world, Slot slot) {
  for (LatestEvents& list : world.memories.known(slot).lists) {
    const std::size_t count = in.count(known_event_size);
    require(count <= LatestEvents::capacity, "an agent knows of too many events");
    list.reserve(count);
    for (EventId previous{}; list.size() < count;) {
      const KnownEvent known{read_event_id(in, world), read_float(in, "credibility", zero_to_one),
                             read_float(in, "habituation", zero_to_one)};
      require(std::exchange(previous, known.id) < known.id, "known events are out of order");
      list.note(known);
    }
  }
}

/// Before version 3, an agent was used to what it remembered, and knew of nothing else.
void infer_from_memories(World& world, Slot slot) {
  const Seconds half_life = world.settings.memory_half_life;
  world.for_each_memory(slot, [&](const MemoryTrace& trace) {
    Habits& habits = world.memories.habits(slot);
    habits.add(trace.event, habits.exposure_to(trace.event, trace.as_of, half_life), trace.as_of,
               world.half_lives());
    world.memories.known(slot).note(trace.event, 1, 1);
  });
}

}  // namespace

void read_memories(ByteReader& in, std::uint32_t version, World& world, Slot slot) {
  const std::size_t count = in.u8();
  require(count <= (world.is_retired(slot) ? 0 : world.memories.capacity()),
          "an agent has too many memories");
  if (count > 0) {
    world.memories.reserve(slot, count);
  }
  MemoryTrace trace;
  for (std::size_t number = 0; number < count; ++number) {
    read_trace(in, version, world, trace);
    require(!world.memories.holds_event(slot, trace.event.id), "a memory is repeated");
    world.memories.add(slot, trace, world.settings.memory_half_life, world.now);  // No kinds yet.
  }
  if (version < 3) {
    infer_from_memories(world, slot);
  } else if (world.memories.is_on()) {
    read_habits(in, world, slot);
    read_known_events(in, world, slot);
  }
}

}  // namespace appraisal::detail
