#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "appraisal/pad.hpp"

namespace appraisal::detail {

/// The intensities are in the order of the enum, from its start.
Pad aggregate_unclamped(std::span<const float> intensities, Aggregator aggregator);

inline Pad clamped(Pad pad) {
  const auto clamp = [](float value) { return std::min(std::max(value, -1.0F), 1.0F); };
  return {clamp(pad.pleasure), clamp(pad.arousal), clamp(pad.dominance)};
}

inline float compress(float value, double gain) {
  return static_cast<float>(gain * value / (gain * std::abs(value) + 1));
}

}  // namespace appraisal::detail
