#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include "storage.hpp"

namespace appraisal::detail {

/// An emotion with no baseline is absent below this intensity.
inline constexpr float faintest = 1e-6F;

/// What some span of time does to an emotion's distance from its baseline. Both built-in decays
/// have this form, and for both, two spans in turn do the same as their sum.
struct Fade {
  float scale = 1;
  float shift = 0;

  float operator()(float distance) const { return distance * scale - shift; }
};

/// The engine's decay, as a function of time.
class FadeRate {
 public:
  /// A custom decay cannot be put off, so here it is no fade at all.
  explicit FadeRate(const Settings& settings) {
    if (settings.custom_decay) {
      return;
    }
    if (settings.decay == Decay::linear) {
      loss_ = settings.decay_factor;
    } else {
      log2_factor_ = std::max(std::log2(settings.decay_factor), -1e30);
    }
  }

  Fade over(double seconds) const {
    return {static_cast<float>(std::exp2(log2_factor_ * seconds)), shift_over(seconds)};
  }

  /// For no longer than the engine's clock runs, so that the result fits a float.
  float log2_scale_over(double seconds) const { return static_cast<float>(log2_factor_ * seconds); }
  float shift_over(double seconds) const {
    return static_cast<float>(std::min(loss_ * seconds, 1.0));
  }

 private:
  double log2_factor_ =
      0;             // Per second. Finite even for a factor of 0, so that no time is no fade.
  double loss_ = 0;  // Per second.
};

/// `shrink` is a Fade, or a program's own function of the distance.
template <std::size_t count, typename Shrink>
void fade_to_zero(std::array<float, count>& intensities, const Shrink& shrink) {
  for (float& intensity : intensities) {
    const float left = shrink(intensity);
    intensity = left >= faintest ? left : 0;
  }
}

template <typename Shrink>
void fade_to_baselines(Intensities& intensities, const Intensities& baselines,
                       const Shrink& shrink) {
  for (std::size_t i = 0; i < occ_count; ++i) {
    const float offset = intensities[i] - baselines[i];
    const float left = std::copysign(std::max(shrink(std::abs(offset)), 0.0F), offset);
    const float intensity = std::clamp(baselines[i] + left, 0.0F, 1.0F);
    intensities[i] = intensity >= faintest || baselines[i] > 0 ? intensity : 0;
  }
}

}  // namespace appraisal::detail
