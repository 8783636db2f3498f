#pragma once

#include <cstdint>
#include <optional>

#include "appraisal/events.hpp"

namespace appraisal::detail {

/// A memory, apart from how fresh it is.
struct MemoryTrace {
  double as_of = 0;  ///< When the agent came to know, on the engine's clock.
  float intensity = 0;
  std::optional<Emotion> emotion{};
  Event event{};
  std::optional<AgentId> teller{};
};

/// A trace without its `as_of`, in two thirds of the room: no optional has a word for its flag.
class PackedTrace {
 public:
  explicit PackedTrace(const MemoryTrace& trace)
      : id(trace.event.id),
        time(trace.event.time),
        kind(trace.event.kind),
        intensity_(trace.intensity),
        subject_(trace.event.subject),
        cause_(trace.event.cause.value_or(no_one)),
        rival_(trace.event.rival.value_or(no_one)),
        teller_(trace.teller.value_or(no_one)),
        desirability_(trace.event.desirability),
        expected_(trace.event.expected),
        probability_(trace.event.probability.value_or(not_given)),
        sacrifice_(trace.event.sacrifice.value_or(not_given)),
        intent_(trace.event.intent),
        rival_gain_(trace.event.rival_gain),
        emotion_(trace.emotion),
        already_felt_(trace.event.already_felt),
        chosen_(trace.event.chosen) {}

  MemoryTrace unpacked(double as_of) const {
    return {.as_of = as_of,
            .intensity = intensity_,
            .emotion = emotion_,
            .event = {.subject = subject_,
                      .desirability = desirability_,
                      .expected = expected_,
                      .cause = unless(no_one, cause_),
                      .kind = kind,
                      .already_felt = already_felt_,
                      .id = id,
                      .probability = unless(not_given, probability_),
                      .sacrifice = unless(not_given, sacrifice_),
                      .intent = intent_,
                      .chosen = chosen_,
                      .rival = unless(no_one, rival_),
                      .rival_gain = rival_gain_,
                      .time = time},
            .teller = unless(no_one, teller_)};
  }

  // Its event's.
  EventId id;
  Seconds time;
  std::uint32_t kind;

 private:
  static constexpr AgentId no_one{};
  static constexpr double not_given = -1;

  template <typename T>
  static std::optional<T> unless(T absent, T value) {
    return value == absent ? std::nullopt : std::optional(value);
  }

  float intensity_;
  AgentId subject_;
  AgentId cause_;
  AgentId rival_;
  AgentId teller_;
  double desirability_;
  double expected_;
  double probability_;
  double sacrifice_;
  double intent_;
  double rival_gain_;
  std::optional<Emotion> emotion_;
  bool already_felt_;
  bool chosen_;
};
static_assert(sizeof(PackedTrace) == 112);

}  // namespace appraisal::detail
