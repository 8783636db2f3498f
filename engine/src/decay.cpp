#include <cmath>

#include "appraisal/engine.hpp"
#include "world.hpp"

namespace appraisal {

using namespace detail;

namespace {

/// The share of the way to 0.5 that a goal's likelihoods move in so many seconds or calls.
double drift_of(const Goal& goal, double elapsed) {
  if (goal.likelihood_half_life) {
    return 1 - share_left(elapsed, *goal.likelihood_half_life);
  }
  return elapsed == 1 ? goal.likelihood_decay : 1 - std::pow(1 - goal.likelihood_decay, elapsed);
}

void drift(Stake& stake, const Goal& goal, double elapsed) {
  if (stake.likelihood.is_known() && !stake.likelihood.is_settled()) {
    const double from = stake.likelihood.value();
    stake.likelihood = Likelihood(from + drift_of(goal, elapsed) * (0.5 - from));
  }
}

void apply_custom_decay(World& world, Slot slot, Seconds time) {
  const Settings& settings = world.settings;
  const auto shrink = [&](Emotion emotion, double distance) {
    return settings.half_lives.contains(emotion)
               ? distance
               : world.call_custom("the result of custom_decay", zero_to_one, settings.custom_decay,
                                   distance, time);
  };
  // On copies, so that a function that fails leaves this agent as it was.
  const ShortList<Link>& links = world.connections[slot].links;
  Intensities own = world.emotion_states[slot].intensities;
  shrink_each(own, held_emotions, world.traits_of(slot).baselines, world.rounding, shrink);
  std::vector<Relation> relations;
  relations.reserve(links.size());
  for (const Link link : links) {
    shrink_each(relations.emplace_back(world.relation_at(link)).intensities, social_emotions, {},
                world.rounding, shrink);
  }
  world.emotion_states[slot].intensities = own;
  for (std::size_t i = 0; i < links.size(); ++i) {
    world.relation_at(links[i]) = relations[i];
  }
}

/// Ages an emotion state or a relation by dating it back. Fading it now would round at each call.
void date_back(World& world, auto& stored, Seconds time) {
  stored.as_of -= time.count();
  if (stored.as_of < -latest_time) {
    world.catch_up(stored);
  }
}

void wind_clock_back(World& world) {
  world.catch_all_up();
  for (EmotionState& state : world.emotion_states) {
    state.as_of = 0;
  }
  for (Connections& connections : world.connections) {
    for (Relation& relation : connections.onlookers) {
      relation.as_of = 0;
    }
  }
  for (Slot slot = 0; slot < world.emotion_states.size(); ++slot) {
    world.memories.date_back(slot, world.now);
    world.morale.date_back(slot, world.now, world.kinds, world.now);
  }
  world.goals.for_each([&](GoalId id, GoalEntry& goal) {
    if (world.drifts_by_the_second(goal.definition)) {
      for (auto& [owner, as_of] : goal.likelihoods_as_of) {
        drift(*world.find_stake(owner, id), goal.definition, world.now - std::exchange(as_of, 0));
      }
    }
  });
  world.time_off_clock = world.time();
  world.now = 0;
}

}  // namespace

Stake World::drifted(Stake stake, const Goal& goal, double as_of) const {
  drift(stake, goal, drift_clock(goal) - as_of);
  return stake;
}

Pad World::mood_after(const Traits& own, double seconds, Rounding round) const {
  const double left = share_left(seconds, settings.mood_half_life);
  Pad mood;
  for (const auto axis : pad_axes) {
    mood.*axis = round(
        std::lerp(double{own.temperament->resting_mood.*axis}, double{own.mood.*axis}, left), left);
  }
  return mood;
}

double World::liking_left(const Relation& relation) const {
  return settings.liking_half_life && relation.pinned == 0
             ? share_left(now - relation.as_of, *settings.liking_half_life)
             : 1;
}

float World::liking_after(const Relation& relation, double left, Rounding round) const {
  if (left == 1) {
    return relation.liking;
  }
  const double rest = resting_liking(relation);
  const float liking = round(std::clamp(rest + (relation.liking - rest) * left, -1.0, 1.0), left);
  return std::abs(liking) >= faintest ? liking : 0;
}

SocialIntensities World::present_intensities(const Relation& relation) const {
  SocialIntensities intensities = relation.intensities;
  if (relation.as_of < now) {
    fading.to_zero(intensities, social_emotions, now - relation.as_of, {});
  }
  return intensities;
}

Intensities World::present_intensities(Slot slot) const {
  const EmotionState& state = emotion_states[slot];
  Intensities intensities = state.intensities;
  if (state.as_of < now) {
    fade(intensities, state.traits, now - state.as_of, {});
  }
  return intensities;
}

void World::fade_to_present(EmotionState& state) {
  const double seconds = now - std::exchange(state.as_of, now);
  fade(state.intensities, state.traits, seconds, rounding);
  if (Traits& own = traits[state.traits]; own.temperament) {
    own.mood = mood_after(own, seconds, rounding);
  }
}

void World::fade_to_present(Relation& relation) {
  if (const double left = liking_left(relation); left < 1) {
    relation.liking = liking_after(relation, left, rounding);
    if (relation.ledger != no_ledger) {
      ledgers[relation.ledger].fade(left);
    }
  }
  const double seconds = now - std::exchange(relation.as_of, now);
  fading.to_zero(relation.intensities, social_emotions, seconds, rounding);
}

void World::drift_to_present(GoalEntry& goal, Slot owner, Stake& stake) const {
  double& as_of = goal.likelihoods_as_of.at(owner);
  stake = drifted(stake, goal.definition, as_of);
  as_of = drift_clock(goal.definition);
}

void World::catch_all_up() {
  watch_list.stir_all();
  for (EmotionState& state : emotion_states) {
    catch_up(state);
  }
  for (Connections& own : connections) {
    for (Relation& relation : own.onlookers) {
      catch_up(relation);
    }
  }
}

void Engine::decay(Seconds time) {
  World& world = edit();
  checked("the time to decay", time.count(), not_negative);
  if (world.settings.custom_decay) {
    for (const AgentId agent : agents()) {
      decay(agent, time);
    }
    world.time_off_clock = std::min(world.time_off_clock + time.count(), largest);
    return;
  }
  world.rounding.advance();
  ++world.decay_calls;
  world.now += time.count();
  if (world.now > latest_time) {
    wind_clock_back(world);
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
  world.rounding.advance();
  world.watch_list.stir(slot);
  date_back(world, world.emotion_states[slot], time);
  for (const Link link : world.connections[slot].links) {
    date_back(world, world.relation_at(link), time);
  }
  world.memories.date_back(slot, time.count());
  world.morale.date_back(slot, time.count(), world.kinds, world.now);
  for (Stake& stake : world.connections[slot].stakes) {
    const Goal& goal = world.entry(stake.goal).definition;
    drift(stake, goal, world.drifts_by_the_second(goal) ? time.count() : 1);
  }
}

Seconds Engine::time() const {
  return Seconds(world().time());
}

void Engine::calm(AgentId agent) {
  World& world = edit();
  const Slot slot = world.slot_of(agent);
  world.stir(slot).intensities = world.traits_of(slot).baselines;
  for (const Link link : world.connections[slot].links) {
    world.relation_at(link).intensities = {};
  }
}

void Engine::soothe(AgentId agent, Emotion emotion, double share) {
  World& world = edit();
  const Slot slot = world.slot_of(agent);
  check_held("soothing", emotion);
  checked("the share to soothe", share, zero_to_one);
  const auto shrink = [&](float& intensity, const Intensities& baselines) {
    shrink_each({&intensity, 1}, {&emotion, 1}, baselines, world.rounding,
                [&](Emotion, double distance) { return distance * (1 - share); });
  };
  shrink(world.stir(slot).intensities[index(emotion)], world.traits_of(slot).baselines);
  if (is_social(emotion)) {
    for (const Link link : world.connections[slot].links) {
      Relation& relation = world.relation_at(link);
      world.catch_up(relation);
      shrink(relation.intensity_of(emotion), {});
    }
  }
}

}  // namespace appraisal
