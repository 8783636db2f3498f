#include <chrono>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "sim/experiment/experiment.hpp"
#include "sim/scenario/built_in.hpp"

namespace waiter {
namespace {

Scenario room(const std::string& name, const std::vector<std::string>& settings = {}) {
  Scenario scenario = load_scenario(name);
  assign(scenario.settings, parse_assignments(settings));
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
  Run run(std::make_shared<const Scenario>(scenario), {});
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

/// The two minds take turns, so that both meet the same noise.
void typed_coper(benchmark::State& state, const char* name) {
  using Clock = std::chrono::steady_clock;
  constexpr int count = 3000;
  const Scenario classic = room(name);
  const Scenario coper = with_typed_coper(name);
  std::chrono::duration<double> classic_time{};
  std::chrono::duration<double> coper_time{};
  for ([[maybe_unused]] auto iteration : state) {
    const auto start = Clock::now();
    benchmark::DoNotOptimize(play(classic, count));
    const auto between = Clock::now();
    state.counters["checksum"] = play(coper, count);
    classic_time += between - start;
    coper_time += Clock::now() - between;
  }
  state.counters["share_of_classics_speed"] = classic_time / coper_time;
}
BENCHMARK_CAPTURE(typed_coper, random, "random")->Name("waiter/typed_coper/random");
BENCHMARK_CAPTURE(typed_coper, rush_hour, "rush-hour")->Name("waiter/typed_coper/rush-hour");

/// Steps within an experiment, with its measures, CSV text and summary.
void experiment(benchmark::State& state) {
  const Experiment plan{.scenario = room("random"), .runs = 2000, .rounds = 5};
  double steps = 0;
  for ([[maybe_unused]] auto iteration : state) {
    run_experiment(plan, static_cast<unsigned>(state.range(0)), false,
                   {[](std::string_view) {},
                    [&](std::size_t, const Summary& summary) {
                      steps += summary.estimates[1].mean() * static_cast<double>(summary.rounds);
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
