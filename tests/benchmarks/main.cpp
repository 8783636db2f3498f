#include <array>
#include <map>
#include <ostream>
#include <string>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace {

struct Ratio {
  const char* numerator;
  const char* denominator;
  const char* meaning;
};

constexpr std::array ratios{
    Ratio{"town/targeted/10000", "baseline/targeted/10000",
          "targeted, times the baseline (target: 1000 or more)"},
    Ratio{"town/targeted/10000", "town/broadcast/10000",
          "broadcast, cost an owner over targeted (target: 1 or less)"},
    Ratio{"town/targeted/10000", "town/event/10000",
          "an event with three witnesses, cost over targeted (target: 2 or less)"},
    Ratio{"town/targeted/10000", "town/event_in_a_game/10000",
          "the same with attribution and a memory of 16, cost over targeted"},
    Ratio{"town/frame/10000", "baseline/frame/10000",
          "frame, times the baseline (target: 40 or more)"},
    Ratio{"village/frame/10000", "town/frame/10000",
          "a village's frame, times the town's (target: 0.5 or more)"},
    Ratio{"village/aged_frame/10000", "village/frame/10000",
          "an aged village's frame, times a new one's (target: 0.8 or more)"},
    Ratio{"town/watch/10000", "town/frame/10000",
          "watching the town, times reading it (target: 3 or more)"},
    Ratio{"quiet/watch/10000", "town/frame/10000",
          "watching a quiet town, times reading the town (target: 15 or more)"},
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
    for (const auto& [numerator, denominator, meaning] : ratios) {
      if (rates_.contains(numerator) && rates_.contains(denominator)) {
        GetErrorStream() << fmt::format("{:10.2f}  {}\n", rates_[numerator] / rates_[denominator],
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
