#include <cmath>

#include "appraisal/engine.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

/// Spells out the case of no time, which would be 0 / 0 if a denormal half-life were taken for 0.
double share_left(double seconds, Seconds half_life) {
  return seconds > 0 ? std::exp2(-seconds / half_life.count()) : 1;
}

/// The share of the way to 0.5 that a goal's likelihoods move in one call of decay.
double drift_of(const Goal& goal, Seconds time) {
  return goal.likelihood_half_life ? 1 - share_left(time.count(), *goal.likelihood_half_life)
                                   : goal.likelihood_decay;
}

void drift(Stake& stake, double share) {
  if (stake.is_known()) {
    stake.likelihood += share * (0.5 - stake.likelihood);
  }
}

void apply_custom_decay(World& world, Slot slot, Seconds time) {
  const auto shrink = [&](float distance) {
    if (distance == 0) {
      return distance;
    }
    return static_cast<float>(world.call_custom("the result of custom_decay", zero_to_one,
                                                world.settings.custom_decay, distance, time));
  };
  // On copies, so that a function that fails leaves this agent as it was.
  const std::vector<Link>& links = world.connections[slot].links;
  Intensities own = world.emotion_states[slot].intensities;
  fade_to_baselines(own, world.traits_of(slot).baselines, shrink);
  std::vector<Relation> relations;
  relations.reserve(links.size());
  for (const Link link : links) {
    fade_to_zero(relations.emplace_back(world.relation_at(link)).intensities, shrink);
  }
  world.emotion_states[slot].intensities = own;
  for (std::size_t i = 0; i < links.size(); ++i) {
    world.relation_at(links[i]) = relations[i];
  }
}

/// Ages an emotion state or a relation by dating it back. Fading it now would round at each call,
/// and a slow decay in short frames would stall.
void date_back(World& world, auto& stored, Seconds time) {
  stored.as_of -= time.count();
  if (stored.as_of < -latest_time) {
    world.catch_up(stored);
  }
}

void wind_clock_back(World& world) {
  for (EmotionState& state : world.emotion_states) {
    world.catch_up(state);
    state.as_of = 0;
  }
  for (Connections& connections : world.connections) {
    for (Relation& relation : connections.onlookers) {
      world.catch_up(relation);
      relation.as_of = 0;
    }
  }
  for (Slot slot = 0; slot < world.emotion_states.size(); ++slot) {
    world.memories.date_back(slot, world.now);
  }
  world.now = 0;
}

}  // namespace

Pad World::mood_after(const Traits& own, double seconds) const {
  const double left = share_left(seconds, settings.mood_half_life);
  Pad mood;
  for (const auto axis : pad_axes) {
    mood.*axis = static_cast<float>(
        std::lerp(double{own.temperament->resting_mood.*axis}, double{own.mood.*axis}, left));
  }
  return mood;
}

void Engine::decay(Seconds time) {
  World& world = edit();
  checked("the time to decay", time.count(), not_negative);
  if (world.settings.custom_decay) {
    for (const AgentId agent : agents()) {
      decay(agent, time);
    }
    return;
  }
  world.now += time.count();
  if (world.now > latest_time) {
    wind_clock_back(world);
  }
  for (const GoalId goal : world.drifting_goals) {
    const double share = drift_of(world.entry(goal).definition, time);
    for (const Slot owner : world.tidy_owners(goal)) {
      drift(*world.find_stake(owner, goal), share);
    }
  }
}

void Engine::decay(AgentId agent, Seconds time) {
  World& world = edit();
  const Slot slot = world.slot_of(agent);
  checked("the time to decay", time.count(), not_negative);
  if (world.is_retired(slot)) {
    return;
  }
  if (world.settings.custom_decay) {
    apply_custom_decay(world, slot, time);
  }
  date_back(world, world.emotion_states[slot], time);
  for (const Link link : world.connections[slot].links) {
    date_back(world, world.relation_at(link), time);
  }
  world.memories.date_back(slot, time.count());
  for (Stake& stake : world.connections[slot].stakes) {
    drift(stake, drift_of(world.entry(stake.goal).definition, time));
  }
}

void Engine::calm(AgentId agent) {
  World& world = edit();
  const Slot slot = world.slot_of(agent);
  world.catch_up(world.emotion_states[slot]);
  world.emotion_states[slot].intensities = world.traits_of(slot).baselines;
  for (const Link link : world.connections[slot].links) {
    world.relation_at(link).intensities = {};
  }
}

}  // namespace appraisal
