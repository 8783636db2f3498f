#include <array>
#include <map>
#include <ostream>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "tests/benchmarks/instruction_sets.hpp"

namespace {

struct Ratio {
  std::string numerator;
  std::string denominator;
  std::string meaning;
};

const std::array fixed_ratios{
    Ratio{"town/targeted/10000", "baseline/targeted/10000",
          "targeted, times the baseline (target: 1000 or more)"},
    Ratio{"town/targeted/10000", "town/broadcast/10000",
          "broadcast, cost an owner over targeted (target: 1 or less)"},
    Ratio{"town/targeted/10000", "town/event/10000",
          "an event with three witnesses, cost over targeted (target: 2 or less)"},
    Ratio{"town/event/10000", "town/event_in_a_game/10000",
          "an event in a game, cost over a plain one (target: 3 or less)"},
    Ratio{"long_game/stranger/cap:0/iterations:20000", "long_game/stranger/cap:16/iterations:20000",
          "an event with max_relations reached, cost over one without (target: 2 or less)"},
    Ratio{"long_game/frame", "long_game/twelfth_day/iterations:3",
          "decay as the clock passes 2^20 s, cost over a frame (target: under 1)"},
    Ratio{"long_game/copy_save", "long_game/save", "saving, cost over memcpy (target: 12 or less)"},
    Ratio{"long_game/copy_save", "long_game/load",
          "loading, cost over memcpy (target: 25 or less)"},
    Ratio{"village/frame/10000", "town/frame/10000",
          "a village's frame, times the town's (target: 0.5 or more)"},
    Ratio{"village/aged_frame/10000", "village/frame/10000",
          "an aged village's frame, times a new one's (target: 0.8 or more)"},
    Ratio{"copy/1000000", "town/frame/1000000",
          "frame of a million, cost over memcpy (target: 3 or less)"},
    Ratio{"town/frame_on_two_threads/1000000/real_time", "town/frame/1000000",
          "frame of a million, two threads over one"},
    Ratio{"awkward/short_rounds/shut:0", "awkward/short_rounds/shut:1",
          "short rounds, cost on a shut board over an open one"},
    Ratio{"awkward/drag/shut:0", "awkward/drag/shut:1",
          "a drag, cost on a shut board over an open one"},
    Ratio{"awkward/chart/auto:0", "awkward/chart/auto:1",
          "a chart, cost with a word among its numbers over none"},
};

std::vector<Ratio> ratios() {
  std::vector all(fixed_ratios.begin(), fixed_ratios.end());
  for (const town::InstructionSet& set : town::instruction_sets()) {
    for (const auto& [name, target] :
         {std::pair{"town/frame", 100}, {"town/watch", 300}, {"quiet/watch", 1500}}) {
      all.push_back(
          {fmt::format("{}/{}/10000", set.name, name), "baseline/frame/10000",
           fmt::format("{} on {}, times the baseline's frame (target on AVX2: {} or more)", name,
                       set.name, target)});
    }
  }
  return all;
}

/// Reports as usual, and then gives the ratios of those cases that ran.
class RatioReporter : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& context) override { return usual_->ReportContext(context); }

  void ReportRuns(const std::vector<Run>& runs) override {
    usual_->ReportRuns(runs);
    for (const Run& run : runs) {
      failed_ = failed_ || run.error_occurred;
      const auto rate = run.counters.find("items_per_second");
      if (rate != run.counters.end() &&
          (run.aggregate_name.empty() || run.aggregate_name == "median")) {
        rates_[run.run_name.str()] = rate->second;
      }
    }
  }

  void Finalize() override {
    usual_->Finalize();
    GetOutputStream().flush();
    for (const auto& [numerator, denominator, meaning] : ratios()) {
      if (rates_.contains(numerator) && rates_.contains(denominator)) {
        GetErrorStream() << fmt::format("{:10.4g}  {}\n", rates_[numerator] / rates_[denominator],
                                        meaning);
      }
    }
  }

  bool failed() const { return failed_; }

 private:
  bool failed_ = false;
  BenchmarkReporter* usual_ = benchmark::CreateDefaultDisplayReporter();
  std::map<std::string, double> rates_;
};

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
    return 2;
  }
  RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  benchmark::Shutdown();
  return reporter.failed() ? 1 : 0;
}
