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

/// Feels for one agent, and keeps the strongest in the memory.
struct Feeler {
  Agent& agent;
  double habituation;
  Memory memory;

  void operator()(Emotion emotion, double intensity, Relation* relation = nullptr) {
    const double felt = feel(agent, emotion, habituation * intensity, relation);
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

void look_on(Feeler& feels, const Event& event, double net, double liking, Relation* to_subject) {
  const double i = std::abs(net) * std::abs(liking);
  if (liking >= 0) {
    feels(net >= 0 ? happy_for : pity, i, to_subject);
  } else {
    feels(net >= 0 ? resentment : gloating, i, to_subject);
  }
  if (event.cause == feels.agent.name && liking >= 0) {
    feels(net >= 0 ? gratification : remorse, i);
  }
  if (liking > 0) {
    feels(net >= 0 ? joy : distress, i * liking);
  }
}

}  // namespace

Event Engine::happen(Event event, std::vector<std::string> witnesses) {
  event.number = ++events;
  if (!agent(event.subject).retired) {
    undergo(agent(event.subject), event);
  }
  if (event.cause) {
    witnesses.push_back(*event.cause);
  }
  std::set<std::string> done{event.subject};
  for (const std::string& name : witnesses) {
    if (done.insert(name).second && !agent(name).retired) {
      witness(agent(name), event, net_of(event), std::nullopt);
    }
  }
  return event;
}

bool Engine::tell(const std::string& listener, const Event& event, double credibility,
                  const std::optional<std::string>& teller) {
  const bool knows = std::ranges::any_of(agent(listener).memories, [&](const Memory& memory) {
    return memory.event.number == event.number;
  });
  if (knows || listener == event.subject || listener == event.cause || agent(listener).retired) {
    return false;
  }
  witness(agent(listener), event, net_of(event) * credibility, teller);
  return true;
}

void Engine::undergo(Agent& subject, const Event& event) const {
  const double net = net_of(event);
  const Emotion outcome = net >= 0 ? joy : distress;
  if (event.already_felt) {
    remember(subject, {event, {}, net == 0 ? std::nullopt : std::optional(outcome), std::abs(net)});
    return;
  }
  Feeler feels{subject, habituation(subject, event), {event}};
  feels(outcome, std::abs(net));
  compare_with_expectation(feels, event);
  if (event.cause == subject.name) {
    if (settings.attribution) {
      feels(net >= 0 ? pride : shame, std::abs(net));
    }
  } else if (const double deed = feels.habituation * net; event.cause && deed != 0) {
    feels(net >= 0 ? gratitude : anger, std::abs(net), &judge(subject, *event.cause, deed));
  }
  remember(subject, feels.memory);
}

void Engine::witness(Agent& agent, const Event& event, double net,
                     const std::optional<std::string>& teller) const {
  const auto known = agent.relations.find(event.subject);
  Relation* to_subject = known == agent.relations.end() ? nullptr : &known->second;
  const double liking = to_subject != nullptr ? to_subject->liking : settings.stranger_liking;
  Feeler feels{agent, habituation(agent, event), {event, teller}};
  plain::look_on(feels, event, net, liking, to_subject);

  const double deed = feels.habituation * net * liking;
  if (event.cause && event.cause != agent.name && event.cause != event.subject && deed != 0) {
    Relation& to_cause = judge(agent, *event.cause, deed);
    if (liking > 0) {
      feels(net >= 0 ? gratitude : anger, std::abs(net * liking), &to_cause);
    }
    if (settings.attribution) {
      feels(deed > 0 ? admiration : reproach, std::abs(net * liking), &to_cause);
    }
  }
  remember(agent, feels.memory);
}

double Engine::freshness(const Memory& memory) const {
  return std::pow(0.5, memory.age / settings.memory_half_life.count());
}

double Engine::habituation(const Agent& agent, const Event& event) const {
  double n = 0;
  for (const Memory& memory : agent.memories) {
    if (event.kind != 0 && memory.event.kind == event.kind) {
      n += freshness(memory);
    }
  }
  return std::pow(settings.habituation, n);
}

void Engine::remember(Agent& agent, const Memory& memory) const {
  agent.memories.push_back(memory);
  if (std::ssize(agent.memories) > settings.memory) {
    // Rounding must not decide between equals, of which the oldest goes.
    const auto is_weaker = [&](const Memory& a, const Memory& b) {
      return a.intensity * freshness(a) < b.intensity * freshness(b) * (1 - 7e-6);
    };
    agent.memories.erase(std::ranges::min_element(agent.memories, is_weaker));
  }
}

}  // namespace plain
