#pragma once

#include <algorithm>
#include <span>

#include "appraisal/pad.hpp"

namespace appraisal::detail {

/// The intensities are in the order of the enum, from its start.
Pad aggregate_unclamped(std::span<const float> intensities, Aggregator aggregator);

inline Pad clamped(Pad pad) {
  const auto clamp = [](float value) { return std::min(std::max(value, -1.0F), 1.0F); };
  return {clamp(pad.pleasure), clamp(pad.arousal), clamp(pad.dominance)};
}

}  // namespace appraisal::detail
