#include "memory_store.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "checks.hpp"

namespace appraisal::detail {
namespace {

/// Ranks that are this close differ by rounding alone.
constexpr double same_rank = 1e-5;

}  // namespace

MemoryTrace trace_of(const Event& event, std::optional<AgentId> teller) {
  return {.event = event.id,
          .kind = event.kind,
          .subject = event.subject,
          .cause = event.cause.value_or(AgentId{}),
          .teller = teller.value_or(AgentId{}),
          .desirability = event.desirability,
          .expected = event.expected,
          .already_felt = event.already_felt};
}

MemoryStore::MemoryStore(const Settings& settings)
    : capacity_(static_cast<std::size_t>(settings.memory)),
      half_life_(settings.memory_half_life.count()) {}

void MemoryStore::make_room(std::size_t slots) {
  if (is_on()) {
    grow_thriftily(traces_, slots * capacity_);
    grow_thriftily(shelves_, slots);
  }
}

void MemoryStore::add(Slot slot, MemoryTrace trace, double now) {
  trace.log2_intensity =
      trace.emotion ? std::log2(double{trace.intensity}) : -std::numeric_limits<double>::infinity();
  if (shelves_[slot].size < capacity_) {
    ++shelves_[slot].size;
    of(slot).back() = trace;
    return;
  }
  const std::span<MemoryTrace> known = of(slot);
  auto weakest = known.begin();
  double least = rank(*weakest, now);
  for (auto other = weakest + 1; other != known.end(); ++other) {
    if (const double its_rank = rank(*other, now); its_rank < least - same_rank) {
      weakest = other;
      least = its_rank;
    }
  }
  if (rank(trace, now) >= least - same_rank) {
    std::move(weakest + 1, known.end(), weakest);
    known.back() = trace;
  }
}

void MemoryStore::keep_first(Slot slot, std::size_t count) {
  if (is_on()) {
    shelves_[slot].size = static_cast<std::uint32_t>(count);
  }
}

void MemoryStore::date_back(Slot slot, double seconds) {
  for (MemoryTrace& trace : of(slot)) {
    trace.as_of = std::max(trace.as_of - seconds, -largest);
  }
}

double MemoryStore::half_lives(const MemoryTrace& trace, double now) const {
  return quotient(std::max(now - trace.as_of, 0.0), half_life_);
}

double MemoryStore::freshness(const MemoryTrace& trace, double now) const {
  return std::exp2(-half_lives(trace, now));
}

double MemoryStore::rank(const MemoryTrace& trace, double now) const {
  return trace.log2_intensity - half_lives(trace, now);
}

}  // namespace appraisal::detail
