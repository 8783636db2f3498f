#include <algorithm>
#include <cmath>

#include "tests/plain/plain_engine.hpp"

namespace plain {
namespace {

using appraisal::Goal;
using appraisal::GoalKind;
using enum Emotion;

struct Change {
  double delta = 0;
  bool is_outcome = false;
};

bool is_end(std::optional<double> likelihood) {
  return likelihood == 0 || likelihood == 1;
}

Change add_increment(std::optional<double>& stored, double increment) {
  const double old = stored.value_or(0.5);
  stored = std::clamp(old + increment, 0.0, 1.0);
  if (std::abs(*stored - std::round(*stored)) <= 1e-6) {
    stored = std::round(*stored);
  }
  return {*stored - old, is_end(stored) && stored != old};
}

Change update_by_the_paper(std::optional<double>& stored, const Goal& goal, double c, double l) {
  const double fresh = goal.custom_likelihood ? goal.custom_likelihood({}) : (c * l + 1) / 2;
  const double delta = fresh - stored.value_or(0);
  stored = fresh;
  if (!goal.custom_likelihood && c != 0 && is_end(l)) {
    stored = (l == 1 && c > 0) || (l == 0 && c < 0) ? 1 : 0;
  }
  return {delta, is_end(stored)};
}

Change update_sensibly(std::optional<double>& stored, const Goal& goal, double c, double l) {
  const std::optional<double> was = stored;
  const double old = was.value_or(c < 0 ? 1 : 0);
  const double estimate = c > 0 ? (1 + l) / 2 : (1 - l) / 2;
  if (goal.custom_likelihood) {
    stored = goal.custom_likelihood({});
    return {*stored - old, is_end(stored) && stored != was};
  }
  if (std::abs(c) == 1) {
    stored = estimate;
    const double least = l == 1 && goal.kind == GoalKind::achievement
                             ? 0.4 * std::abs(estimate - goal.prior.value_or(1 - estimate))
                             : 0;
    return {std::abs(estimate - old) < least ? c * least : estimate - old, l == 1};
  }
  const double delta = c * (estimate - old) > 0 ? std::abs(c) * (estimate - old) : 0;
  stored = old + delta;
  return {delta};
}

double at(const Emotions& emotions, Emotion emotion) {
  return emotions.contains(emotion) ? emotions.at(emotion) : 0;
}

double above_baseline(const Agent& agent, Emotion emotion) {
  return std::max(0.0, at(agent.emotions, emotion) - at(agent.baselines, emotion));
}

double sum_of(const Parts& parts) {
  double sum = 0;
  for (const auto& [goal, part] : parts) {
    sum += part;
  }
  return sum;
}

/// From intensities to shares, which add up to 1 or more.
void turn_into_shares(Parts& parts, double level) {
  const double whole = level >= 1e-6 ? std::min(level, sum_of(parts)) : sum_of(parts);
  for (auto& [goal, part] : parts) {
    part = whole > 0 ? part / whole : 0;
  }
}

/// Returns how strong that goal's part was.
double end(Agent& agent, const std::string& goal, Emotion emotion) {
  Parts& parts = agent.prospects[emotion];
  const double share = parts[goal];
  parts.erase(goal);
  if (share == 0) {
    return 0;
  }
  const double level = above_baseline(agent, emotion);
  const double left = std::min(1.0, sum_of(parts));
  if (level > 0) {
    agent.emotions[emotion] -= level * (1 - left);
  }
  if (at(agent.emotions, emotion) < 1e-6 && !agent.baselines.contains(emotion)) {
    agent.emotions.erase(emotion);
  }
  turn_into_shares(parts, level * left >= 1e-6 ? left : 0);
  return level * std::min(1.0, share);
}

}  // namespace

void feel_about(Agent& agent, const std::string& goal, Emotion emotion, double intensity) {
  const double before = above_baseline(agent, emotion);
  const double room = 1 - at(agent.emotions, emotion);
  const double felt = feel(agent, emotion, intensity);
  if (felt == 0 || (emotion != hope && emotion != fear)) {
    return;
  }
  Parts& parts = agent.prospects[emotion];
  if (sum_of(parts) == 0) {
    parts[""] = 1;
  }
  const double scale = felt > room + 1e-6 ? before : before / sum_of(parts);
  for (auto& [name, part] : parts) {
    part *= scale;
  }
  parts[goal] += felt;
  turn_into_shares(parts, above_baseline(agent, emotion));
}

void remove_goal(Agent& agent, const std::string& goal) {
  agent.goals.erase(goal);
  for (auto& [emotion, parts] : agent.prospects) {
    parts[""] += parts[goal];
    parts.erase(goal);
  }
}

bool Engine::cares(const Agent& onlooker, const std::string& owner, const Belief& belief) const {
  return belief.witnesses ? effective_liking(onlooker, owner).has_value()
                          : onlooker.relations.contains(owner);
}

void Engine::appraise(const Belief& belief, const std::optional<std::string>& addressee) {
  const auto is_there = [&](const Agent& agent) {
    return !belief.witnesses || std::ranges::count(*belief.witnesses, agent.name) > 0;
  };
  for (const auto& effect : belief.affects) {
    const auto hears = [&](const Agent& agent) {
      return (!addressee || agent.name == *addressee) && agent.goals.contains(effect.first);
    };
    const auto shares_fate = [&](const Agent& agent) { return !by_the_paper() && hears(agent); };
    std::vector<Fate> fates;
    for (Agent& owner : agents) {
      if (!hears(owner)) {
        continue;
      }
      fates.push_back(appraise_goal(owner, effect.first, effect.second, belief));
      for (Agent& onlooker : agents) {
        if (cares(onlooker, owner.name, belief) && is_there(onlooker) && !shares_fate(onlooker)) {
          look_on(onlooker, fates.back(), belief);
        }
      }
    }
    for (Agent& onlooker : agents) {
      if (fates.size() > 1 && shares_fate(onlooker) && is_there(onlooker)) {
        look_on_dearest(onlooker, fates, belief);
      }
    }
  }
}

Engine::Fate Engine::appraise_goal(Agent& owner, const std::string& goal, double congruence,
                                   const Belief& belief) const {
  const Goal& definition = goals.at(goal);
  OwnedGoal& owned = owner.goals.at(goal);
  const bool is_denied = !by_the_paper() && !belief.incremental && belief.likelihood == 0;
  const double c = is_denied ? -congruence : congruence;
  const double l = is_denied ? 1 : belief.likelihood;
  const bool is_no_news = by_the_paper()
                              ? definition.kind == GoalKind::achievement && is_end(owned.likelihood)
                              : owned.settled || (c == 0 && !definition.custom_likelihood);
  Change change;
  if (!is_no_news && belief.incremental && !definition.custom_likelihood) {
    change = add_increment(owned.likelihood, c * l);
  } else if (!is_no_news) {
    change = (by_the_paper() ? update_by_the_paper : update_sensibly)(owned.likelihood, definition,
                                                                      c, l);
  }

  const double desirability = owned.utility * change.delta;
  if (change.is_outcome) {
    feel_outcome(owner, goal, change.delta);
    const bool is_back = (belief.incremental || definition.custom_likelihood) &&
                         owned.likelihood == definition.prior;
    owned.settled = !by_the_paper() && definition.kind == GoalKind::achievement && !is_back;
  } else {
    feel_about(owner, goal, desirability > 0 ? hope : fear, std::abs(desirability));
  }
  const double deed = by_the_paper() || c * change.delta >= 0 ? desirability : 0;
  if (belief.cause && (deed != 0 || by_the_paper())) {
    face_cause(owner, *belief.cause, deed);
  }
  return {owner.name, desirability, deed};
}

void Engine::feel_outcome(Agent& owner, const std::string& goal, double delta) const {
  const OwnedGoal& owned = owner.goals.at(goal);
  const bool happened = owned.likelihood == 1;
  const bool is_good = happened == (owned.utility >= 0);
  const double intensity = std::abs(owned.utility * delta);
  double second = delta < 0.5 ? intensity : 0;
  if (!by_the_paper()) {
    const double hoped = end(owner, goal, hope);
    const double feared = end(owner, goal, fear);
    second = std::max(second, is_good ? hoped : feared);
  }
  feel(owner, is_good ? joy : distress, intensity);
  if (happened) {
    feel(owner, is_good ? satisfaction : fear_confirmed, second);
  } else {
    feel(owner, is_good ? relief : disappointment, second);
  }
}

void Engine::face_cause(Agent& owner, const std::string& cause, double deed) const {
  if (cause != owner.name) {
    feel(owner, deed >= 0 ? gratitude : anger, std::abs(deed), &judge(owner, cause, deed, deed));
  } else if (settings.attribution) {
    feel(owner, deed >= 0 ? pride : shame, std::abs(deed));
  }
}

void Engine::look_on(Agent& onlooker, const Fate& fate, const Belief& belief,
                     double own_fate) const {
  const auto to_owner = onlooker.relations.find(fate.owner);
  const double liking = *effective_liking(onlooker, fate.owner);
  Emotion emotion = fate.desirability >= 0 ? resentment : gloating;
  if (liking >= 0) {
    emotion = fate.desirability >= 0 ? happy_for : pity;
  }
  feel(onlooker, emotion, std::abs(fate.desirability * liking),
       to_owner == onlooker.relations.end() ? nullptr : &to_owner->second);
  if (belief.cause == onlooker.name && liking >= 0) {
    feel(onlooker, fate.deed >= 0 ? gratification : remorse, std::abs(fate.deed * liking));
  }
  if (settings.attribution && belief.cause && belief.cause != onlooker.name &&
      belief.cause != fate.owner && fate.deed * liking * own_fate >= 0) {
    const auto to_cause = onlooker.relations.find(*belief.cause);
    feel(onlooker, fate.deed * liking > 0 ? admiration : reproach, std::abs(fate.deed * liking),
         to_cause == onlooker.relations.end() ? nullptr : &to_cause->second);
  }
}

void Engine::look_on_dearest(Agent& onlooker, const std::vector<Fate>& fates,
                             const Belief& belief) const {
  // In the order happy_for, resentment, pity, gloating.
  for (const auto& [for_fate, for_liking] : {std::pair{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
    const Fate* dearest = nullptr;
    double most = 0;
    for (const Fate& fate : fates) {
      const auto relation = onlooker.relations.find(fate.owner);
      if (relation != onlooker.relations.end() && for_fate * fate.desirability > 0) {
        const double intensity = std::abs(fate.desirability) * for_liking * relation->second.liking;
        if (intensity > most * (1 + 1e-6)) {
          dearest = &fate;
          most = intensity;
        }
      }
    }
    if (dearest != nullptr) {
      look_on(onlooker, *dearest, belief,
              std::ranges::find(fates, onlooker.name, &Fate::owner)->desirability);
    }
  }
}

}  // namespace plain
