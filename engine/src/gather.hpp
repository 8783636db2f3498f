#pragma once

#include <algorithm>
#include <cstddef>

#include "bits.hpp"
#include "pad_batch.hpp"
#include "world.hpp"

namespace appraisal::detail {

/// Fills a batch with agents. It keeps its own copy of what it needs from the world, which the
/// compiler would otherwise read again after each store.
class Gatherer {
 public:
  Gatherer(const World& world, PadBatch& batch, std::size_t size)
      : states_(world.emotion_states), traits_(world.traits), now_(world.now), batch_(batch) {
    static constexpr Intensities nothing{};
    std::ranges::fill(std::span(batch.intensities).subspan(size), &nothing);
    batch.size = size;
    batch.with_baseline = 0;
    batch.with_gain = false;
  }

  bool contains(AgentId id) const { return holds(states_, id); }

  void add(Slot slot, std::size_t lane) const {
    const EmotionState& state = states_[slot];
    batch_.intensities[lane] = &state.intensities;
    batch_.ages[lane] = static_cast<float>(now_ - state.as_of);
    if (state.traits != 0) {
      add_baselines(traits_[state.traits], lane);
    }
  }

  void apply_gain(Slot slot, std::size_t lane) const {
    if (!std::exchange(batch_.with_gain, true)) {
      batch_.gains.fill(PadBatch::no_gain);
    }
    batch_.gains[lane] = static_cast<float>(traits_[states_[slot].traits].gain);
  }

 private:
  void add_baselines(const Traits& traits, std::size_t lane) const {
    /// No processor takes this for 0, as some do a denormal baseline.
    constexpr float least = 1e-30F;

    // With a plain 0, GCC would clear the row by a string instruction, which is slow to start.
    for_each_bit(traits.with_baseline & ~batch_.with_baseline,
                 [&](std::size_t emotion) { batch_.baselines[emotion].fill(-0.0F); });
    batch_.with_baseline |= traits.with_baseline;
    for_each_bit(traits.with_baseline, [&](std::size_t emotion) {
      batch_.baselines[emotion][lane] = std::max(traits.baselines[emotion], least);
    });
  }

  std::span<const EmotionState> states_;
  std::span<const Traits> traits_;
  double now_;
  PadBatch& batch_;
};

inline Pad pad_in(const PadBatch& batch, std::size_t lane) {
  return {batch.pads[3 * lane], batch.pads[3 * lane + 1], batch.pads[3 * lane + 2]};
}

}  // namespace appraisal::detail
