#pragma once

#include <array>
#include <cstddef>
#include <cstring>

#include "appraisal/pad.hpp"
#include "fade.hpp"

namespace appraisal::detail {

/// Some agents on their way through the vector code, which knows nothing of baselines.
struct PadBatch {
  /// Small enough to stay in the first-level cache, and a multiple of any vector's length.
  static constexpr std::size_t capacity = 32;

  /// Vector code can turn groups of this many values an agent into one vector for each.
  static constexpr std::size_t group = 4;

  using Floats = std::array<float, capacity>;

  void put(std::size_t agent, const Intensities& stored) {
    for (std::size_t i = 0; i < groups.size(); ++i) {
      std::memcpy(&groups[i][agent * group], &stored[i * group], group * sizeof(float));
    }
  }

  alignas(64) std::array<std::array<float, capacity * group>, occ_count / group> groups{};
  alignas(64) Floats ages{};   ///< Seconds by which the intensities have yet to fade.
  alignas(64) Floats gains{};  ///< Needed only for Gain::apply.
  std::size_t size = 0;

  /// The result: pleasure, arousal and dominance of each agent in turn.
  alignas(64) std::array<float, 3 * capacity> pads{};
};

/// Uses the best instruction set that the processor has. False, with no result, if an emotion is so
/// near to being dropped that an approximation cannot tell whether it is present.
bool aggregate_batch(PadBatch& batch, const FadeRate& rate, Aggregator aggregator, Gain gain);

}  // namespace appraisal::detail
