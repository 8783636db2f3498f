#include <algorithm>
#include <cmath>
#include <set>

#include "tests/plain/plain_engine.hpp"

namespace plain {
namespace {

using enum Emotion;

double net_of(const Event& event) {
  return std::clamp(event.desirability - 0.6 * event.expected, -1.0, 1.0);
}

double deed_of(const Event& event) {
  const double d = event.desirability;
  const double deed = d == 0 || net_of(event) / d >= 0.4 ? net_of(event) : 0.4 * d;
  return std::min(deed, std::max(d, 0.0));
}

double credit_of(const Event& event) {
  const double deed = deed_of(event);
  return (deed > 0 && event.sacrifice ? 0.8 * *event.sacrifice + 0.2 * deed : deed) *
         (0.3 + 0.7 * event.intent);
}

double weight_of(const Event& event) {
  return event.desirability < 0 ? std::min(net_of(event), event.desirability) : deed_of(event);
}

double grudge_of(const Event& event, double care) {
  const double wrong = -weight_of(event) * (0.3 + 0.7 * event.intent);
  return static_cast<float>(wrong) >= 0.5F ? wrong * std::sqrt(std::max(care, 0.0)) : 0;
}

double surprise_of(const Event& event) {
  return (1 - event.probability.value_or(1)) * std::sqrt(std::abs(net_of(event)));
}

double gravity_of(const Event& event) {
  return std::max(std::abs(event.desirability), std::abs(net_of(event)));
}

bool is_grave(const Event& event) {
  return gravity_of(event) >= 0.5;
}

double strongest_in(const Agent& agent) {
  double strongest = 0;
  for (const auto& [emotion, intensity] : agent.emotions) {
    const double baseline = agent.baselines.contains(emotion) ? agent.baselines.at(emotion) : 0;
    strongest = std::max(strongest, intensity - baseline);
  }
  return strongest;
}

/// Feels for one agent, and keeps the strongest in the memory.
struct Feeler {
  Agent& agent;
  double factor;
  Memory memory;
  double strongest = strongest_in(agent);
  double whole = 1;

