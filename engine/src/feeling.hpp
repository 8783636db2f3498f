#pragma once

// What beliefs and events have in common: how an emotion is felt, and what an onlooker feels.

#include <algorithm>
#include <cmath>
#include <optional>

#include "world.hpp"

namespace appraisal::detail {

/// Scales an emotion by the agent's mood, if it has one, and moves the mood in turn.
[[gnu::noinline]] inline float temper(Traits& traits, Emotion emotion, float intensity) {
  /// How far an emotion at full intensity pulls a mood toward itself.
  constexpr float mood_pull = 0.1F;

  if (!traits.temperament) {
    return intensity;
  }
  const double factor = sensitivity(traits.temperament->reactivity, traits.mood, emotion);
  const auto scaled = static_cast<float>(std::min(intensity * factor, 1.0));
  const Pad& point = emotion_table[index(emotion)].point;
  for (const auto axis : pad_axes) {
    traits.mood.*axis =
        std::clamp(traits.mood.*axis + mood_pull * scaled * point.*axis, -1.0F, 1.0F);
  }
  return scaled;
}

/// How far above its baseline a small event can take an emotion, however often it comes.
struct Ceiling {
  float height = 1;
  float strongest = 0;  ///< What the agent feels most. A trifle counts for less beside it.
  float whole = 1;  ///< The whole event over the part that is being added, for a better telling.

  float for_one_of(float intensity) const {
    const float own = std::max(height, whole * intensity);
    return own * (1 - std::max(strongest - own, 0.0F));
  }
};

/// Adds an emotion to an agent, and to the relation if there is one. Returns how much was felt,
/// before any cap.
[[gnu::always_inline]] inline float raise_emotion(World& world, Slot who, Emotion emotion,
                                                  float intensity, Relation* relation,
                                                  Ceiling ceiling = {}) {
  EmotionState& state = world.stir(who);
  if (state.traits != 0) {
    intensity = temper(world.traits[state.traits], emotion, intensity);
  }
  // Else rounding noise in a delta would count as an emotion, and make the paper's PAD jump.
  if (intensity < faintest) {
    return 0;
  }
  const auto add = [&](float& felt, const float& baseline) {
    const float sum = std::min(felt + intensity, 1.0F);
    felt = ceiling.height < 1
               ? std::max(felt, std::min(sum, baseline + ceiling.for_one_of(intensity)))
               : sum;
  };
  add(state.intensities[index(emotion)], world.traits[state.traits].baselines[index(emotion)]);
  if (relation != nullptr) {
    world.catch_up(*relation);
    add(relation->intensity_of(emotion), 0);
  }
  return intensity;
}

/// What one feels about the fortune of another.
constexpr Emotion fortune_of_other(bool friendly, bool good) {
  const Emotion if_friend = good ? Emotion::happy_for : Emotion::pity;
  const Emotion if_foe = good ? Emotion::resentment : Emotion::gloating;
  return friendly ? if_friend : if_foe;
}

/// What has befallen a goal's owner or an event's subject. Each number is in -1..1, and below 0 if
/// it is bad for that one.
struct Fate {
  Slot whose;
  Slot cause;
  double fortune;  ///< How it turned out.
  double deed;     ///< What the cause did.
  double credit;   ///< What the cause is thanked or blamed for.

  /// Whether the cause is a third party to this onlooker, who may also be the one befallen.
  bool is_anothers_deed(Slot onlooker) const {
    return cause != nobody && cause != onlooker && cause != whose;
  }
};

/// What the one befallen feels about the cause. `feel` takes an emotion, its intensity, and the
/// agent and relation toward which it is felt.
template <typename Feel>
[[gnu::always_inline]] inline void face_cause(const World& world, const Fate& fate,
                                              Relation* to_cause, const Feel& feel) {
  const bool good = fate.credit >= 0;
  if (to_cause != nullptr) {
    feel(good ? Emotion::gratitude : Emotion::anger, std::abs(fate.credit), fate.cause, to_cause);
  } else if (fate.cause == fate.whose && world.settings.attribution) {
    feel(good ? Emotion::pride : Emotion::shame, std::abs(fate.credit), nobody, nullptr);
  }
}

/// What one feels who looks on with this liking. Its relation to the one befallen may be null.
/// `sympathy`, in 0..1, scales what it feels for that one.
template <typename Feel>
[[gnu::always_inline]] inline void look_on(World& world, const Fate& fate, Slot onlooker,
                                           double liking, Relation* relation, const Feel& feel,
                                           double sympathy = 1) {
  const bool friendly = liking >= 0;
  feel(fortune_of_other(friendly, fate.fortune >= 0), std::abs(fate.fortune * liking) * sympathy,
       fate.whose, relation);
  if (onlooker == fate.cause && friendly) {
    feel(fate.deed >= 0 ? Emotion::gratification : Emotion::remorse, std::abs(fate.deed * liking),
         nobody, nullptr);
  } else if (world.settings.attribution && fate.is_anothers_deed(onlooker)) {
    feel(friendly == (fate.credit >= 0) ? Emotion::admiration : Emotion::reproach,
         std::abs(fate.credit * liking), fate.cause, world.find_relation(onlooker, fate.cause));
  }
}

}  // namespace appraisal::detail
