#include <cmath>

#include "appraisal/engine.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

double share_left(double seconds, Seconds half_life) {
  return std::exp2(-seconds / half_life.count());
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
  fade_to_baselines(world.hearts[slot].intensities, world.traits_of(slot).baselines, shrink);
  for (const Link link : world.ties[slot].links) {
    fade_to_zero(world.relation_at(link).intensities, shrink);
  }
}

void wind_clock_back(World& world) {
  for (Heart& heart : world.hearts) {
    world.catch_up(heart);
    heart.as_of = 0;
  }
  for (Ties& ties : world.ties) {
    for (Relation& relation : ties.onlookers) {
      world.catch_up(relation);
      relation.as_of = 0;
    }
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
    for (Slot slot = 0; slot < world.hearts.size(); ++slot) {
      apply_custom_decay(world, slot, time);
    }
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
  if (world.settings.custom_decay) {
    apply_custom_decay(world, slot, time);
  }
  world.catch_up(world.hearts[slot], time.count());
  for (const Link link : world.ties[slot].links) {
    world.catch_up(world.relation_at(link), time.count());
  }
  for (Stake& stake : world.ties[slot].stakes) {
    drift(stake, drift_of(world.entry(stake.goal).definition, time));
  }
}

void Engine::calm(AgentId agent) {
  World& world = edit();
  const Slot slot = world.slot_of(agent);
  world.catch_up(world.hearts[slot]);
  world.hearts[slot].intensities = world.traits_of(slot).baselines;
  for (const Link link : world.ties[slot].links) {
    world.relation_at(link).intensities = {};
  }
}

}  // namespace appraisal
