#include <chrono>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "sim/formats/scenario_file.hpp"
#include "sim/platform/disk.hpp"
#include "sim/platform/threads.hpp"
#include "sim/session/storage.hpp"
#include "sim/study/experiment.hpp"

namespace waiter {
namespace {

Scenario room(const std::string& name, const std::vector<std::string>& settings = {}) {
  Scenario scenario = built_in_scenario(name);
  assign_strictly(scenario, parse_assignments(settings, minds_in(disk())));
  return scenario;
}

/// The coper, with each built-in formula typed out as a user's.
Scenario with_typed_coper(const std::string& name) {
  std::vector<std::string> settings{"mind=coper"};
  for (const appraisal::Pair pair : appraisal::all_pairs) {
    settings.push_back(
        fmt::format("formula.{}={}", formula_name(pair), built_in_formula(pair, {})));
  }
  return room(name, settings);
}

/// Whole steps: blocks, plan, both models and PAD. Returns a checksum.
double play(const Scenario& scenario, int count) {
  Run run(scenario, {});
  double checksum = 0;
  for (int step = 0; step < count; ++step) {
    checksum += run.step().first_waiter().pad.pleasure;
  }
  return checksum;
}

void steps(benchmark::State& state) {
  constexpr int count = 10'000;
  const Scenario scenario =
      room("random", {state.range(0) != 0 ? "personality=worrier" : "personality=none"});
  double checksum = 0;
  for ([[maybe_unused]] auto iteration : state) {
    checksum = play(scenario, count);
  }
  state.SetItemsProcessed(state.iterations() * count);
  state.counters["checksum"] = {checksum, benchmark::Counter::kAvgThreads};
}
BENCHMARK(steps)
    ->Name("waiter/step")
    ->ArgName("personality")
    ->DenseRange(0, 1)
    ->ThreadRange(1, 2)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

/// The cost of a step of `other` over one of `plain`. They take turns, to meet the same noise.
double relative_cost(benchmark::State& state, const Scenario& plain, const Scenario& other) {
  using Clock = std::chrono::steady_clock;
  constexpr int count = 3000;
  std::chrono::duration<double> plain_time{};
  std::chrono::duration<double> other_time{};
  for ([[maybe_unused]] auto iteration : state) {
    const auto start = Clock::now();
    benchmark::DoNotOptimize(play(plain, count));
    const auto between = Clock::now();
    state.counters["checksum"] = play(other, count);
    plain_time += between - start;
    other_time += Clock::now() - between;
  }
  return other_time / plain_time;
}

void typed_coper(benchmark::State& state, const char* name) {
  state.counters["share_of_classics_speed"] =
      1 / relative_cost(state, room(name), with_typed_coper(name));
}
BENCHMARK_CAPTURE(typed_coper, random, "random")->Name("waiter/typed_coper/random");
BENCHMARK_CAPTURE(typed_coper, rush_hour, "rush-hour")->Name("waiter/typed_coper/rush-hour");

void learner(benchmark::State& state, const char* name) {
  state.counters["steps_of_classic"] =
      relative_cost(state, room(name, {"mind=classic"}), room(name, {"mind=learner"}));
}
BENCHMARK_CAPTURE(learner, random, "random")->Name("waiter/learner/random");
BENCHMARK_CAPTURE(learner, wet_floor, "wet-floor")->Name("waiter/learner/wet-floor");

/// Random's room, with four waiters and eight tables in place of one of each.
void restaurant(benchmark::State& state, const char* mind) {
  const Scenario lone = room("random", {mind});
  Scenario full = lone;
  full.board = Board::from_rows({"...T.T.T", "........", "W......T", "........", "W...T..T",
                                 "........", "W......T", "..W..T.."});
  full.settings.expected_time.reset();
  state.counters["steps_of_one_waiter"] = relative_cost(state, lone, full);
}
BENCHMARK_CAPTURE(restaurant, classic, "mind=classic")->Name("waiter/restaurant/classic");
BENCHMARK_CAPTURE(restaurant, coper, "mind=coper")->Name("waiter/restaurant/coper");

/// Steps within an experiment, with its measures, CSV text and summary.
void experiment(benchmark::State& state) {
  const Experiment plan{.scenario = room("random"), .runs = 2000, .rounds = 5};
  double steps = 0;
  for ([[maybe_unused]] auto iteration : state) {
    run_experiment(plan, thread_pool(static_cast<unsigned>(state.range(0))), false,
                   {[](std::string_view) {},
                    [&](std::size_t, const Summary& summary) {
                      steps += summary.estimates[1].mean() * static_cast<double>(summary.orders);
                    },
                    [](double) {}});
  }
  state.SetItemsProcessed(static_cast<std::int64_t>(steps));
}
BENCHMARK(experiment)
    ->Name("waiter/experiment")
    ->ArgName("threads")
    ->Arg(1)
    ->Arg(2)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace waiter
