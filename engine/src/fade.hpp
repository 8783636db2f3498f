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
struct FadeRate {
  /// Rates and times are capped at this, so that they fit a float, and 0 times one is never NaN.
  static constexpr double vast = 1e30;

  double log2_factor = 0;  ///< Per second.
  float loss = 0;          ///< Per second. A float, so that vector code gets the very same shift.

  /// A custom decay cannot be put off, so here it is no fade at all.
  explicit FadeRate(const Settings& settings) {
    if (settings.custom_decay) {
      return;
    }
    if (settings.decay == Decay::linear) {
      loss = static_cast<float>(std::min(settings.decay_factor, vast));
    } else {
      log2_factor = std::max(std::log2(settings.decay_factor), -vast);
    }
  }

  Fade over(double seconds) const {
    return {static_cast<float>(std::exp2(log2_factor * seconds)),
            std::min(loss * static_cast<float>(std::min(seconds, vast)), 1.0F)};
  }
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
