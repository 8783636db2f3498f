#pragma once

// Values on their way between C and C++.

#include <cstddef>
#include <optional>
#include <type_traits>

#include "boundary.hpp"

namespace appraisal::c {

/// An id or an enumerator, as C has it.
inline constexpr auto number = []<typename Enum>(Enum value) {
  return static_cast<std::underlying_type_t<Enum>>(value);
};

inline std::optional<AgentId> anyone(appraisal_agent_id agent) {
  return agent == 0 ? std::nullopt : std::optional(AgentId{agent});
}

inline appraisal_agent_id to_c(std::optional<AgentId> agent) {
  return number(agent.value_or(AgentId{}));
}

inline appraisal_emotion to_c(std::optional<Emotion> emotion) {
  return emotion ? appraisal_emotion{number(*emotion)} : appraisal_emotion{APPRAISAL_NO_EMOTION};
}

inline std::optional<double> from_c(const appraisal_optional& value) {
  return value.is_set ? std::optional(value.value) : std::nullopt;
}

inline appraisal_optional to_c(std::optional<double> value) {
  return {value.has_value(), value.value_or(0)};
}

inline Pad from_c(const appraisal_pad& pad) {
  return {pad.pleasure, pad.arousal, pad.dominance};
}

inline appraisal_pad to_c(const Pad& pad) {
  return {pad.pleasure, pad.arousal, pad.dominance};
}

inline std::string_view label(const char* name) {
  return name == nullptr ? "" : name;
}

/// A label that is to be stored. One that is looked up may be any bytes, as in a save from C++.
std::string_view checked_label(const char* name);

Emotion emotion_from(appraisal_emotion emotion);
Gain gain_from(appraisal_gain gain);

Settings from_c(const appraisal_settings& settings);
Goal from_c(const appraisal_goal_def& goal);
Belief from_c(const appraisal_belief_def& belief);
Event from_c(const appraisal_event_def& event);
Event from_c(const appraisal_event& event);
EventKind from_c(const appraisal_kind_def& kind);
MemoryFilter from_c(const appraisal_memory_filter& filter);
CustomFunctions from_c(const appraisal_load_def& functions);

/// The caller fills `half_lives`.
appraisal_settings to_c(const Settings& settings, const appraisal_half_life* half_lives);

appraisal_goal_def to_c(const Goal& goal, const char* name);
appraisal_kind_def to_c(const EventKind& kind, const char* name);
appraisal_event to_c(const Event& event);
appraisal_memory to_c(const Memory& memory);
appraisal_morale_reason to_c(const MoraleReason& reason);
appraisal_liking_reason to_c(const LikingReason& reason);
appraisal_record to_c(const Appraisal& record);
appraisal_temperament to_c(const Temperament& temperament);

/// Any room beyond the emotions that there are gets zeros.
void write_emotions(const Emotions& emotions, float* room, std::size_t count);

/// The caller's array as one of the C++ type with the same layout, so that a frame copies nothing.
template <typename Twin, typename T>
std::span<Twin> twins_at(const char* what, T* items, std::size_t count) {
  static_assert(sizeof(Twin) == sizeof(T) && alignof(Twin) == alignof(T));
  return array_at(what, reinterpret_cast<Twin*>(items), count);
}

static_assert(offsetof(Effect, congruence) == offsetof(appraisal_effect, congruence));
static_assert(offsetof(PadChange, user_data) == offsetof(appraisal_pad_change, user_data));
static_assert(offsetof(PadChange, pad) == offsetof(appraisal_pad_change, pad));
static_assert(offsetof(MoraleCrossing, user_data) ==
              offsetof(appraisal_morale_crossing, user_data));
static_assert(offsetof(MoraleCrossing, morale) == offsetof(appraisal_morale_crossing, morale));
static_assert(offsetof(MoraleCrossing, band) == offsetof(appraisal_morale_crossing, band));
static_assert(offsetof(MoraleCrossing, previous_band) ==
              offsetof(appraisal_morale_crossing, previous_band));

}  // namespace appraisal::c
