#pragma once

// Why a morale or a liking is what it is: the lines of a tooltip, which add up to its number.

#include <cstdint>
#include <optional>

#include "appraisal/definitions.hpp"

namespace appraisal {

/// The events of one kind and subject that weigh on an agent.
struct MoraleReason {
  std::uint32_t kind = 0;

  /// Whom they befell: the agent itself, or one whom it likes. Nothing if that one was removed.
  std::optional<AgentId> subject{};

  int count = 0;
  float value = 0;      ///< Their part of the morale, together.
  Seconds time_left{};  ///< Until the last of them stops weighing.

  bool operator==(const MoraleReason&) const = default;
};

enum class LikingSource : std::uint8_t {
  events,  ///< Deeds of one defined kind: those that raised it, or those that lowered it.
  groups,  ///< What the agent's groups think of the other's.
  other,   ///< What was set or added directly, beliefs, and events of no defined kind.
};

struct LikingReason {
  LikingSource source = LikingSource::other;
  std::uint32_t kind = 0;   ///< Only for events.
  std::uint32_t count = 0;  ///< Only for events: how many there were, each counted once.
  float value = 0;          ///< -2..2: its part of the liking.

  bool operator==(const LikingReason&) const = default;
};

}  // namespace appraisal
