#include <algorithm>
#include <cmath>
#include <utility>

#include "tests/plain/plain_engine.hpp"

namespace plain {

using namespace appraisal;

Agent& Engine::agent(const std::string& name) {
  const auto found = std::ranges::find(agents, name, &Agent::name);
  return found != agents.end() ? *found : agents.emplace_back(Agent{.name = name});
}

void Engine::remove_agent(const std::string& name) {
  std::erase_if(agents, [&](const Agent& agent) { return agent.name == name; });
  for (Agent& agent : agents) {
    agent.relations.erase(name);
    std::erase_if(agent.memories,
                  [&](const Memory& memory) { return memory.event.subject == name; });
    for (Memory& memory : agent.memories) {
      if (memory.event.cause == name) {
        memory.event.cause.reset();
      }
      if (memory.event.rival == name) {
        memory.event.rival.reset();
        memory.event.rival_gain = 0;
      }
      if (memory.teller == name) {
        memory.teller.reset();
      }
    }
    for (auto& [kind, weights] : agent.weights) {
      for (Weight& weight : weights) {
        weight.subject = weight.subject == name ? "" : weight.subject;
      }
    }
  }
}

void Engine::retire(const std::string& name) {
  Agent& dead = agent(name);
  dead = {.name = name,
          .retired = true,
          .label = dead.label,
          .user_data = dead.user_data,
          .watch = dead.watch,
          .groups = dead.groups};
}

void Engine::set_settings(Settings changed) {
  const bool was_by_the_paper = by_the_paper();
  settings = std::move(changed);
  for (Agent& agent : agents) {
    for (auto& [name, owned] : agent.goals) {
      if (was_by_the_paper != by_the_paper()) {
        owned.settled = was_by_the_paper && goals[name].kind == GoalKind::achievement &&
                        (owned.likelihood == 0 || owned.likelihood == 1) &&
                        owned.likelihood != goals[name].prior;
      }
    }
    if (settings.memory == 0) {
      agent.habits.clear();
      agent.known.clear();
    }
    apply_cap(agent);
    for (const Memory& memory : std::exchange(agent.memories, {})) {
      remember(agent, memory);
    }
  }
}

void Engine::redefine_goal(const std::string& goal, const Goal& definition) {
  for (Agent& agent : agents) {
    if (agent.goals.contains(goal) && agent.goals[goal].utility == goals[goal].utility) {
      agent.goals[goal].utility = definition.utility;
    }
    if (agent.goals.contains(goal) && definition.kind == GoalKind::maintenance) {
      agent.goals[goal].settled = false;
    }
  }
  goals[goal] = definition;
}

void Engine::destroy_goal(const std::string& goal) {
  goals.erase(goal);
  for (Agent& agent : agents) {
    remove_goal(agent, goal);
  }
}

Relation& Engine::relate(Agent& agent, const std::string& other) const {
  if (!agent.relations.contains(other)) {
    apply_cap(agent, 1);
    agent.relations[other] = new_relation(agent, other);
  }
  return agent.relations[other];
}

void Engine::apply_cap(Agent& agent, int room) const {
  if (settings.max_relations == 0) {
    return;
  }
  std::multimap<std::pair<bool, long>, std::string> faintest_first;
  for (const Agent& other : agents) {
    const auto found = agent.relations.find(other.name);
    if (found != agent.relations.end() && !found->second.pinned) {
      double vividness =
          std::abs(found->second.liking - liking_of_groups(agent, other.name).value_or(0));
      for (const auto& [emotion, intensity] : found->second.emotions) {
        vividness = std::max(vividness, intensity);
      }
      faintest_first.emplace(std::pair(!other.retired, std::lround(16384 * vividness)), other.name);
    }
  }
  while (std::ssize(faintest_first) + room > settings.max_relations) {
    agent.relations.erase(faintest_first.extract(faintest_first.begin()).mapped());
  }
}

double Engine::overdue(const Agent& agent) const {
  if (!agent.watch->reported) {
    return 1;
  }
  const Pad now = pad(agent, agent.watch->with_gain);
  double distance = 0;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    distance = std::max(distance, std::abs(now[axis] - (*agent.watch->reported)[axis]));
  }
  return distance - agent.watch->tolerance;
}

}  // namespace plain
