// The town of docs/performance.md, in the tuned engine and in the plain one.

#include <algorithm>
#include <cstring>
#include <map>
#include <numeric>
#include <thread>

#include <benchmark/benchmark.h>

#include "appraisal/engine.hpp"
#include "tests/benchmarks/heap.hpp"
#include "tests/plain/plain_engine.hpp"

namespace {

using namespace appraisal;

constexpr std::array utilities{.9, -.7, .5, -.3};
constexpr std::array<std::pair<std::size_t, double>, 4> likings{
    {{1, .8}, {2, -.6}, {3, .4}, {7, -.2}}};
constexpr std::size_t belief_count = 64;
constexpr Seconds frame_time{0.016};

/// After this many frames, 8 s, emotions are renewed. They take a minute to fade away.
constexpr std::size_t frames_per_renewal = 500;

double likelihood_of(std::size_t belief) {
  return static_cast<double>(7 * belief % 10 + 1) / 10;
}

double congruence_of(std::size_t belief) {
  return belief / 4 % 2 == 0 ? 1 : -1;
}

class Town {
 public:
  explicit Town(std::size_t size) {
    for (std::size_t i = 0; i < utilities.size(); ++i) {
      goals_[i] = engine.create_goal({.name = "goal " + std::to_string(i),
                                      .utility = utilities[i],
                                      .kind = GoalKind::maintenance});
    }
    agents.reserve(size);
    for (std::size_t i = 0; i < size; ++i) {
      agents.push_back(engine.create_agent("agent " + std::to_string(i)));
      for (const GoalId goal : goals_) {
        engine.add_goal(agents[i], goal);
      }
    }
    for (std::size_t i = 0; i < size; ++i) {
      for (const auto& [offset, liking] : likings) {
        engine.set_liking(agents[i], agents[(i + offset) % size], liking);
      }
    }
    for (std::size_t belief = 0; belief < belief_count; ++belief) {
      tell_all(belief);
    }
  }

  void tell(std::size_t agent, std::size_t belief) {
    const Effect effect{goals_[belief % 4], congruence_of(belief)};
    engine.appraise(agents[agent], {.likelihood = likelihood_of(belief), .affects = {&effect, 1}});
  }

  void tell_all(std::size_t belief) {
    const Effect effect{goals_[belief % 4], congruence_of(belief)};
    engine.appraise({.likelihood = likelihood_of(belief), .affects = {&effect, 1}});
  }

  void decay(Seconds time) { engine.decay(time); }
  void read(std::span<Pad> pads) const { engine.read_pad(agents, pads); }

  Engine engine;
  std::vector<AgentId> agents;

 private:
  std::array<GoalId, utilities.size()> goals_{};
};

class PlainTown {
 public:
  /// Copies a tuned town: to live through the same beliefs would take minutes.
  explicit PlainTown(const Town& town) {
    const Engine& tuned = town.engine;
    for (const GoalId goal : tuned.goals()) {
      engine_.goals[tuned.goal(goal).name] = tuned.goal(goal);
    }
    for (const AgentId id : town.agents) {
      plain::Agent& agent = engine_.agents.emplace_back(
          plain::Agent{.name = tuned.name(id), .emotions = present(tuned.emotions(id))});
      for (const GoalId goal : tuned.goals(id)) {
        agent.goals[tuned.goal(goal).name] = {tuned.utility(id, goal), tuned.likelihood(id, goal)};
      }
      for (const AgentId other : tuned.relations(id)) {
        agent.relations[tuned.name(other)] = {*tuned.liking(id, other),
                                              present(tuned.emotions_toward(id, other))};
      }
    }
    for (std::size_t j = 0; j < belief_count; ++j) {
      beliefs_.push_back({.likelihood = likelihood_of(j),
                          .affects = {{"goal " + std::to_string(j % 4), congruence_of(j)}}});
    }
  }

  void tell(std::size_t agent, std::size_t belief) {
    engine_.appraise(beliefs_[belief], engine_.agents[agent].name);
  }
  void tell_all(std::size_t belief) { engine_.appraise(beliefs_[belief]); }
  void decay(Seconds time) { engine_.decay(time.count()); }

  void read(std::span<Pad> pads) const {
    std::ranges::transform(engine_.agents, pads.begin(), [&](const plain::Agent& agent) {
      const auto [p, a, d] = engine_.pad(agent);
      return Pad{static_cast<float>(p), static_cast<float>(a), static_cast<float>(d)};
    });
  }

 private:
  static plain::Emotions present(const Emotions& emotions) {
    plain::Emotions result;
    for (const Emotion emotion : occ_emotions()) {
      if (emotions[emotion] > 0) {
        result[emotion] = emotions[emotion];
      }
    }
    return result;
  }

