// What agents remember, as far as those concerned are still there.

#include <algorithm>

#include "appraisal/engine.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

/// Moves the traces that still hold to the front, and returns how many they are.
std::size_t drop_removed_agents(const World& world, std::span<MemoryTrace> traces) {
  std::size_t kept = 0;
  for (MemoryTrace trace : traces) {
    if (trace.teller && world.was_removed(*trace.teller)) {
      trace.teller.reset();
    }
    if (!world.was_removed(trace.event.subject)) {
      trace.event = world.without_removed(trace.event);
      traces[kept++] = trace;
    }
  }
  return kept;
}

Memory memory_of(const World& world, const MemoryTrace& trace) {
  return {.event = trace.event,
          .teller = trace.teller,
          .emotion = trace.emotion,
          .intensity = trace.intensity,
          .age = Seconds(std::clamp(world.now - trace.as_of, 0.0, largest)),
          .freshness = world.memories.freshness(trace, world.now)};
}

bool is_news_to(const World& world, AgentId listener, const Event& event) {
  return listener != event.subject && listener != event.cause &&
         !world.is_retired(slot_in(listener)) &&
         !world.memories.known(slot_in(listener)).find(event);
}

bool fits(const World& world, const MemoryTrace& trace, const MemoryFilter& filter) {
  const auto allows = [](const auto& wanted, const auto& value) {
    return !wanted || wanted == value;
  };
  const Event& event = trace.event;
  return allows(filter.subject, event.subject) && allows(filter.cause, event.cause) &&
         allows(filter.kind, event.kind) && allows(filter.emotion, trace.emotion) &&
         (!filter.max_age || world.now - trace.as_of <= filter.max_age->count()) &&
         (!filter.news_to || is_news_to(world, *filter.news_to, event));
}

}  // namespace

Event World::without_removed(Event event) const {
  if (event.cause && was_removed(*event.cause)) {
    event.cause.reset();
  }
  if (event.rival && was_removed(*event.rival)) {
    event.rival.reset();
    event.rival_gain = 0;
  }
  return event;
}

std::vector<MemoryTrace> World::present_memories(Slot slot) const {
  std::vector<MemoryTrace> traces(memories.of(slot).begin(), memories.of(slot).end());
  traces.resize(drop_removed_agents(*this, traces));
  return traces;
}

std::span<const MemoryTrace> World::recall(Slot slot) {
  if (memories.is_on() && memories.take_due_review(slot)) {
    memories.keep_first(slot, drop_removed_agents(*this, memories.of(slot)));
  }
  return memories.of(slot);
}

std::vector<Memory> Engine::memories(AgentId agent) const {
  const MemoryStore& store = world().memories;
  const double now = world().now;
  std::vector<MemoryTrace> traces = world().present_memories(world().slot_of(agent));
  std::ranges::reverse(traces);
  std::ranges::stable_sort(traces, std::greater{},
                           [&](const MemoryTrace& trace) { return store.rank(trace, now); });

  std::vector<Memory> found;
  found.reserve(traces.size());
  for (const MemoryTrace& trace : traces) {
    found.push_back(memory_of(world(), trace));
  }
  return found;
}

std::optional<Memory> Engine::strongest_memory(AgentId agent, const MemoryFilter& filter) const {
  const Slot slot = world().slot_of(agent);
  for (const auto other : {filter.subject, filter.cause, filter.news_to}) {
    world().slot_if_any(other);
  }
  if (filter.emotion) {
    check_held("a filter", *filter.emotion);
  }
  checked("max_age", filter.max_age.value_or(Seconds()).count(), not_negative);

  const MemoryStore& store = world().memories;
  std::optional<MemoryTrace> strongest;
  for (MemoryTrace trace : store.of(slot)) {
    if (drop_removed_agents(world(), {&trace, 1}) == 1 && fits(world(), trace, filter) &&
        (!strongest || store.rank(trace, world().now) >= store.rank(*strongest, world().now))) {
      strongest = trace;
    }
  }
  return strongest ? std::optional(memory_of(world(), *strongest)) : std::nullopt;
}

}  // namespace appraisal
