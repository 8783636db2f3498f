// What agents remember, as far as those concerned are still there.

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <utility>

#include "appraisal/engine.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

double half_lives_since(const World& world, const MemoryTrace& trace) {
  return half_lives_in(world.now - trace.as_of, world.half_lives().of(trace.event.kind));
}

/// Rises with intensity times freshness.
double rank_of(const World& world, const MemoryTrace& trace) {
  return trace.emotion ? std::log2(double{trace.intensity}) - half_lives_since(world, trace)
                       : -std::numeric_limits<double>::infinity();
}

Memory memory_of(const World& world, const MemoryTrace& trace) {
  return {.event = trace.event,
          .teller = trace.teller,
          .emotion = trace.emotion,
          .intensity = trace.intensity,
          .age = Seconds(std::clamp(world.now - trace.as_of, 0.0, largest)),
          .freshness = std::exp2(-half_lives_since(world, trace))};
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

std::optional<MemoryTrace> World::without_removed(MemoryTrace trace) const {
  if (trace.teller && was_removed(*trace.teller)) {
    trace.teller.reset();
  }
  trace.event = without_removed(trace.event);
  return was_removed(trace.event.subject) ? std::nullopt : std::optional(trace);
}

std::size_t World::count_memories(Slot slot) const {
  if (!memories.is_on() || !memories.is_review_due(slot)) {
    return memories.count(slot);
  }
  std::size_t count = 0;
  for_each_memory(slot, [&](const MemoryTrace&) { ++count; });
  return count;
}

void World::review_memories(Slot slot) {
  if (!memories.take_due_review(slot)) {
    return;
  }
  for (std::size_t number = memories.count(slot); number-- > 0;) {
    if (const auto present = without_removed(memories.trace(slot, number))) {
      memories.packed(slot, number) = PackedTrace(*present);
    } else {
      memories.erase(slot, number);
    }
  }
}

std::vector<Memory> Engine::memories(AgentId agent) const {
  std::vector<std::pair<double, Memory>> ranked;
  world().for_each_memory(world().slot_of(agent), [&](const MemoryTrace& trace) {
    ranked.emplace_back(rank_of(world(), trace), memory_of(world(), trace));
  });
  std::ranges::reverse(ranked);
  std::ranges::stable_sort(ranked, std::greater{}, [](const auto& one) { return one.first; });

  std::vector<Memory> found(ranked.size());
  std::ranges::transform(ranked, found.begin(), [](const auto& one) { return one.second; });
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

  std::optional<MemoryTrace> strongest;
  double highest = -std::numeric_limits<double>::infinity();
  world().for_each_memory(slot, [&](const MemoryTrace& trace) {
    if (const double rank = rank_of(world(), trace);
        rank >= highest && fits(world(), trace, filter)) {
      strongest = trace;
      highest = rank;
    }
  });
  return strongest ? std::optional(memory_of(world(), *strongest)) : std::nullopt;
}

}  // namespace appraisal