  plain::Engine engine_;
  std::vector<plain::Belief> beliefs_;
};

std::size_t size_of(const benchmark::State& state) {
  return static_cast<std::size_t>(state.range(0));
}

/// A town that has heard each belief once, a second ago. A large one takes seconds to build.
const Town& lively_town(std::size_t size) {
  static std::map<std::size_t, Town> towns;
  const auto [entry, is_new] = towns.try_emplace(size, size);
  if (is_new) {
    entry->second.decay(Seconds(1));
  }
  return entry->second;
}

/// The sum of all PAD values. It is taken after a fixed start, so both engines must give the same.
template <typename AnyTown>
void note_checksum(benchmark::State& state, const AnyTown& town) {
  std::vector<Pad> pads(size_of(state));
  town.read(pads);
  state.counters["checksum"] = std::accumulate(
      pads.begin(), pads.end(), 0.0,
      [](double sum, const Pad& pad) { return sum + pad.pleasure + pad.arousal + pad.dominance; });
}

template <typename AnyTown, bool time_passes = false>
void targeted(benchmark::State& state) {
  const std::size_t size = size_of(state);
  AnyTown town(lively_town(size));
  std::size_t call = 0;
  const auto next_call = [&] {
    town.tell(7919 * call % size, (call + call / size) % belief_count);
    ++call;
  };
  for (int warm_up = 0; warm_up < 10; ++warm_up) {
    next_call();
  }
  note_checksum(state, town);
  for ([[maybe_unused]] auto iteration : state) {
    if constexpr (time_passes) {
      town.decay(Seconds(1e-4));
    }
    next_call();
  }
  state.SetItemsProcessed(state.iterations());
}

template <typename AnyTown>
void broadcast(benchmark::State& state) {
  AnyTown town(lively_town(size_of(state)));
  std::size_t call = 0;
  town.tell_all(call++);
  note_checksum(state, town);
  for ([[maybe_unused]] auto iteration : state) {
    town.tell_all(call++ % belief_count);
  }
  state.SetItemsProcessed(state.iterations() * state.range(0));
}

template <typename AnyTown, typename Read>
void run_frames(benchmark::State& state, Read read) {
  AnyTown town(lively_town(size_of(state)));
  std::vector<Pad> pads(size_of(state));
  town.decay(frame_time);
  note_checksum(state, town);
  std::size_t frames = 0;
  for ([[maybe_unused]] auto iteration : state) {
    town.decay(frame_time);
    read(town, std::span(pads));
    benchmark::DoNotOptimize(pads.data());
    if (++frames % frames_per_renewal == 0) {
      state.PauseTiming();
      town = AnyTown(lively_town(size_of(state)));
      state.ResumeTiming();
    }
  }
  state.SetItemsProcessed(state.iterations() * state.range(0));
}

template <typename AnyTown>
void frame(benchmark::State& state) {
  run_frames<AnyTown>(state, [](const AnyTown& town, std::span<Pad> pads) { town.read(pads); });
}

void frame_on_two_threads(benchmark::State& state) {
  run_frames<Town>(state, [](const Town& town, std::span<Pad> pads) {
    const std::span agents(town.agents);
    const std::size_t half = agents.size() / 2;
    const std::jthread other([&] { town.engine.read_pad(agents.first(half), pads.first(half)); });
    town.engine.read_pad(agents.subspan(half), pads.subspan(half));
  });
}

void frame_one_by_one(benchmark::State& state) {
  run_frames<Town>(state, [](const Town& town, std::span<Pad> pads) {
    std::ranges::transform(town.agents, pads.begin(),
                           [&](AgentId agent) { return town.engine.pad(agent); });
  });
}

void copy(benchmark::State& state) {
  const std::vector<char> from(80 * size_of(state), 1);
  std::vector<char> to(from.size(), 2);
  for ([[maybe_unused]] auto iteration : state) {
    std::memcpy(to.data(), from.data(), from.size());
    benchmark::DoNotOptimize(to.data());
    benchmark::ClobberMemory();
  }
  state.SetItemsProcessed(state.iterations() * state.range(0));
}

/// The heap that the engine takes. The time is that of building towns, and telling them 64 beliefs.
void memory(benchmark::State& state) {
  // Of small towns there are many, or the allocator's own caches would hide them.
  const std::size_t count = std::max<std::size_t>(1, 10'000 / size_of(state));
  for ([[maybe_unused]] auto iteration : state) {
    const double before = heap_bytes();
    std::vector<Engine> engines;
    engines.reserve(count);
    while (engines.size() < count) {
      Town town(size_of(state));
      engines.push_back(std::move(town.engine));
    }
    state.counters["bytes_per_agent"] =
        (heap_bytes() - before) / static_cast<double>(count * size_of(state));
  }
}

void all_sizes(benchmark::internal::Benchmark* benchmark) {
  benchmark->Arg(10)->Arg(10'000)->Arg(1'000'000);
}

void bearable_sizes(benchmark::internal::Benchmark* benchmark) {
  benchmark->Arg(10)->Arg(10'000);
}

BENCHMARK(targeted<Town>)->Name("town/targeted")->Apply(all_sizes);
BENCHMARK(targeted<Town, true>)->Name("town/targeted_as_time_passes")->Apply(all_sizes);
BENCHMARK(broadcast<Town>)->Name("town/broadcast")->Apply(all_sizes);
BENCHMARK(frame<Town>)->Name("town/frame")->Apply(all_sizes);
BENCHMARK(frame_one_by_one)->Name("town/frame_one_by_one")->Arg(10'000);
BENCHMARK(frame_on_two_threads)->Name("town/frame_on_two_threads")->Arg(1'000'000)->UseRealTime();
BENCHMARK(copy)->Name("copy")->Apply(all_sizes);
BENCHMARK(memory)->Name("town/memory")->Apply(all_sizes);
BENCHMARK(targeted<PlainTown>)->Name("baseline/targeted")->Apply(bearable_sizes);
BENCHMARK(broadcast<PlainTown>)->Name("baseline/broadcast")->Apply(bearable_sizes);
BENCHMARK(frame<PlainTown>)->Name("baseline/frame")->Apply(bearable_sizes);

}  // namespace
