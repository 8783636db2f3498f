#include <algorithm>
#include <cmath>

#include "aggregate.hpp"
#include "appraisal/engine.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

Emotions spread(std::span<const float> intensities,
                std::span<const Emotion> which = held_emotions) {
  Emotions emotions;
  for (std::size_t i = 0; i < intensities.size(); ++i) {
    emotions[which[i]] = intensities[i];
  }
  return emotions;
}

float compress(float value, double gain) {
  return static_cast<float>(gain * value / (gain * std::abs(value) + 1));
}

}  // namespace

Emotions Engine::emotions(AgentId agent, Gain gain) const {
  const Slot slot = world().slot_of(agent);
  Intensities intensities = world().present_intensities(slot);
  if (gain == Gain::apply) {
    for (float& intensity : intensities) {
      intensity = compress(intensity, world().traits_of(slot).gain);
    }
  }
  return spread(intensities);
}

Emotions Engine::baselines(AgentId agent) const {
  return spread(world().traits_of(world().slot_of(agent)).baselines);
}

Emotions Engine::emotions_toward(AgentId from, AgentId to) const {
  const Relation* stored = world().find_relation(world().slot_of(from), world().slot_of(to));
  if (stored == nullptr) {
    return {};
  }
  return spread(world().present_intensities(*stored), social_emotions);
}

std::optional<AgentId> Engine::target_of(AgentId agent, Emotion emotion) const {
  std::optional<AgentId> target;
  float most = 0;
  for (const Link link : world().connections[world().slot_of(agent)].links) {
    const AgentId other = world().id_of(link.to);
    const float felt = is_social(emotion) ? emotions_toward(agent, other)[emotion] : 0;
    if (felt > most || (felt == most && other < target)) {
      target = other;
      most = felt;
    }
  }
  return target;
}

Pad World::pad(Slot slot, Gain gain) const {
  Pad pad = aggregate_unclamped(present_intensities(slot), settings.pad);
  if (gain == Gain::apply) {
    for (const auto axis : pad_axes) {
      pad.*axis = compress(pad.*axis, traits_of(slot).gain);
    }
  }
  return clamped(pad);
}

Pad Engine::pad(AgentId agent, Gain gain) const {
  return world().pad(world().slot_of(agent), gain);
}

std::optional<Pad> Engine::mood(AgentId agent) const {
  const Slot slot = world().slot_of(agent);
  const Traits& traits = world().traits_of(slot);
  if (!traits.temperament) {
    return std::nullopt;
  }
  return world().mood_after(traits, world().now - world().emotion_states[slot].as_of, {});
}

}  // namespace appraisal
