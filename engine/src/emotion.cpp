#include "appraisal/emotion.hpp"

#include <algorithm>

#include "emotion_table.hpp"

namespace appraisal {
namespace {

constexpr auto every_emotion = [] {
  std::array<Emotion, emotion_count> emotions{};
  for (std::size_t i = 0; i < emotions.size(); ++i) {
    emotions[i] = static_cast<Emotion>(i);
  }
  return emotions;
}();

}  // namespace

std::span<const Emotion> all_emotions() {
  return every_emotion;
}

std::span<const Emotion> occ_emotions() {
  return all_emotions().first(detail::occ_count);
}

std::span<const Emotion> gamygdala_emotions() {
  return all_emotions().first(detail::gamygdala_count);
}

std::string_view name(Emotion emotion) {
  return detail::emotion_table.at(detail::index(emotion)).name;
}

std::optional<Emotion> Emotions::strongest() const {
  return strongest_above(0);
}

std::optional<Emotion> Emotions::strongest_above(float threshold) const {
  const auto peak = std::ranges::max_element(intensities_);
  if (*peak <= std::max(threshold, 0.0F)) {
    return std::nullopt;
  }
  return static_cast<Emotion>(peak - intensities_.begin());
}

}  // namespace appraisal
