#pragma once

// The town in the plain engine, by which the benchmarks check their results.

#include <algorithm>
#include <cmath>
#include <numeric>

#include <benchmark/benchmark.h>

#include "tests/benchmarks/town.hpp"
#include "tests/plain/plain_engine.hpp"

namespace town {

inline plain::Emotions to_plain(const Emotions& emotions) {
  plain::Emotions present;
  for (const Emotion emotion : occ_emotions()) {
    if (emotions[emotion] > 0) {
      present[emotion] = emotions[emotion];
    }
  }
  return present;
}

inline Pad to_pad(const plain::Pad& pad) {
  return {static_cast<float>(pad[0]), static_cast<float>(pad[1]), static_cast<float>(pad[2])};
}

class PlainTown {
 public:
  /// Copies a tuned town: to live through the same beliefs would take minutes.
  explicit PlainTown(const Town& town) : PlainTown(town, town.agents) {}

  /// Copies only some of its agents.
  PlainTown(const Town& town, std::span<const AgentId> agents)
      : engine_{.settings = town.engine.settings()}, size_(town.agents.size()) {
    const Engine& tuned = town.engine;
    for (const GoalId goal : tuned.goals()) {
      engine_.goals[tuned.goal(goal).name] = tuned.goal(goal);
    }
    for (const AgentId id : agents) {
      plain::Agent& agent = engine_.agents.emplace_back(
          plain::Agent{.name = tuned.name(id), .emotions = to_plain(tuned.emotions(id))});
      for (const GoalId goal : tuned.goals(id)) {
        agent.goals[tuned.goal(goal).name] = {tuned.utility(id, goal), tuned.likelihood(id, goal)};
      }
      for (const AgentId other : tuned.relations(id)) {
        agent.relations[tuned.name(other)] = {*tuned.liking(id, other),
                                              to_plain(tuned.emotions_toward(id, other))};
      }
    }
  }

  void tell(std::size_t agent, std::size_t belief) {
    engine_.appraise(beliefs[belief], name_of(agent));
  }
  void tell_all(std::size_t belief) { engine_.appraise(beliefs[belief]); }
  void happen(std::size_t subject, std::size_t call) {
    const auto [cause, first, second, third] = company_of(subject, size_);
    engine_.happen({name_of(subject), desirability_of(call), 0, name_of(cause), kind_of(call)},
                   {name_of(first), name_of(second), name_of(third)});
  }
  void decay(Seconds time) { engine_.decay(time.count()); }

  void read(std::span<Pad> pads) const {
    std::ranges::transform(engine_.agents, pads.begin(),
                           [&](const plain::Agent& agent) { return to_pad(engine_.pad(agent)); });
  }

 private:
  static inline const auto beliefs = [] {
    std::array<plain::Belief, belief_count> all;
    for (std::size_t i = 0; i < all.size(); ++i) {
      all[i] = {.likelihood = likelihood_of(i),
                .affects = {{"goal " + std::to_string(i % 4), congruence_of(i)}}};
    }
    return all;
  }();

  plain::Engine engine_;
  std::size_t size_;
};

inline std::size_t size_of(const benchmark::State& state) {
  return static_cast<std::size_t>(state.range(0));
}

inline void all_sizes(benchmark::internal::Benchmark* benchmark) {
  benchmark->Arg(10)->Arg(10'000)->Arg(1'000'000);
}

inline void bearable_sizes(benchmark::internal::Benchmark* benchmark) {
  benchmark->Arg(10)->Arg(10'000);
}

/// Fails the benchmark unless an agent's PAD is what the plain rules give. NaN is never right.
inline bool verify(benchmark::State& state, std::size_t agent, const Pad& pad, const Pad& expected,
                   float allowed = 0) {
  const float tolerance = allowed + 2e-5F;  // What read_pad promises, and as much for floats.
  for (const auto axis : {&Pad::pleasure, &Pad::arousal, &Pad::dominance}) {
    if (const bool right = std::abs(pad.*axis - expected.*axis) <= tolerance; !right) {
      const std::string message = name_of(agent) + " has " + std::to_string(pad.*axis) +
                                  " in its PAD, in place of " + std::to_string(expected.*axis);
      state.SkipWithError(message.c_str());
      return false;
    }
  }
  return true;
}

/// The sum of all PAD values. It is taken after a fixed start, so that runs can be compared.
inline void note_checksum(benchmark::State& state, std::span<const Pad> pads) {
  state.counters["checksum"] = std::accumulate(
      pads.begin(), pads.end(), 0.0,
      [](double sum, const Pad& pad) { return sum + pad.pleasure + pad.arousal + pad.dominance; });
}

}  // namespace town
