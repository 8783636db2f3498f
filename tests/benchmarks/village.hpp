#pragma once

// The town as a long game has it: with character, with a past, or mostly at rest.

#include <algorithm>
#include <random>

#include "tests/benchmarks/town.hpp"

namespace town {

/// Each agent has a temperament, two baselines, a goal with a half-life and a full memory of 8.
inline Town village(std::size_t size) {
  constexpr std::array bright{Emotion::joy, Emotion::hope, Emotion::pride};
  constexpr std::array dark{Emotion::distress, Emotion::fear, Emotion::anger, Emotion::shame};
  constexpr int memory = 8;

  Town village = lively_town(size);
  Engine& engine = village.engine;
  engine.set_settings({.memory = memory});
  const GoalId harvest =
      engine.create_goal({.name = "harvest", .prior = 0.9, .likelihood_half_life = Seconds(30)});
  for (std::size_t i = 0; i < size; ++i) {
    const AgentId agent = village.agents[i];
    const double trait = static_cast<double>(i % 11) / 10;
    engine.set_temperament(agent, temperament_of({.extraversion = trait, .stability = -trait}));
    engine.set_baseline(agent, bright[i % bright.size()], 0.1 + trait / 5);
    engine.set_baseline(agent, dark[i % dark.size()], 0.3 - trait / 5);
    engine.add_goal(agent, harvest);
    for (std::size_t event = 0; event < memory; ++event) {
      engine.happen({.subject = agent, .desirability = desirability_of(event) / 4});
    }
  }
  return village;
}

/// 100,000 quests with a half-life have come and gone. One in ten was never destroyed.
inline Town aged_village(std::size_t size) {
  Town aged = village(size);
  Engine& engine = aged.engine;
  for (std::size_t number = 0; number < 100'000; ++number) {
    const AgentId hero = aged.agents[scattered(number, size)];
    const GoalId quest = engine.create_goal({.name = "quest " + std::to_string(number),
                                             .utility = 0.01,
                                             .prior = 0.5,
                                             .likelihood_half_life = Seconds(600)});
    engine.add_goal(hero, quest);
    engine.appraise(hero, {.effect = {quest, congruence_of(number)}});
    number % 10 == 0 ? engine.remove_goal(hero, quest) : engine.destroy_goal(quest);
  }
  return aged;
}

/// Nine agents in ten, picked by lot, feel nothing.
inline Town quiet_town(std::size_t size) {
  Town quiet = lively_town(size);
  std::vector<AgentId> lots = quiet.agents;
  // NOLINTNEXTLINE(bugprone-random-generator-seed): every run must time the same town.
  std::ranges::shuffle(lots, std::mt19937(1));
  for (const AgentId agent : std::span(lots).subspan(size / 10)) {
    quiet.engine.calm(agent);
  }
  return quiet;
}

}  // namespace town
