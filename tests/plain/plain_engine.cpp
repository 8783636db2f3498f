#include "tests/plain/plain_engine.hpp"

#include <algorithm>
#include <cmath>

namespace plain {

using namespace appraisal;

double feel(Agent& agent, Emotion emotion, double intensity, Relation* relation,
            const std::function<double(double)>& limit) {
  if (agent.temperament) {
    const plain::Pad point = to_array(pad_point(emotion));
    const double dot =
        agent.mood[0] * point[0] + agent.mood[1] * point[1] + agent.mood[2] * point[2];
    const double r = agent.temperament->reactivity;
    intensity = std::min(1.0, intensity * (point[0] > 0 && r > 1 ? 1 / r : r) * std::exp2(dot));
    for (std::size_t axis = 0; axis < 3; ++axis) {
      agent.mood[axis] = std::clamp(agent.mood[axis] + 0.1 * intensity * point[axis], -1.0, 1.0);
    }
  }
  if (intensity < 1e-6) {
    return 0;
  }
  const auto add = [&](double& level, double baseline) {
    level = std::max(level,
                     std::min({1.0, level + intensity, limit ? baseline + limit(intensity) : 1}));
  };
  add(agent.emotions[emotion], agent.baselines.contains(emotion) ? agent.baselines[emotion] : 0);
  if (relation != nullptr) {
    add(relation->emotions[emotion], 0);
  }
  return intensity;
}

void soothe(Agent& agent, Emotion emotion, double share) {
  const auto shrink = [&](Emotions& emotions, double baseline) {
    if (emotions.contains(emotion)) {
      emotions[emotion] += share * (baseline - emotions[emotion]);
      if (emotions[emotion] < 1e-6 && baseline == 0) {
        emotions.erase(emotion);
      }
    }
  };
  shrink(agent.emotions, agent.baselines.contains(emotion) ? agent.baselines[emotion] : 0);
  for (auto& [name, relation] : agent.relations) {
    shrink(relation.emotions, 0);
  }
}

Pad to_array(const appraisal::Pad& pad) {
  return {pad.pleasure, pad.arousal, pad.dominance};
}

double compress(double value, double gain) {
  return gain * value / (gain * std::abs(value) + 1);
}

Relation& Engine::judge(Agent& agent, const std::string& cause, double credit, double deed,
                        double judged, unsigned kind, double grudge, double earlier_grudge) const {
  const auto kept = [](double liking, double d) {
    if ((liking >= 0) == (d >= 0)) {
      return 1 - std::abs(d);
    }
    return d > 0 ? 1 + d - d * d : std::max(1 + d, 1 - d - 4 * d * d);
  };
  const auto after = [&](double liking, double d) { return d + liking * kept(liking, d); };
  Relation& relation = relate(agent, cause);
  double liking = relation.liking;
  if (settings.relations == Relations::diminishing && credit > 0) {
    deed = std::max(deed, -0.3);
    judged = std::max(judged, -0.3);
  }
  double change = deed - judged;
  const bool is_trifle = static_cast<float>(std::abs(credit)) <= 0.3F;
  const bool is_grave = static_cast<float>(std::abs(credit)) >= 0.5F;
  if (settings.relations == Relations::diminishing) {
    if (grudge > relation.grudge && kinds.contains(kind)) {
      relation.grudge = std::min(grudge, relation.grudge + grudge - earlier_grudge);
    } else if (deed > 0 && is_grave) {
      relation.grudge = std::max(0.0, relation.grudge - change * (deed + judged) / 2);
    }
  }
  if (settings.custom_relations) {
    liking = settings.custom_relations({{}, {}, liking, change});
    change = liking - relation.liking;
  } else if (settings.relations == Relations::additive) {
    liking += change;
  } else if (settings.relations == Relations::diminishing) {
    const double at_first =
        std::clamp((liking - judged) / kept(liking - judged, judged), -1.0, 1.0);
    liking += after(at_first, deed) - after(at_first, judged);
    if (deed > 0) {
      liking = std::min(liking, std::max(relation.liking, 1 - 2 * relation.grudge));
    }
  } else {
    change = 0;
  }
  move_liking(relation, liking, change, kinds.contains(kind), is_trifle, is_grave);
  return relation;
}

void Engine::decay(double seconds) {
  time += seconds;
  for (Agent& agent : agents) {
    decay(agent, seconds);
  }
}

void Engine::decay(Relation& relation, double seconds) const {
  decay(relation.emotions, {}, seconds);
  if (settings.liking_half_life && !relation.pinned) {
    const double rest = relation.groups_liking;
    const double left = std::pow(0.5, seconds / settings.liking_half_life->count());
    relation.groups_weight += rest == 0 ? 0 : (1 - left) * (1 - relation.groups_weight);
    relation.good_deeds *= left;
    relation.bad_deeds *= left;
    relation.grudge *= left;
    relation.liking = rest + (relation.liking - rest) * left;
    relation.liking = std::abs(relation.liking) < 1e-6 ? 0 : relation.liking;
  }
}

void Engine::decay(Agent& agent, double seconds) const {
  decay(agent.emotions, agent.baselines, seconds);
  for (auto& [name, relation] : agent.relations) {
    decay(relation, seconds);
  }
  for (Memory& memory : agent.memories) {
    memory.age += seconds;
  }
  for (auto& [thing, habit] : agent.habits) {
    habit.age += seconds;
  }
  for (auto& [kind, weights] : agent.weights) {
    for (Weight& weight : weights) {
      weight.age += seconds;
    }
  }
  if (!agent.weights.empty()) {
    tidy_weights(agent);
  }
  for (auto& [name, owned] : agent.goals) {
    const Goal& goal = goals.at(name);
    if (owned.settled) {
      continue;
    }
    if (owned.likelihood && goal.likelihood_half_life) {
      *owned.likelihood = 0.5 + (*owned.likelihood - 0.5) *
                                    std::pow(0.5, seconds / goal.likelihood_half_life->count());
    } else if (owned.likelihood) {
      const double left = std::pow(1 - goal.likelihood_decay, by_the_paper() ? 1 : seconds);
      *owned.likelihood += (1 - left) * (0.5 - *owned.likelihood);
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
    const Pad point = to_array(pad_point(emotion, settings.pad));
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
