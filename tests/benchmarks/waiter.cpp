#include <benchmark/benchmark.h>

#include "sim/experiment/experiment.hpp"
#include "sim/scenario/built_in.hpp"

namespace waiter {
namespace {

Scenario random_room(bool with_personality) {
  Scenario scenario = load_scenario("random");
  if (with_personality) {
    find_setting("personality").set(scenario.settings, "worrier");
  }
  return scenario;
}

/// Whole steps: blocks, plan, both models and PAD. Each iteration is the same 10,000.
void steps(benchmark::State& state) {
  constexpr int count = 10'000;
  const auto scenario = std::make_shared<const Scenario>(random_room(state.range(0) != 0));
  double checksum = 0;
  for ([[maybe_unused]] auto iteration : state) {
    Run run(scenario, {});
    checksum = 0;
    for (int step = 0; step < count; ++step) {
      checksum += run.step().first_waiter().pad.pleasure;
    }
  }
  state.SetItemsProcessed(state.iterations() * count);
  state.counters["checksum"] = {checksum, benchmark::Counter::kAvgThreads};
}
BENCHMARK(steps)
    ->Name("waiter/step")
    ->ArgName("personality")
    ->Arg(0)
    ->Arg(1)
    ->ThreadRange(1, 2)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

/// Steps within an experiment, with its measures, CSV text and summary.
void experiment(benchmark::State& state) {
  const Experiment plan{.scenario = random_room(false), .runs = 2000, .rounds = 5};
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
