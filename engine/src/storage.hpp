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
#include "short_list.hpp"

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

/// Past this many seconds (136 years) the clock is wound back to 0, so that it always resolves a
/// microsecond. That visits every agent.
inline constexpr double latest_time = 0x1p32;

using Intensities = std::array<float, held_count>;
using SocialIntensities = std::array<float, social_emotions.size()>;

/// An emotion with no baseline is absent below this intensity, and a fading liking is 0.
inline constexpr float faintest = 1e-6F;

/// All that reading an ordinary agent's PAD touches.
///
/// Decay is lazy: intensities are stored as they were at some time on the engine's clock. A reading
/// fades them on the fly, and a change first brings them up to date.
struct EmotionState {
  static constexpr float no_share = 2;

  Intensities intensities{};

  /// Scratch for SharedFate: -1..1 while all owners of a goal are hearing a belief, if it is one.
  float shared_fortune = no_share;

  double as_of = 0;
  Serial serial = 0;              ///< 0 in a vacant slot.
  std::uint32_t traits : 30 = 0;  ///< Index of its Traits; most agents share the plain ones at 0.
  std::uint32_t retired : 1 = 0;
  std::uint32_t awaited : 1 = 0;  ///< Scratch for World::for_each_once; it means nothing elsewhere.
};
static_assert(sizeof(EmotionState) == 112);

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

/// Where a liking's reasons are kept; see ledger.hpp.
enum class LedgerIndex : std::uint32_t {};

inline constexpr LedgerIndex no_ledger{};

/// Kept by the agent that it points at, so that an owner's onlookers lie side by side.
struct Relation {
  double as_of = 0;
  Slot from : 30 = 0;
  Slot was_set : 1 = 0;  ///< By the game, so it does not start to follow the groups.
  Slot pinned : 1 = 0;
  float liking = 0;
  LedgerIndex ledger = no_ledger;
  SocialIntensities intensities{};

  /// The emotion must be a social one.
  float& intensity_of(Emotion emotion) { return intensities[social_places[index(emotion)]]; }
};
static_assert(sizeof(Relation) == 56);

/// Where one of an agent's own relations is kept.
struct Link {
  Slot to;
  std::uint32_t position;
};

/// The emotions about what may yet happen. An outcome ends them; see prospects.hpp.
inline constexpr std::array prospect_emotions{Emotion::hope, Emotion::fear};

template <typename T>
using PerProspect = std::array<T, prospect_emotions.size()>;

/// An owner's likelihood for a goal: unknown, open, or settled at 0 or 1.
class Likelihood {
 public:
  Likelihood() = default;
  explicit Likelihood(std::optional<double> open) : code_(open.value_or(unknown)) {}

  bool is_known() const { return code_ >= 0; }
  bool is_settled() const { return code_ >= settled; }

  /// 0..1. It must be known.
  double value() const { return is_settled() ? code_ - settled : code_; }
  std::optional<double> if_known() const {
    return is_known() ? std::optional(value()) : std::nullopt;
  }
  bool is_certain() const { return is_known() && (value() == 0 || value() == 1); }

  /// It must be certain.
  void settle() { code_ = value() + settled; }
  void reopen() { code_ = value(); }

 private:
  // A flag beside the double would make each Stake a third larger.
  static constexpr double unknown = -1;
  static constexpr double settled = 2;  ///< Added to the value.

  double code_ = unknown;  ///< A double, because the rules compare it and its changes exactly.
};

/// An owner's part in a goal.
struct Stake {
  GoalId goal;
  float utility;
  Likelihood likelihood;
  PerProspect<float> weights{};  ///< Its part of each ProspectTotal::weight.
};

/// What an agent's hope, or its fear, is made of. Decay shrinks all parts alike, so they are kept
/// as weights, which it need not touch.
struct ProspectTotal {
  float weight = 0;  ///< Of all goals, and of what was felt directly.
  float excess = 1;  ///< The sum of the parts over the intensity: above 1 after the cap was hit.
};

struct Connections {
  ShortList<Stake> stakes;  ///< Sorted by goal.
  ShortList<Relation> onlookers;
  ShortList<Link> links;  ///< Sorted by slot.
  PerProspect<ProspectTotal> prospects{};
};

}  // namespace appraisal::detail
