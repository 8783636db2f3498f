#include "tests/plain/plain_engine.hpp"

#include <algorithm>
#include <cmath>

namespace plain {
namespace {

using namespace appraisal;
using enum Emotion;

/// Returns delta.
double update_likelihood(std::optional<double>& stored, const Goal& goal, double congruence,
                         const plain::Belief& belief) {
  if (goal.kind == GoalKind::achievement && (stored == 0 || stored == 1)) {
    return 0;
  }
  if (belief.incremental && !goal.custom_likelihood) {
    const double old = stored.value_or(0.5);
    stored = std::clamp(old + congruence * belief.likelihood, 0.0, 1.0);
    if (std::abs(*stored - std::round(*stored)) <= 1e-6) {
      stored = std::round(*stored);
    }
    return *stored - old;
  }
  const double fresh = goal.custom_likelihood ? goal.custom_likelihood({})
                                              : (congruence * belief.likelihood + 1) / 2;
  const double delta = fresh - stored.value_or(0);
  stored = fresh;
  if (!goal.custom_likelihood && congruence != 0 &&
      (belief.likelihood == 0 || belief.likelihood == 1)) {
    stored =
        (belief.likelihood == 1 && congruence > 0) || (belief.likelihood == 0 && congruence < 0)
            ? 1
            : 0;
  }
  return delta;
}

void feel_own(Agent& owner, const OwnedGoal& goal, double delta) {
  const double intensity = std::abs(goal.utility * delta);
  const auto outcome = [&](Emotion first, Emotion second) {
    feel(owner, first, intensity);
    if (delta < 0.5) {
      feel(owner, second, intensity);
    }
  };
  if (goal.likelihood == 1) {
    goal.utility >= 0 ? outcome(joy, satisfaction) : outcome(distress, fear_confirmed);
  } else if (goal.likelihood == 0) {
    goal.utility >= 0 ? outcome(distress, disappointment) : outcome(joy, relief);
  } else if (goal.utility >= 0) {
    feel(owner, delta >= 0 ? hope : fear, intensity);
  } else {
    feel(owner, delta < 0 ? hope : fear, intensity);
  }
}

}  // namespace

double feel(Agent& agent, Emotion emotion, double intensity, Relation* relation) {
  if (agent.temperament) {
    const plain::Pad point = to_array(pad_point(emotion));
    const double dot =
        agent.mood[0] * point[0] + agent.mood[1] * point[1] + agent.mood[2] * point[2];
    intensity = std::min(1.0, intensity * agent.temperament->reactivity * (1 + 0.5 * dot));
    for (std::size_t axis = 0; axis < 3; ++axis) {
      agent.mood[axis] = std::clamp(agent.mood[axis] + 0.1 * intensity * point[axis], -1.0, 1.0);
    }
  }
  if (intensity < 1e-6) {
    return 0;
  }
  agent.emotions[emotion] = std::min(1.0, agent.emotions[emotion] + intensity);
  if (relation != nullptr) {
    relation->emotions[emotion] = std::min(1.0, relation->emotions[emotion] + intensity);
  }
  return intensity;
}

Pad to_array(const appraisal::Pad& pad) {
  return {pad.pleasure, pad.arousal, pad.dominance};
}

double compress(double value, double gain) {
  return gain * value / (gain * std::abs(value) + 1);
}

void Engine::appraise(const Belief& belief, const std::optional<std::string>& addressee) {
  for (const auto& [goal, congruence] : belief.affects) {
    for (Agent& owner : agents) {
      if ((!addressee || owner.name == *addressee) && owner.goals.contains(goal)) {
        appraise_goal(owner, goal, congruence, belief);
      }
    }
  }
}

void Engine::appraise_goal(Agent& owner, const std::string& goal, double congruence,
                           const Belief& belief) {
  OwnedGoal& owned = owner.goals.at(goal);
  const double delta = update_likelihood(owned.likelihood, goals.at(goal), congruence, belief);
  feel_own(owner, owned, delta);
  if (belief.cause) {
    face_cause(owner, *belief.cause, owned.utility * delta);
  }
  for (Agent& onlooker : agents) {
    if (onlooker.relations.contains(owner.name) &&
        (!belief.witnesses || std::ranges::count(*belief.witnesses, onlooker.name) > 0)) {
      look_on(onlooker, owner, belief, owned.utility * delta);
    }
  }
}

void Engine::face_cause(Agent& owner, const std::string& cause, double desirability) const {
  if (cause == owner.name) {
    if (settings.attribution) {
      feel(owner, desirability >= 0 ? pride : shame, std::abs(desirability));
    }
    return;
  }
  feel(owner, desirability >= 0 ? gratitude : anger, std::abs(desirability),
       &judge(owner, cause, desirability));
}

Relation& Engine::judge(Agent& agent, const std::string& cause, double desirability) const {
  Relation& relation = relate(agent, cause);
  if (settings.custom_relations) {
    relation.liking = settings.custom_relations({{}, {}, relation.liking, desirability});
  } else if (settings.relations == Relations::additive) {
    relation.liking = std::clamp(relation.liking + desirability, -1.0, 1.0);
  }
  return relation;
}

void Engine::look_on(Agent& onlooker, const Agent& owner, const Belief& belief,
                     double desirability) const {
  Relation& relation = onlooker.relations.at(owner.name);
  const double intensity = std::abs(desirability * relation.liking);
  Emotion emotion = desirability >= 0 ? resentment : gloating;
  if (relation.liking >= 0) {
    emotion = desirability >= 0 ? happy_for : pity;
  }
  feel(onlooker, emotion, intensity, &relation);
  if (belief.cause == onlooker.name && relation.liking >= 0) {
    feel(onlooker, desirability >= 0 ? gratification : remorse, intensity);
  }
  if (settings.attribution && belief.cause && belief.cause != onlooker.name &&
      belief.cause != owner.name) {
    const auto to_cause = onlooker.relations.find(*belief.cause);
    feel(onlooker, emotion == happy_for || emotion == gloating ? admiration : reproach, intensity,
         to_cause == onlooker.relations.end() ? nullptr : &to_cause->second);
  }
}

void Engine::decay(double seconds) {
  for (Agent& agent : agents) {
    decay(agent, seconds);
  }
}

void Engine::decay(Agent& agent, double seconds) const {
  decay(agent.emotions, agent.baselines, seconds);
  for (auto& [name, relation] : agent.relations) {
    decay(relation.emotions, {}, seconds);
    if (settings.liking_half_life && !relation.pinned) {
      relation.liking *= std::pow(0.5, seconds / settings.liking_half_life->count());
      relation.liking = std::abs(relation.liking) < 1e-6 ? 0 : relation.liking;
    }
  }
  for (Memory& memory : agent.memories) {
    memory.age += seconds;
  }
  for (auto& [name, owned] : agent.goals) {
    const Goal& goal = goals.at(name);
    if (owned.likelihood && goal.likelihood_half_life) {
      *owned.likelihood = 0.5 + (*owned.likelihood - 0.5) *
                                    std::pow(0.5, seconds / goal.likelihood_half_life->count());
    } else if (owned.likelihood) {
      *owned.likelihood += goal.likelihood_decay * (0.5 - *owned.likelihood);
    }
  }
  for (std::size_t axis = 0; agent.temperament && axis < 3; ++axis) {
    const double rest = to_array(agent.temperament->resting_mood)[axis];
    agent.mood[axis] =
        rest + (agent.mood[axis] - rest) * std::pow(0.5, seconds / settings.mood_half_life.count());
  }
}

void Engine::decay(Emotions& emotions, const Emotions& baselines, double seconds) const {
  for (auto& [emotion, intensity] : emotions) {
    const double baseline = baselines.contains(emotion) ? baselines.at(emotion) : 0;
    double distance = std::abs(intensity - baseline);
    if (settings.half_lives.contains(emotion)) {
      distance *= std::pow(0.5, seconds / settings.half_lives.at(emotion).count());
    } else if (settings.custom_decay) {
      distance = settings.custom_decay(distance, Seconds(seconds));
    } else if (settings.decay == Decay::linear) {
      distance = std::max(0.0, distance - settings.decay_factor * seconds);
    } else {
      distance *= std::pow(settings.decay_factor, seconds);
    }
    intensity = intensity > baseline ? baseline + distance : baseline - distance;
  }
  std::erase_if(emotions, [&](const auto& entry) {
    return entry.second < 1e-6 && !baselines.contains(entry.first);
  });
}

Pad Engine::pad(const Agent& agent, bool with_gain) const {
  Pad sum{};
  Pad positive{1, 1, 1};
  Pad negative{1, 1, 1};
  for (const auto& [emotion, intensity] : agent.emotions) {
    const Pad point = to_array(pad_point(emotion));
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const double x = point[axis] * intensity;
      if (settings.pad == Aggregator::paper) {
        sum[axis] += std::exp2(10 * x);
      } else {
        (x > 0 ? positive : negative)[axis] += std::exp2(10 * std::abs(x)) - 1;
      }
    }
  }
  Pad result{};
  for (std::size_t axis = 0; !agent.emotions.empty() && axis < 3; ++axis) {
    const double value = settings.pad == Aggregator::paper
                             ? 0.1 * std::log2(sum[axis])
                             : 0.1 * std::log2(positive[axis]) - 0.1 * std::log2(negative[axis]);
    result[axis] = std::clamp(with_gain ? compress(value, agent.gain) : value, -1.0, 1.0);
  }
  return result;
}

}  // namespace plain
