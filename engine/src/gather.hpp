#pragma once

#include <cstring>

#include "bits.hpp"
#include "pad_batch.hpp"
#include "world.hpp"

namespace appraisal::detail {

inline void start_over(PadBatch& batch, std::size_t size) {
  batch.size = size;
  batch.with_baseline = 0;
  batch.with_gain = false;
}

inline void gather_baselines(const Traits& traits, std::size_t lane, PadBatch& batch) {
  /// No processor takes this for 0, as some do a denormal baseline.
  constexpr float least = 1e-30F;

  for_each_bit(traits.with_baseline & ~batch.with_baseline,
               [&](std::size_t emotion) { batch.baselines[emotion] = {}; });
  batch.with_baseline |= traits.with_baseline;
  for_each_bit(traits.with_baseline, [&](std::size_t emotion) {
    batch.baselines[emotion][lane] = std::max(traits.baselines[emotion], least);
  });
}

/// Puts an agent into a lane of the batch.
[[gnu::always_inline]] inline void gather(const World& world, Slot slot, Gain gain,
                                          std::size_t lane, PadBatch& batch) {
  constexpr std::size_t group = PadBatch::group;
  const EmotionState& state = world.emotion_states[slot];
  for (std::size_t i = 0; i < batch.intensities.size(); ++i) {
    std::memcpy(&batch.intensities[i][lane * group], &state.intensities[i * group],
                group * sizeof(float));
  }
  batch.ages[lane] = static_cast<float>(world.now - state.as_of);
  if (state.traits != 0) {
    gather_baselines(world.traits[state.traits], lane, batch);
  }
  if (gain == Gain::apply) {
    if (!std::exchange(batch.with_gain, true)) {
      batch.gains.fill(PadBatch::no_gain);
    }
    batch.gains[lane] = static_cast<float>(world.traits[state.traits].gain);
  }
}

inline Pad pad_in(const PadBatch& batch, std::size_t lane) {
  return {batch.pads[3 * lane], batch.pads[3 * lane + 1], batch.pads[3 * lane + 2]};
}

}  // namespace appraisal::detail
