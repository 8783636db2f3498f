#include <algorithm>
#include <cmath>

#include "tests/plain/plain_engine.hpp"

namespace plain {

void move_liking(Relation& relation, double liking, double change, bool is_named, bool is_trifle,
                 bool is_grave) {
  liking = std::clamp(liking, -1.0, 1.0);
  const double all_groups = relation.groups_weight * relation.groups_liking;
  const double unnamed = relation.liking - all_groups - relation.good_deeds - relation.bad_deeds;
  const double groups = is_trifle ? 0 : all_groups;  // As far as they may shrink.
  const double sum = liking - (all_groups - groups);
  double good = 0;
  double bad = 0;
  for (const double part : {change, unnamed, groups, relation.good_deeds, relation.bad_deeds}) {
    (part > 0 ? good : bad) += std::abs(part);
  }
  const double bad_kept =
      std::max(0.0, std::min({good - sum, bad, 1 + std::max(-sum, 0.0), 2 - std::max(sum, 0.0)}));
  const double good_kept = std::clamp(sum + bad_kept, 0.0, good);
  const double room = change > 0 ? good_kept : bad_kept;
  const double older = (change > 0 ? good : bad) - std::abs(change);
  const double entered = std::clamp(is_grave ? room : room - older, 0.0, std::abs(change));
  const auto share = [&](double part) {
    if (part != 0 && change != 0 && (part > 0) == (change > 0)) {
      return room - entered >= older ? 1 : (room - entered) / older;
    }
    return part == 0 ? 1 : part > 0 ? good_kept / good : bad_kept / bad;
  };
  relation.groups_weight *= share(groups);
  relation.good_deeds *= share(relation.good_deeds);
  relation.bad_deeds *= share(relation.bad_deeds);
  if (is_named) {
    (change > 0 ? relation.good_deeds : relation.bad_deeds) +=
        std::copysign(entered, change) + sum - (good_kept - bad_kept);
  }
  relation.liking = liking;
}

void set_liking(Relation& relation, double liking) {
  relation = {liking, relation.emotions, relation.pinned, relation.groups_liking, 0};
}

Relation Engine::new_relation(const Agent& agent, const std::string& other) const {
  const double liking = liking_of_groups(agent, other).value_or(0);
  return {.liking = liking, .emotions = {}, .groups_liking = liking};
}

void Engine::follow_groups() {
  for (Agent& agent : agents) {
    for (auto& [other, relation] : agent.relations) {
      const double liking = liking_of_groups(agent, other).value_or(0);
      if (liking != relation.groups_liking) {
        const double highest = std::max(relation.liking, 1 - 2 * relation.grudge);
        relation.liking += relation.groups_weight * (liking - relation.groups_liking);
        relation.groups_liking = liking;
        move_liking(relation, std::min(relation.liking, highest));
      }
    }
  }
}

std::optional<double> Engine::liking_of_groups(const Agent& agent, const std::string& other) const {
  std::vector<double> likings;
  for (const auto& [ends, liking] : group_likings) {
    if (agent.groups.contains(ends.first) &&
        std::ranges::find(agents, other, &Agent::name)->groups.contains(ends.second)) {
      likings.push_back(liking);
    }
  }
  if (likings.empty()) {
    return std::nullopt;
  }
  return std::max(std::ranges::max(likings), 0.0) + std::min(std::ranges::min(likings), 0.0);
}

std::optional<double> Engine::effective_liking(const Agent& agent, const std::string& other) const {
  if (agent.retired || agent.name == other) {
    return std::nullopt;
  }
  return agent.relations.contains(other) ? agent.relations.at(other).liking
                                         : liking_of_groups(agent, other);
}

void Engine::define_kind(unsigned kind, const appraisal::EventKind& definition) {
  kinds[kind] = definition;
  for (Agent& agent : agents) {
    tidy_weights(agent);
  }
}

void Engine::weigh(Agent& agent, const Event& event, double value, double least_freshness,
                   double belief, bool is_new) const {
  if (!kinds.contains(event.kind)) {
    return;
  }
  value *= std::max(least_freshness,
                    std::pow(0.5, (time - event.time) / kinds.at(event.kind).lasts.count()));
  if (std::abs(value * belief) < 1e-6 || (agent.name != event.subject && std::abs(value) < 0.005)) {
    return;
  }
  value *= belief;
  std::vector<Weight>& weights = agent.weights[event.kind];
  // As the tuned engine keeps weights, so that both see the same ties.
  const auto is_lighter = [](double a, double b) {
    return static_cast<float>(std::abs(a)) < static_cast<float>(std::abs(b));
  };
  const auto same = std::ranges::find(weights, event.number, &Weight::event);
  double age = 0;
  if (same != weights.end()) {
    if (is_new && !is_lighter(same->value, value)) {
      return;
    }
    value += is_new ? 0 : same->value;
    age = same->age * same->value / value;
  }
  std::erase_if(weights, [&](const Weight& old) { return old.event == event.number; });
  weights.insert(std::ranges::find_if(
                     weights, [&](const Weight& old) { return !is_lighter(value, old.value); }),
                 {event.number, event.subject, value, age});
  tidy_weights(agent);
}

void Engine::tidy_weights(Agent& agent) const {
  for (auto& [kind, weights] : agent.weights) {
    const double lasts = kinds.at(kind).lasts.count();
    const std::ptrdiff_t stacks = kinds.at(kind).stacks;
    std::erase_if(weights, [&](const Weight& weight) { return weight.age >= lasts; });
    while (std::ssize(weights) > 2 * stacks) {
      weights.erase(std::ranges::min_element(
          weights.begin() + stacks, weights.end(), {},
          [&](const Weight& weight) { return std::abs(weight.value) * (lasts - weight.age); }));
    }
  }
}

std::map<unsigned, std::vector<Weight>> Engine::parts_of_morale(const Agent& agent) const {
  auto parts = agent.weights;
  const auto is_comfort = [](const Weight& weight) {
    return weight.value > 0 && weight.value <= 0.3;
  };
  double comforts = 0;
  double others = 0;
  double worst = 0;
  for (auto& [kind, weights] : parts) {
    weights.resize(std::min(weights.size(), static_cast<std::size_t>(kinds.at(kind).stacks)));
    for (const Weight& weight : weights) {
      (is_comfort(weight) ? comforts : others) += weight.value;
      worst = std::max(worst, -weight.value);
    }
  }
  const double grief = std::clamp((worst - 0.3) / 0.2, 0.0, 1.0);
  const double counted = comforts - grief * std::max(comforts - 0.3, 0.0);
  for (auto& [kind, weights] : parts) {
    for (Weight& weight : weights) {
      weight.value *=
          (is_comfort(weight) ? counted / comforts : 1) / std::max(std::abs(others + counted), 1.0);
    }
  }
  return parts;
}

}  // namespace plain
