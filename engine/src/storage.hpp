#pragma once

// The records in which an engine keeps its state. Their sizes decide its speed and memory.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "appraisal/definitions.hpp"
#include "appraisal/temperament.hpp"
#include "denormals.hpp"
#include "emotion_table.hpp"
#include "growth.hpp"

namespace appraisal::detail {

/// An agent's place in the arrays. Slots are reused; serial numbers are not.
using Slot = std::uint32_t;
using Serial = std::uint32_t;

inline constexpr Slot nobody = ~Slot{0};

constexpr AgentId make_id(Serial serial, Slot slot) {
  return AgentId{std::uint64_t{serial} << 32U | slot};
}
constexpr Slot slot_in(AgentId id) {
  return static_cast<Slot>(static_cast<std::uint64_t>(id));
}
constexpr Serial serial_in(AgentId id) {
  return static_cast<Serial>(static_cast<std::uint64_t>(id) >> 32U);
}

using Intensities = std::array<float, occ_count>;

/// All that reading an ordinary agent's PAD touches.
///
/// Decay is lazy: intensities are stored as they were at some time on the engine's clock. A reading
/// fades them on the fly, and a change first brings them up to date.
struct EmotionState {
  Intensities intensities{};
  double as_of = 0;
  Serial serial = 0;              ///< 0 in a vacant slot.
  std::uint32_t traits : 30 = 0;  ///< Index of its Traits; most agents share the plain ones at 0.
  std::uint32_t retired : 1 = 0;
  std::uint32_t awaited : 1 = 0;  ///< Scratch for World::for_each_once; it means nothing elsewhere.
};
static_assert(sizeof(EmotionState) == 96);

constexpr bool holds(std::span<const EmotionState> states, AgentId id) {
  return serial_in(id) != 0 && slot_in(id) < states.size() &&
         states[slot_in(id)].serial == serial_in(id);
}

/// There are never more Traits than agents, and the plain ones.
inline constexpr std::uint32_t most_agents = (1U << 30U) - 1;

/// What few agents have.
struct Traits {
  std::uint32_t with_baseline = 0;  ///< A bit for each emotion whose baseline is above 0.
  Intensities baselines{};
  double gain = 1;
  std::optional<Temperament> temperament;
  Pad mood;  ///< As of the time of its EmotionState.

  void set_baseline(std::size_t emotion, float baseline) {
    baselines[emotion] = baseline;
    with_baseline &= ~(1U << emotion);
    with_baseline |= is_above_zero(baseline) ? 1U << emotion : 0U;
  }
};

/// The emotions that can be felt toward someone lie together in the enum.
inline constexpr std::size_t first_social = index(Emotion::happy_for);
inline constexpr std::size_t social_count = index(Emotion::reproach) + 1 - first_social;

constexpr bool is_social(Emotion emotion) {
  return index(emotion) >= first_social && index(emotion) < first_social + social_count;
}

/// Kept by the agent that it points at, so that an owner's onlookers lie side by side.
struct Relation {
  std::array<float, social_count> intensities{};
  double as_of = 0;
  Slot from : 31 = 0;
  Slot pinned : 1 = 0;
  float liking = 0;
};
static_assert(sizeof(Relation) == 48);

/// Where one of an agent's own relations is kept.
struct Link {
  Slot to;
  std::uint32_t position;
};

/// An owner's part in a goal.
struct Stake {
  static constexpr double unknown = -1;

  GoalId goal;
  float utility;
  double likelihood;  ///< A double, because the rules compare it and its changes exactly.

  bool is_known() const { return likelihood >= 0; }
};

struct Connections {
  std::vector<Stake> stakes;  ///< Sorted by goal.
  std::vector<Relation> onlookers;
  std::vector<Link> links;  ///< Sorted by slot.
};

}  // namespace appraisal::detail
