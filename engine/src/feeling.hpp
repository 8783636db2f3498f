#pragma once

// What beliefs and events have in common: how an emotion is felt, and how a deed is judged.

#include <algorithm>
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

/// Adds an emotion to an agent, and to the relation if there is one. Returns how much was felt.
[[gnu::always_inline]] inline float raise_emotion(World& world, Slot who, Emotion emotion,
                                                  float intensity, Relation* relation) {
  EmotionState& state = world.stir(who);
  if (state.traits != 0) {
    intensity = temper(world.traits[state.traits], emotion, intensity);
  }
  // Else rounding noise in a delta would count as an emotion, and make the paper's PAD jump.
  if (intensity < faintest) {
    return 0;
  }
  const auto add = [intensity](float& felt) { felt = std::min(felt + intensity, 1.0F); };
  add(state.intensities[index(emotion)]);
  if (relation != nullptr) {
    world.catch_up(*relation);
    add(relation->intensities[index(emotion) - first_social]);
  }
  return intensity;
}

/// Revises an agent's liking for the cause of a deed. If a custom function fails, nothing changes.
inline Relation& judge_deed(World& world, Slot judge, Slot cause, double desirability) {
  const Settings& settings = world.settings;
  Relation* known = world.find_relation(judge, cause);
  double liking = known != nullptr ? world.liking_of(*known) : 0;
  if (settings.custom_relations) {
    liking = world.call_custom("the result of custom_relations", minus_one_to_one,
                               settings.custom_relations,
                               Deed{world.id_of(judge), world.id_of(cause), liking, desirability});
  } else if (settings.relations == Relations::additive) {
    liking = std::clamp(liking + desirability, -1.0, 1.0);
  }
  Relation& relation = known != nullptr ? *known : world.relate(judge, cause);
  world.set_liking(relation, liking);
  return relation;
}

/// What one feels about the fortune of another.
constexpr Emotion fortune_of_other(bool friendly, bool good) {
  const Emotion if_friend = good ? Emotion::happy_for : Emotion::pity;
  const Emotion if_foe = good ? Emotion::resentment : Emotion::gloating;
  return friendly ? if_friend : if_foe;
}

}  // namespace appraisal::detail
