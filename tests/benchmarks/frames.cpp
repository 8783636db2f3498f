// Time passes in the town of docs/performance.md, and a game reads how everyone feels.

#include <algorithm>
#include <cstring>
#include <thread>

#include <benchmark/benchmark.h>

#include "tests/benchmarks/instruction_sets.hpp"
#include "tests/benchmarks/plain_town.hpp"
#include "tests/benchmarks/village.hpp"

namespace town {
namespace {

using Founder = Town (*)(std::size_t size);

Town lively(std::size_t size) {
  return lively_town(size);
}

/// Keeps the latest, since a case is run several times and a large town takes long to build.
const Town& founded(Founder founder, std::size_t size) {
  static Founder latest = nullptr;
  static std::optional<Town> town;
  if (founder != latest || town->agents.size() != size) {
    town.reset();
    town = founder(size);
    latest = founder;
  }
  return *town;
}

/// Checks every agent's PAD, as read when a town has decayed for so many frames.
bool verify_frame(benchmark::State& state, const Town& start, std::span<const Pad> pads,
                  std::size_t frames, float tolerance) {
  const plain::Engine rules;
  for (std::size_t i = 0; i < pads.size(); ++i) {
    plain::Agent agent{.emotions = to_plain(start.engine.emotions(start.agents[i])),
                       .baselines = to_plain(start.engine.baselines(start.agents[i]))};
    rules.decay(agent, static_cast<double>(frames) * frame_time.count());
    if (!verify(state, i, pads[i], to_pad(rules.pad(agent)), tolerance)) {
      return false;
    }
  }
  return true;
}

/// Times `read`, and checks what it gave for the first frame and for the last.
template <typename AnyTown, typename Read>
void run_frames(benchmark::State& state, Founder founder, Read read, float tolerance = 0) {
  const Town& start = founded(founder, size_of(state));
  std::optional<AnyTown> town;
  std::vector<Pad> pads(size_of(state));
  std::size_t frames = 0;
  const auto next_frame = [&] {
    town->decay(frame_time);
    read(*town, std::span(pads));
    benchmark::DoNotOptimize(pads.data());
    ++frames;
  };
  const auto renew = [&] {
    town.emplace(start);
    frames = 0;
    next_frame();
  };
  renew();
  if (!verify_frame(state, start, pads, frames, tolerance)) {
    return;
  }
  note_checksum(state, pads);
  for ([[maybe_unused]] auto iteration : state) {
    if (frames == frames_per_renewal) {
      state.PauseTiming();
      renew();
      state.ResumeTiming();
    }
    next_frame();
  }
  state.SetItemsProcessed(state.iterations() * state.range(0));
  verify_frame(state, start, pads, frames, tolerance);
}

template <typename AnyTown, Founder founder = lively>
void frame(benchmark::State& state) {
  run_frames<AnyTown>(state, founder,
                      [](const AnyTown& town, std::span<Pad> pads) { town.read(pads); });
}

void frame_on_two_threads(benchmark::State& state) {
  run_frames<Town>(state, lively, [](const Town& town, std::span<Pad> pads) {
    const std::span agents(town.agents);
    const std::size_t half = agents.size() / 2;
    const std::jthread other([&] { town.engine.read_pad(agents.first(half), pads.first(half)); });
    town.engine.read_pad(agents.subspan(half), pads.subspan(half));
  });
}

void frame_one_by_one(benchmark::State& state) {
  run_frames<Town>(state, lively, [](const Town& town, std::span<Pad> pads) {
    std::ranges::transform(town.agents, pads.begin(),
                           [&](AgentId agent) { return town.engine.pad(agent); });
  });
}

constexpr float watch_tolerance = 0.01F;

template <Founder founder>
Town watched(std::size_t size) {
  Town town = founder(size);
  town.engine.watch(town.agents, watch_tolerance);
  for (std::size_t i = 0; i < size; ++i) {
    town.engine.set_user_data(town.agents[i], i);
  }
  return town;
}

/// The time includes keeping the game's own copy of every PAD.
template <Founder founder>
void watch(benchmark::State& state) {
  std::vector<PadChange> room(size_of(state));
  const auto read = [&](Town& town, std::span<Pad> pads) {
    for (const PadChange& change : town.engine.read_changes(room)) {
      pads[change.user_data] = change.pad;
    }
  };
  run_frames<Town>(state, watched<founder>, read, watch_tolerance);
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

void crowds(benchmark::internal::Benchmark* benchmark) {
  benchmark->Arg(10'000)->Arg(1'000'000);
}

/// Registers a case again for each instruction set, under a name such as "AVX2/town/frame".
void add_for_each_instruction_set(const std::string& name, void (*run)(benchmark::State&)) {
  for (const InstructionSet& set : instruction_sets()) {
    benchmark::RegisterBenchmark((set.name + "/" + name).c_str(), [=](benchmark::State& state) {
      set.choose();
      run(state);
      instruction_sets().front().choose();
    })->Arg(10'000);
  }
}

[[maybe_unused]] const bool are_added = [] {
  add_for_each_instruction_set("town/frame", frame<Town>);
  add_for_each_instruction_set("town/watch", watch<lively>);
  add_for_each_instruction_set("quiet/watch", watch<quiet_town>);
  return true;
}();

BENCHMARK(frame<Town>)->Name("town/frame")->Apply(all_sizes);
BENCHMARK(frame_one_by_one)->Name("town/frame_one_by_one")->Arg(10'000);
BENCHMARK(frame_on_two_threads)->Name("town/frame_on_two_threads")->Arg(1'000'000)->UseRealTime();
BENCHMARK(frame<Town, village>)->Name("village/frame")->Apply(crowds);
BENCHMARK(frame<Town, aged_village>)->Name("village/aged_frame")->Apply(crowds);
BENCHMARK(watch<lively>)->Name("town/watch")->Apply(crowds);
BENCHMARK(watch<quiet_town>)->Name("quiet/watch")->Apply(crowds);
BENCHMARK(copy)->Name("copy")->Apply(all_sizes);
BENCHMARK(frame<PlainTown>)->Name("baseline/frame")->Apply(bearable_sizes);

}  // namespace
}  // namespace town
