// What agents remember, as far as those concerned are still there.

#include <algorithm>
#include <cmath>

#include "appraisal/engine.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

std::optional<AgentId> if_anyone(AgentId id) {
  return id == AgentId{} ? std::nullopt : std::optional(id);
}

/// Moves the traces that still hold to the front, and returns how many they are.
std::size_t drop_removed_agents(const World& world, std::span<MemoryTrace> traces) {
  std::size_t kept = 0;
  for (MemoryTrace trace : traces) {
    trace.cause = world.contains(trace.cause) ? trace.cause : AgentId{};
    trace.teller = world.contains(trace.teller) ? trace.teller : AgentId{};
    if (world.contains(trace.subject)) {
      traces[kept++] = trace;
    }
  }
  return kept;
}

}  // namespace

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

double World::habituation(Slot slot, std::uint32_t kind) {
  double exposure = 0;
  for (const MemoryTrace& trace : recall(slot)) {
    exposure += kind != 0 && trace.kind == kind ? memories.freshness(trace, now) : 0;
  }
  return exposure > 0 ? std::pow(settings.habituation, exposure) : 1;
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
    found.push_back({.event = {.subject = trace.subject,
                               .desirability = trace.desirability,
                               .expected = trace.expected,
                               .cause = if_anyone(trace.cause),
                               .kind = trace.kind,
                               .already_felt = trace.already_felt,
                               .id = trace.event},
                     .teller = if_anyone(trace.teller),
                     .emotion = trace.emotion,
                     .intensity = trace.intensity,
                     .age = Seconds(std::clamp(now - trace.as_of, 0.0, largest)),
                     .freshness = store.freshness(trace, now)});
  }
  return found;
}

}  // namespace appraisal
