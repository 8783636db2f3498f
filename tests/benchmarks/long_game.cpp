// What a long game with many agents must do without a hitch.

#include <cstring>
#include <sstream>

#include <benchmark/benchmark.h>

#include "tests/benchmarks/town.hpp"
#include "tests/support/heap.hpp"

namespace town {
namespace {

constexpr std::size_t population = 20'000;

/// An event that has a cause and three witnesses for each agent in turn, so many times.
void live(Town& town, std::size_t rounds) {
  const std::size_t size = town.agents.size();
  for (std::size_t call = 0; call < rounds * size; ++call) {
    town.happen(scattered(call, size), call + call / size);
  }
}

/// Each agent has a full memory of 16. Its save takes about 50 MB.
const Town& remembering_town() {
  static const Town remembering = [] {
    Town town(population, game_settings());
    live(town, 4);
    return town;
  }();
  return remembering;
}

std::string save_of(const Engine& engine) {
  std::ostringstream stream;
  engine.save(stream);
  return std::move(stream).str();
}

void count_bytes(benchmark::State& state, const std::string& save) {
  state.SetItemsProcessed(state.iterations() * std::ssize(save));
  state.counters["megabytes"] = static_cast<double>(save.size()) / 1e6;
}

void copy_save(benchmark::State& state) {
  const std::string save = save_of(remembering_town().engine);
  std::string copy(save.size(), ' ');
  for ([[maybe_unused]] auto iteration : state) {
    std::memcpy(copy.data(), save.data(), save.size());
    benchmark::DoNotOptimize(copy.data());
    benchmark::ClobberMemory();
  }
  count_bytes(state, save);
}

/// As for the copy, the room to write to is already there.
void save(benchmark::State& state) {
  const std::string expected = save_of(remembering_town().engine);
  std::ostringstream stream(std::string(expected.size(), ' '));
  for ([[maybe_unused]] auto iteration : state) {
    stream.seekp(0);
    remembering_town().engine.save(stream);
  }
  count_bytes(state, expected);
  if (std::move(stream).str() != expected) {
    state.SkipWithError("two saves of one engine differ");
  }
}

void load(benchmark::State& state) {
  const std::string save = save_of(remembering_town().engine);
  std::istringstream stream(save);
  Engine engine;
  for ([[maybe_unused]] auto iteration : state) {
    state.PauseTiming();
    engine = Engine();
    malloc_trim(0);  // A game that has just started has no freed memory to use again.
    stream.seekg(0);
    state.ResumeTiming();
    engine.load(stream);
  }
  count_bytes(state, save);
  if (save_of(engine) != save) {
    state.SkipWithError("a save changed by being loaded");
  }
}

void frame(benchmark::State& state) {
  const Town& town = remembering_town();
  std::vector<Pad> pads(population);
  for ([[maybe_unused]] auto iteration : state) {
    town.read(pads);
    benchmark::DoNotOptimize(pads.data());
  }
  state.SetItemsProcessed(state.iterations());
}

/// Times all the calls of decay in the two seconds around 2^20 s, and so the slowest with them.
void twelfth_day(benchmark::State& state) {
  Engine engine;
  for ([[maybe_unused]] auto iteration : state) {
    state.PauseTiming();
    engine = remembering_town().engine;
    engine.decay(Seconds(0x1p20 - 1));
    state.ResumeTiming();
    while (engine.time() < Seconds(0x1p20 + 1)) {
      engine.decay(frame_time);
    }
  }
  state.SetItemsProcessed(state.iterations());
}

/// Each event's cause is new to its subject and its three witnesses. With a cap, each of the four
/// must forget another. Without one they have 24 relations at the start, and 32 at the end.
void stranger(benchmark::State& state) {
  constexpr std::size_t size = 10'000;
  Settings settings = game_settings();
  settings.liking_half_life = std::chrono::hours(1);
  settings.max_relations = static_cast<int>(state.range(0));
  Town town(size, settings);
  std::size_t call = 0;
  const auto meet = [&] {
    const std::size_t subject = scattered(call, size);
    town.decay(Seconds(1e-4));
    town.happen(subject, call, (subject + 1009 * (1 + call / size)) % size);
    ++call;
  };
  while (call < 5 * size) {
    meet();
  }
  for ([[maybe_unused]] auto iteration : state) {
    meet();
  }
  state.SetItemsProcessed(state.iterations());
  state.counters["relations"] = static_cast<double>(town.engine.relations(town.agents[0]).size());
}

/// The heap that named agents take under game_settings(), before anything happens to them.
void newcomers(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) {
    const double before = heap_bytes();
    Engine engine(game_settings());
    for (std::size_t agent = 0; agent < population; ++agent) {
      engine.create_agent(name_of(agent));
    }
    state.counters["bytes_per_agent"] = (heap_bytes() - before) / population;
  }
}

BENCHMARK(copy_save)->Name("long_game/copy_save")->Unit(benchmark::kMillisecond);
BENCHMARK(save)->Name("long_game/save")->Unit(benchmark::kMillisecond);
BENCHMARK(load)->Name("long_game/load")->Unit(benchmark::kMillisecond);
BENCHMARK(frame)->Name("long_game/frame");
BENCHMARK(twelfth_day)->Name("long_game/twelfth_day")->Iterations(3);
BENCHMARK(stranger)
    ->Name("long_game/stranger")
    ->ArgName("cap")
    ->Arg(0)
    ->Arg(16)
    ->Iterations(20'000);
BENCHMARK(newcomers)->Name("long_game/newcomers")->Iterations(1);

}  // namespace
}  // namespace town