  void operator()(Emotion emotion, double intensity, Relation* relation = nullptr) {
    const auto limit = [&](double one) {
      const double ceiling =
          std::max({0.36, 4 * std::pow(gravity_of(memory.event), 2), whole * one});
      return ceiling * (1 - std::max(0.0, strongest - ceiling));
    };
    const double felt = feel(agent, emotion, factor * intensity, relation, limit);
    // As the tuned engine keeps intensities, so that both see the same ties.
    if (static_cast<float>(felt) > static_cast<float>(memory.intensity)) {
      memory.emotion = emotion;
      memory.intensity = felt;
    }
  }
};

void compare_with_expectation(Feeler& feels, const Event& event) {
  const double big_e = std::abs(event.expected);
  const double big_d = event.desirability * (event.expected > 0 ? 1 : -1);
  const double missed = std::clamp(big_e - big_d, 0.0, big_e);
  const double met = std::max(0.0, std::min(big_d, 2 * big_e) - missed);
  if (event.expected > 0) {
    feels(disappointment, missed);
    feels(satisfaction, met);
  } else if (event.expected < 0) {
    feels(relief, missed);
    feels(fear_confirmed, met);
  }
}

Relation* relation_to(Agent& agent, const std::string& other) {
  const auto found = agent.relations.find(other);
  return found == agent.relations.end() ? nullptr : &found->second;
}

double care_of(const Event& event, std::optional<double> liking, double of_groups,
               double old_grudge, double for_a_stranger) {
  if (!liking) {
    return for_a_stranger;
  }
  if (*liking < 0) {
    const double harm = std::max(-event.desirability, -net_of(event));
    const double wished =
        std::max({0.3, 2 * old_grudge, 2 * (-*liking - std::max(of_groups, 0.0))});
    liking = std::min(*liking / 10, *liking + std::max(0.0, harm - wished));
  }
  return std::min(1.0, std::max(*liking, for_a_stranger + std::min(*liking / 2, 3 * *liking)));
}

double sympathy_of(const Agent& agent, const Event& event) {
  const bool harms = event.cause == agent.name && event.desirability < 0 && net_of(event) < 0;
  return harms ? 1 - event.intent * std::clamp((0.5 - gravity_of(event)) / 0.2, 0.0, 1.0) : 1;
}

void look_on(Feeler& feels, const Event& event, double care) {
  const double net = net_of(event);
  Relation* to_subject = relation_to(feels.agent, event.subject);
  if (care >= 0) {
    feels(net >= 0 ? happy_for : pity, std::abs(net * care) * sympathy_of(feels.agent, event),
          to_subject);
  } else {
    feels(net >= 0 ? resentment : gloating, std::abs(net * care), to_subject);
  }
  if (event.cause == feels.agent.name && care >= 0) {
    feels(deed_of(event) >= 0 ? gratification : remorse, std::abs(deed_of(event) * care));
  }
}

}  // namespace

Event Engine::happen(Event event, std::vector<std::string> witnesses) {
  event.number = ++events;
  event.time = time;
  if (event.desirability == 0 && kinds.contains(event.kind)) {
    event.desirability = kinds[event.kind].desirability;
  }
  if (!agent(event.subject).retired) {
    undergo(agent(event.subject), event);
  }
  if (event.cause) {
    witnesses.push_back(*event.cause);
  }
  std::set<std::string> done{event.subject};
  for (const std::string& name : witnesses) {
    if (done.insert(name).second && !agent(name).retired) {
      witness(agent(name), event, 1, std::nullopt);
    }
  }
  return event;
}

// No test that uses this engine lets an agent know of more events than the tuned one keeps.
bool Engine::tell(const std::string& listener, const Event& event, double credibility,
                  const std::optional<std::string>& teller) {
  const auto& known = agent(listener).known;
  const bool knows =
      known.contains(event.number) && known.at(event.number).credibility >= credibility;
  if (knows || listener == event.subject || listener == event.cause || agent(listener).retired) {
    return false;
  }
  witness(agent(listener), event, credibility, teller);
  return true;
}

void Engine::undergo(Agent& subject, const Event& event) const {
  const double net = net_of(event);
  const Emotion outcome = net >= 0 ? joy : distress;
  Feeler feels{subject, habituation(subject, event), {event}};
  get_used_to(subject, event);
  weigh(subject, event, weight_of(event), 0);
  if (event.already_felt) {
    remember(subject, {event, {}, net == 0 ? std::nullopt : std::optional(outcome), std::abs(net)});
    return;
  }
  feels(outcome, std::abs(net));
  compare_with_expectation(feels, event);
  const double credit = credit_of(event);
  if (event.cause == subject.name && settings.attribution) {
    feels(credit >= 0 ? pride : shame, std::abs(credit));
  } else if (event.cause && event.cause != subject.name && feels.factor * credit != 0) {
    feels(credit >= 0 ? gratitude : anger, std::abs(credit),
          &judge(subject, *event.cause, credit, feels.factor * credit, 0, event.kind,
                 grudge_of(event, feels.factor)));
  }
  feels(surprise, surprise_of(event));
  feels(regret, event.chosen ? std::max(0.0, -net) : 0);
  if (event.rival && event.rival_gain > event.desirability) {
    feels(envy, std::min(1.0, event.rival_gain - event.desirability),
          &relate(subject, *event.rival));
  }
  remember(subject, feels.memory);
}

void Engine::witness(Agent& agent, const Event& event, double credibility,
                     const std::optional<std::string>& teller) const {
  const bool is_new = !agent.known.contains(event.number);
  const Known before = is_new ? Known{0, habituation(agent, event)} : agent.known[event.number];
  const double added = credibility - before.credibility;
  const std::optional<double> liking = effective_liking(agent, event.subject);
  const double of_groups = liking_of_groups(agent, event.subject).value_or(0);
  const Relation* known = relation_to(agent, event.subject);
  const double care = care_of(event, liking, of_groups, known != nullptr ? known->grudge : 0,
                              settings.stranger_liking);
  Feeler feels{agent, before.habituation * added, {event, teller}};
  if (!is_new) {
    feels.strongest = 0;
    feels.whole = credibility / added;
  }

  const double deed = before.habituation * credit_of(event) * care;
  const double grudge = grudge_of(event, before.habituation * care);
  const bool judges =
      event.cause && event.cause != agent.name && event.cause != event.subject && deed * added != 0;
  Relation* to_cause = judges ? &judge(agent, *event.cause, credit_of(event), deed * credibility,
                                       deed * before.credibility, event.kind, grudge * credibility,
                                       grudge * before.credibility)
                              : nullptr;
  plain::look_on(feels, event, care);
  if (judges && settings.attribution) {
    feels(deed > 0 ? admiration : reproach, std::abs(credit_of(event) * care), to_cause);
  }
  if (care > 0 && event.rival != agent.name) {
    const double shared = net_of(event) * sympathy_of(agent, event);
    feels(net_of(event) >= 0 ? joy : distress, std::abs(shared) * care * care);
    const double share = sympathy_of(agent, event) * std::pow(std::max(liking.value_or(0), 0.0), 2);
    const double graveness = std::clamp((gravity_of(event) - 0.3) / 0.2, 0.0, 1.0);
    weigh(agent, event, weight_of(event) * share, share * graveness, added, is_new);
  }
  if (care > 0 || (credit_of(event) < 0 && of_groups < 0)) {
    feels(deed > 0 ? gratitude : anger, judges ? std::abs(credit_of(event) * care) : 0, to_cause);
  }
  feels(surprise, event.cause == agent.name ? 0 : surprise_of(event) * std::abs(care));

  if (settings.memory > 0) {
    agent.known[event.number] = {credibility, before.habituation};
  }
  if (is_new) {
    get_used_to(agent, event);
    remember(agent, feels.memory);
  } else if (feels.memory.emotion) {
    std::erase_if(agent.memories,
                  [&](const Memory& old) { return old.event.number == event.number; });
    feels.memory.intensity = std::min(1.0, feels.memory.intensity * credibility / added);
    remember(agent, feels.memory);
  }
}

double Engine::half_life(unsigned kind) const {
  return std::max(settings.memory_half_life.count(),
                  kinds.contains(kind) ? kinds.at(kind).lasts.count() : 0);
}

double Engine::freshness(const Memory& memory) const {
  return std::pow(0.5, memory.age / half_life(memory.event.kind));
}

double Engine::exposure(const Agent& agent, const Event& event) const {
  const auto habit = agent.habits.find({event.kind, event.subject, event.cause});
  return habit == agent.habits.end()
             ? 0
             : habit->second.exposure * std::pow(0.5, habit->second.age / half_life(event.kind));
}

double Engine::habituation(const Agent& agent, const Event& event) const {
  return std::max(std::pow(settings.habituation, exposure(agent, event)),
                  std::min(settings.habituation, 1.0 / 3));
}

// Nor does any give it more habits.
void Engine::get_used_to(Agent& agent, const Event& event) const {
  if (event.kind != 0 && settings.memory > 0) {
    const Habit habit{exposure(agent, event) + 1};
    agent.habits[{event.kind, event.subject, event.cause}] = habit;
  }
}

void Engine::remember(Agent& agent, const Memory& memory) const {
  agent.memories.push_back(memory);
  if (std::ssize(agent.memories) > settings.memory) {
    const auto has_precedence = [&](const Memory& one) {
      return one.emotion && is_grave(one.event) &&
             (one.age <= 144 * settings.memory_half_life.count() ||
              (static_cast<float>(one.intensity) >= 0.5F &&
               one.age <= 10 * half_life(one.event.kind)));
    };
    // Rounding must not decide between equals, of which the oldest goes.
    const auto is_weaker = [&](const Memory& a, const Memory& b) {
      return has_precedence(a) != has_precedence(b)
                 ? has_precedence(b)
                 : a.intensity * freshness(a) < b.intensity * freshness(b) * (1 - 7e-6);
    };
    agent.memories.erase(std::ranges::min_element(agent.memories, is_weaker));
  }
}

}  // namespace plain
