// The town of docs/performance.md, in the tuned engine and in the plain one.

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>
#include <numeric>
#include <thread>

#include <benchmark/benchmark.h>

#include "appraisal/engine.hpp"
#include "tests/plain/plain_engine.hpp"
#include "tests/support/heap.hpp"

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

std::string name_of(std::size_t agent) {
  return "agent " + std::to_string(agent);
}

/// Each agent once in `size` calls, and each far from the last.
std::size_t scattered(std::size_t call, std::size_t size) {
  return 7919 * call % size;
}

double desirability_of(std::size_t event) {
  return congruence_of(event) * likelihood_of(event) / 2;
}

std::uint32_t kind_of(std::size_t event) {
  return static_cast<std::uint32_t>(1 + event % 5);
}

/// An event's cause, whom the subject knows, and three witnesses who know the subject.
std::array<std::size_t, 4> company_of(std::size_t subject, std::size_t size) {
  const auto at = [&](std::size_t place) { return place < size ? place : place - size; };
  return {at(subject + 1), at(subject + size - 1), at(subject + size - 2), at(subject + size - 3)};
}

class Town {
 public:
  explicit Town(std::size_t size, Settings settings = {}) : engine(std::move(settings)) {
    for (std::size_t i = 0; i < utilities.size(); ++i) {
      goals_[i] = engine.create_goal({.name = "goal " + std::to_string(i),
                                      .utility = utilities[i],
                                      .kind = GoalKind::maintenance});
    }
    agents.reserve(size);
    for (std::size_t i = 0; i < size; ++i) {
      agents.push_back(engine.create_agent(name_of(i)));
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

  void happen(std::size_t subject, std::size_t call) {
    const auto [cause, first, second, third] = company_of(subject, agents.size());
    engine.happen({.subject = agents[subject],
                   .desirability = desirability_of(call),
                   .cause = agents[cause],
                   .kind = kind_of(call)},
                  {agents[first], agents[second], agents[third]});
  }

  void decay(Seconds time) { engine.decay(time); }
  void read(std::span<Pad> pads) const { engine.read_pad(agents, pads); }

  Engine engine;
  std::vector<AgentId> agents;

 private:
  std::array<GoalId, utilities.size()> goals_{};
};

plain::Emotions to_plain(const Emotions& emotions) {
  plain::Emotions present;
  for (const Emotion emotion : occ_emotions()) {
    if (emotions[emotion] > 0) {
      present[emotion] = emotions[emotion];
    }
  }
  return present;
}

Pad to_pad(const plain::Pad& pad) {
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

std::size_t size_of(const benchmark::State& state) {
  return static_cast<std::size_t>(state.range(0));
}

/// A town that has heard each belief once, a second or two ago. A large one takes seconds to build.
const Town& lively_town(std::size_t size) {
  static std::map<std::size_t, Town> towns;
  const auto [entry, is_new] = towns.try_emplace(size, size);
  Town& town = entry->second;
  // Were all agents alike, a reader could mix them up unnoticed.
  for (std::size_t i = 0; is_new && i < size; ++i) {
    town.engine.decay(town.agents[i], Seconds(1 + static_cast<double>(i % 97) / 97));
  }
  return town;
}

/// Fails the benchmark unless an agent's PAD is what the plain rules give. NaN is never right.
bool verify(benchmark::State& state, std::size_t agent, const Pad& pad, const Pad& expected) {
  constexpr float tolerance = 2e-5F;  // What read_pad promises, and as much for floats.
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

/// Checks every agent's PAD, as read when the lively town has decayed for so many frames.
bool verify_frame(benchmark::State& state, std::span<const Pad> pads, std::size_t frames) {
  const Town& start = lively_town(pads.size());
  const plain::Engine rules;
  for (std::size_t i = 0; i < pads.size(); ++i) {
    plain::Agent agent{.emotions = to_plain(start.engine.emotions(start.agents[i]))};
    rules.decay(agent, static_cast<double>(frames) * frame_time.count());
    if (!verify(state, i, pads[i], to_pad(rules.pad(agent)))) {
      return false;
    }
  }
  return true;
}

/// Checks up to 10,000 agents' PAD, as read after `events` befell the lively town. An agent feels
/// only for itself and its relations, so the plain engine need replay the events on just those.
bool verify_events(benchmark::State& state, std::span<const Pad> pads, const auto& events) {
  const Town& start = lively_town(pads.size());
  for (std::size_t call = 0; call < std::min<std::size_t>(pads.size(), 10'000); ++call) {
    const std::size_t agent = scattered(call, pads.size());
    std::vector<AgentId> circle = start.engine.relations(start.agents[agent]);
    circle.push_back(start.agents[agent]);
    PlainTown few(start, circle);
    events(few);
    std::vector<Pad> expected(circle.size());
    few.read(expected);
    if (!verify(state, agent, pads[agent], expected.back())) {
      return false;
    }
  }
  return true;
}

/// The sum of all PAD values. It is taken after a fixed start, so that runs can be compared.
void note_checksum(benchmark::State& state, std::span<const Pad> pads) {
  state.counters["checksum"] = std::accumulate(
      pads.begin(), pads.end(), 0.0,
      [](double sum, const Pad& pad) { return sum + pad.pleasure + pad.arousal + pad.dominance; });
}

/// Times `event(town, call)`. Its first calls are the ones checked: later, most emotions are at 1.
template <typename AnyTown>
void run_events(benchmark::State& state, std::size_t checked_calls, const auto& event) {
  const auto opening = [&](auto& any_town) {
    for (std::size_t call = 0; call < checked_calls; ++call) {
      event(any_town, call);
    }
  };
  AnyTown town(lively_town(size_of(state)));
  opening(town);
  std::vector<Pad> pads(size_of(state));
  town.read(pads);
  if (!verify_events(state, pads, opening)) {
    return;
  }
  note_checksum(state, pads);
  std::size_t call = checked_calls;
  for ([[maybe_unused]] auto iteration : state) {
    event(town, call++);
  }
}

template <typename AnyTown, bool time_passes = false>
void targeted(benchmark::State& state) {
  run_events<AnyTown>(state, 10, [size = size_of(state)](auto& town, std::size_t call) {
    if constexpr (time_passes) {
      town.decay(Seconds(1e-4));
    }
    town.tell(scattered(call, size), (call + call / size) % belief_count);
  });
  state.SetItemsProcessed(state.iterations());
}

/// Times events that have a cause and three witnesses. The first thousand are checked.
void event(benchmark::State& state, const Settings& settings) {
  const std::size_t size = size_of(state);
  Town town(size, settings);
  town.decay(Seconds(10));  // Else most emotions would be at 1 already.
  PlainTown plain(town);
  std::size_t call = 0;
  for (; call < std::min<std::size_t>(size, 1000); ++call) {
    town.happen(scattered(call, size), call);
    plain.happen(scattered(call, size), call);
  }
  std::vector<Pad> pads(size);
  std::vector<Pad> expected(size);
  town.read(pads);
  plain.read(expected);
  for (std::size_t i = 0; i < size; ++i) {
    if (!verify(state, i, pads[i], expected[i])) {
      return;
    }
  }
  note_checksum(state, pads);
  for ([[maybe_unused]] auto iteration : state) {
    town.happen(scattered(call, size), call + call / size);
    ++call;
  }
  state.SetItemsProcessed(state.iterations());
}

template <typename AnyTown>
void broadcast(benchmark::State& state) {
  run_events<AnyTown>(state, 1,
                      [](auto& town, std::size_t call) { town.tell_all(call % belief_count); });
  state.SetItemsProcessed(state.iterations() * state.range(0));
}

/// Times `read`, and checks what it gave for the first frame and for the last.
template <typename AnyTown, typename Read>
void run_frames(benchmark::State& state, Read read) {
  AnyTown town(lively_town(size_of(state)));
  std::vector<Pad> pads(size_of(state));
  std::size_t frames = 0;
  const auto next_frame = [&] {
    town.decay(frame_time);
    read(town, std::span(pads));
    benchmark::DoNotOptimize(pads.data());
    ++frames;
  };
  next_frame();
  if (!verify_frame(state, pads, frames)) {
    return;
  }
  note_checksum(state, pads);
  for ([[maybe_unused]] auto iteration : state) {
    if (frames == frames_per_renewal) {
      state.PauseTiming();
      town = AnyTown(lively_town(size_of(state)));
      frames = 0;
      state.ResumeTiming();
    }
    next_frame();
  }
  state.SetItemsProcessed(state.iterations() * state.range(0));
  verify_frame(state, pads, frames);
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
BENCHMARK_CAPTURE(event, paper, Settings{})->Name("town/event")->Apply(bearable_sizes);
BENCHMARK_CAPTURE(event, game, game_settings())
    ->Name("town/event_in_a_game")
    ->Apply(bearable_sizes);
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
