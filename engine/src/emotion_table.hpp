#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "appraisal/emotion.hpp"
#include "appraisal/pad.hpp"

namespace appraisal::detail {

inline constexpr std::size_t gamygdala_count = 16;
inline constexpr std::size_t occ_count = 20;

constexpr std::size_t index(Emotion emotion) {
  return static_cast<std::size_t>(emotion);
}

struct EmotionFacts {
  std::string_view name;
  Pad point;
};

// In the order of the enum. The first sixteen points are GAMYGDALA's, reproach is from Gebhard's
// ALMA (2005), and the rest are from Russell and Mehrabian (1977).
inline constexpr std::array<EmotionFacts, emotion_count> emotion_table{{
    {"joy", {.76F, .48F, .35F}},
    {"distress", {-.61F, .28F, -.36F}},
    {"hope", {.51F, .23F, .14F}},
    {"fear", {-.64F, .60F, -.43F}},
    {"satisfaction", {.87F, .20F, .62F}},
    {"fear_confirmed", {-.61F, .06F, -.32F}},
    {"relief", {.29F, -.19F, -.28F}},
    {"disappointment", {-.61F, -.15F, -.29F}},
    {"gratification", {.69F, .57F, .63F}},
    {"remorse", {-.57F, .28F, -.34F}},
    {"happy_for", {.64F, .35F, .25F}},
    {"resentment", {-.35F, .35F, .29F}},
    {"pity", {-.52F, .02F, -.21F}},
    {"gloating", {-.45F, .48F, .42F}},
    {"gratitude", {.64F, .16F, -.21F}},
    {"anger", {-.51F, .59F, .25F}},
    {"admiration", {.41F, .30F, -.32F}},
    {"reproach", {-.30F, -.10F, .40F}},
    {"pride", {.77F, .38F, .65F}},
    {"shame", {-.57F, .01F, -.34F}},
    {"frustration", {-.64F, .52F, -.35F}},
    {"despair", {-.72F, -.16F, -.38F}},
    {"embarrassment", {-.46F, .54F, -.24F}},
}};

inline constexpr std::array pad_axes{&Pad::pleasure, &Pad::arousal, &Pad::dominance};

}  // namespace appraisal::detail
