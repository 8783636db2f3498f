#pragma once

#include <array>
#include <cstddef>

#include "appraisal/pad.hpp"

namespace appraisal::detail {

/// Agents without baselines, on their way through the vector code. Each array has one entry an
/// agent.
struct PadBatch {
  /// Small enough to stay in the first-level cache, and a multiple of any vector's length.
  static constexpr std::size_t capacity = 64;

  using Floats = std::array<float, capacity>;

  std::size_t size = 0;
  std::array<const float*, capacity> intensities{};  ///< As stored, before fading.
  alignas(64) Floats log2_scales{};                  ///< Of the Fade that is due; 0 or less.
  alignas(64) Floats shifts{};
  bool has_attribution = false;  ///< Whether the four emotions after GAMYGDALA's may be present.

  alignas(64) std::array<Floats, 3> axes{};  ///< The result, unclamped, within 1e-6.
};

/// Uses the best instruction set that the processor has. False, with no result, if an emotion is so
/// near to being dropped that an approximation cannot tell whether it is present.
bool aggregate_batch(PadBatch& batch, Aggregator aggregator);

}  // namespace appraisal::detail
