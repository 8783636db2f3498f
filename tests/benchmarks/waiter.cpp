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

/// Whole steps: blocks, plan, both models and PAD. Each iteration is the same 10,000.
void steps(benchmark::State& state, const Scenario& given) {
  constexpr int count = 10'000;
  const auto scenario = std::make_shared<const Scenario>(given);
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

void add_steps(const std::string& name, const std::function<Scenario()>& make) {
  benchmark::RegisterBenchmark(("waiter/step/" + name).c_str(),
                               [make](benchmark::State& state) { steps(state, make()); })
      ->ThreadRange(1, 2)
      ->UseRealTime()
      ->Unit(benchmark::kMillisecond);
}

[[maybe_unused]] const bool steps_added = [] {
  add_steps("worrier", [] { return room("random", {"personality=worrier"}); });
  for (const std::string name : {"random", "rush-hour"}) {
    add_steps("classic/" + name, [name] { return room(name); });
    add_steps("typed_coper/" + name, [name] { return with_typed_coper(name); });
  }
  return true;
}();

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
