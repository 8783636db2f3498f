#include "sim/study/experiment.hpp"

#include <algorithm>

#include <fmt/format.h>
#include "sim/formats/results_file.hpp"
#include "sim/platform/disk.hpp"
#include "sim/platform/threads.hpp"
#include "sim/session/experiment_files.hpp"
#include "sim/session/host.hpp"
#include "sim/session/storage.hpp"
#include "sim/text/input_error.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/heap.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

using testing::ElementsAre;

SettingGrid grid(const std::vector<std::string>& specifications) {
  return {specifications, minds_in(disk())};
}

std::vector<std::string> values_of(const std::string& specification) {
  const SettingGrid single = grid({specification});
  std::vector<std::string> values(single.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = to_text(single[i][0].value);
  }
  return values;
}

std::size_t measure(const std::string& name) {
  return static_cast<std::size_t>(std::ranges::find(measure_table(), name, &Measure::name) -
                                  measure_table().begin());
}

struct Conducted {
  std::string csv;
  std::vector<Summary> summaries;
};

Conducted conduct(const Experiment& experiment, const Executor& execute = thread_pool(2)) {
  Conducted result;
  run_experiment(experiment, execute, false,
                 {[&](std::string_view rows) { result.csv += rows; },
                  [&](std::size_t, const Summary& summary) { result.summaries.push_back(summary); },
                  [](double) {}});
  return result;
}

TEST(Grids, ARangeIncludesItsLastValueAndHasNoRoundingNoise) {
  EXPECT_THAT(values_of("chance.add=0.2:0.3:0.025"),
              ElementsAre("0.2", "0.225", "0.25", "0.275", "0.3"));
  EXPECT_THAT(values_of("personality.openness=-0.3:0.15:0.1"),
              ElementsAre("-0.3", "-0.2", "-0.1", "0", "0.1"));
  EXPECT_THAT(values_of("expected_time=Auto, 100000.1:100000.3:0.1"),
              ElementsAre("auto", "100000.1", "100000.2", "100000.3"));
}

TEST(Grids, SeveralSettingsGiveAllCombinations) {
  const SettingGrid both = grid({"pad=paper,balanced", "blocked_guess=1:3:1"});
  ASSERT_EQ(both.size(), 6U);
  EXPECT_EQ(to_text(both[4]), "pad=balanced, blocked_guess=2");
}

TEST(Grids, RefuseWhatCannotBeRun) {
  for (const auto& [specifications, words] :
       std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"chance.add=0:1:0"}, "above 0"},
           {{"chance.add=0:1:-0.1"}, "above 0"},
           {{"chance.add=1:0:0.1"}, "backward"},
           {{"chance.add=0:2:0.5"}, "from 0 to 1"},
           {{"chance.add=0:0.1:1"}, "only one value; the order is FIRST:LAST:STEP"},
           {{"chance.add=0.1:0.1:1"}, "the order is FIRST:LAST:STEP"},
           {{"blocked_guess=1:0.5:3"}, "the order is FIRST:LAST:STEP"},
           {{"chance.add=0:1"}, "FIRST:LAST:STEP"},
           {{"chance.add=0:1:1e-300"}, "million"},
           {{"chance.add=0:1:0.001", "chance.remove=0:1:0.001"}, "million"},
           {{"chance.add=0.5,.5"}, "twice"},
           {{"pad=paper", "PAD=balanced"}, "varied twice"},
           {{"pad=1:2:1"}, "not a range"},
           {{"crowd=1"}, "unknown setting"}}) {
    const auto& given = specifications;
    EXPECT_THAT([&] { grid(given); }, test::throws<InputError>(words));
  }
}

TEST(Estimates, UseStudentsT) {
  Estimate estimate;
  estimate.add(1);
  EXPECT_EQ(estimate.margin(), std::nullopt);
  estimate.add(3);
  EXPECT_NEAR(*estimate.margin(), 12.706, 1e-3);

  // 1 to 11 have a variance of 11, so their standard error is 1.
  for (const double value : {2, 4, 5, 6, 7, 8, 9, 10, 11}) {
    estimate.add(value);
  }
  EXPECT_DOUBLE_EQ(estimate.mean(), 6);
  EXPECT_NEAR(*estimate.margin(), 2.2281, 1e-4);
}

TEST(Experiments, MeasureARoundOverItsSteps) {
  const Summary joy = conduct({.scenario = test::scenario("joy")}).summaries.at(0);
  const auto mean = [&](const std::string& name) { return joy.estimates.at(measure(name)).mean(); };
  EXPECT_EQ(mean("steps"), 14);
  EXPECT_EQ(mean("proud"), 1);
  EXPECT_NEAR(mean("final_pride_embarrassment"), 2.0 / 9, 1e-9);
  EXPECT_NEAR(mean("mean_joy_frustration"), 7.5 / 63, 1e-9);
  EXPECT_NEAR(mean("face_joy"), 13.0 / 14, 1e-9);
  EXPECT_EQ(joy.estimates.at(measure("mood_pleasure")).count(), 0U);
  for (std::size_t i = 0; i < measure_table().size(); ++i) {
    EXPECT_EQ(measure(measure_table()[i].name), i) << "a name is repeated";
  }
}

TEST(Experiments, GiveTheSameBytesOnAnyNumberOfThreads) {
  for (const auto& [runs, rounds] : {std::pair{150U, 1}, std::pair{5U, 140}}) {
    const Experiment experiment{.scenario = test::scenario("random"),
                                .grid = grid({"personality=none,worrier"}),
                                .runs = runs,
                                .rounds = rounds,
                                .max_steps = 20};
    const Conducted alone = conduct(experiment, run_serially);
    const Conducted together = conduct(experiment, thread_pool(7));
    EXPECT_EQ(test::lines_of(alone.csv).size(), 1 + 2 * runs * static_cast<unsigned>(rounds));
    EXPECT_EQ(alone.csv, together.csv);
    EXPECT_EQ(to_lines(alone.summaries.at(1), "", experiment.measures()),
              to_lines(together.summaries.at(1), "", experiment.measures()));
  }
}

TEST(Experiments, TakeIntervalsOverRunsAndCountRoundsThatAreCutOff) {
  const Scenario scenario = test::scenario("random");
  Estimate steps;
  std::uint64_t cut_off = 0;
  for (std::uint64_t seed = 10; seed < 30; ++seed) {
    const auto records = test::play(scenario, 3, {seed, 15});
    steps.add(static_cast<double>(records.size() - 3) / 3);
    cut_off += static_cast<std::uint64_t>(
        std::ranges::count(records, Outcome::cut_off, &WaiterRecord::outcome));
  }
  const Summary summary =
      conduct({.scenario = scenario, .first_seed = 10, .runs = 20, .rounds = 3, .max_steps = 15})
          .summaries.at(0);
  EXPECT_GT(cut_off, 0U);
  EXPECT_EQ(summary.cut_off, cut_off);
  EXPECT_EQ(summary.orders, 60U);
  EXPECT_DOUBLE_EQ(*summary.estimates[measure("steps")].margin(), *steps.margin());
}

TEST(Experiments, AFailingReaderReleasesTheWorkers) {
  int pieces = 0;
  const auto fail_later = [&](std::string_view) {
    if (++pieces > 1) {
      throw std::runtime_error("disk full");
    }
  };
  EXPECT_THROW(run_experiment({.scenario = test::scenario("joy"), .runs = 1'000'000'000},
                              thread_pool(4), false, {fail_later, {}, {}}),
               std::runtime_error);
}

TEST(ResultFiles, GiveTheSummarysIntervals) {
  const test::Folder folder;
  const Conducted run = conduct({.scenario = test::scenario("random"),
                                 .grid = grid({"personality=none,stoic", "chance.add=0.3,0.6"}),
                                 .runs = 12,
                                 .rounds = 2});
  const Results results = read_results(disk().open(folder.write("a.csv", run.csv)));
  const auto curves = results.curves(measure("mean_pleasure"), {1, 0});
  ASSERT_EQ(curves.size(), 2U);
  const Estimate& expected = run.summaries[3].estimates[measure("mean_pleasure")];
  EXPECT_NEAR(curves[1].points.at(0.6).mean(), expected.mean(), 1e-6);
  EXPECT_NEAR(*curves[1].points.at(0.6).margin(), *expected.margin(), 1e-6);

  EXPECT_EQ(results.curves(measure("mood_pleasure"), {1, 0}).size(), 1U);
  EXPECT_EQ(results.curves(measure("steps"), {1, std::nullopt})[0].points.at(0.3).count(), 12U);
}

TEST(Results, RoundsAreAnAxisAndATypicalRunIsNearestToTheMean) {
  const test::Folder folder;
  const Results results = read_results(disk().open(
      folder.write("e.csv", "seed,round,steps\n1,1,10\n1,2,20\n2,1,14\n2,2,40\n3,1,30\n3,2,42\n")));
  const Results::Axes by_round{.across = results.round_axis()};
  const Curve curve = results.curves(0, by_round).at(0);
  EXPECT_DOUBLE_EQ(curve.points.at(1.0).mean(), 18);
  EXPECT_DOUBLE_EQ(curve.points.at(2.0).mean(), 34);
  EXPECT_EQ(results.typical_run(0, by_round, curve, 1.0).seed, 2U);
  EXPECT_DOUBLE_EQ(results.curves(0, {}).at(0).points.begin()->second.mean(), 26);
}

Results results_of(const std::string& csv) {
  return read_results(Input::of_text("e.csv", csv));
}

TEST(Grids, ATinyRangeKeepsItsValuesApart) {
  EXPECT_THAT(values_of("chance.add=1e-16:3e-16:1e-16"), ElementsAre("1e-16", "2e-16", "3e-16"));
  EXPECT_THAT(values_of("personality.openness=-0.3:0.1:0.1"),
              ElementsAre("-0.3", "-0.2", "-0.1", "0", "0.1"));
}

TEST(Experiments, AnAxisWhoseValuesAllGiveTheSameRowsIsNamedWhenRunAndWhenRead) {
  for (const std::string mind : {"classic", "coper"}) {
    std::string csv;
    const Ending ending = run_experiment({.scenario = test::scenario("storeroom", {"mind=" + mind}),
                                          .grid = grid({"push_time=1,9", "expected_time=10,30"}),
                                          .runs = 5,
                                          .max_steps = 60},
                                         run_serially, false,
                                         {[&](std::string_view rows) { csv += rows; },
                                          [](std::size_t, const Summary&) {}, [](double) {}});
    ASSERT_EQ(ending.without_effect.size(), mind == "classic" ? 1U : 0U);
    EXPECT_EQ(results_of(csv).has_no_effect(0), mind == "classic");
    EXPECT_FALSE(results_of(csv).has_no_effect(1));
  }
  // The two settings only interact: the totals of each value are alike.
  const Results crossed = results_of(
      "push_time,pad,seed,steps\n1,paper,1,5\n1,balanced,1,6\n2,paper,1,6\n2,balanced,1,5\n");
  EXPECT_FALSE(crossed.has_no_effect(0) || crossed.has_no_effect(1));
}

TEST(ResultFiles, SeedsThatASpreadsheetHasRoundedAreRefused) {
  for (const std::string seed :
       {"2.02612E+13", "\"2,02612E+13\"", "2e13", "12345678901234500000"}) {
    EXPECT_THAT([&] { results_of(fmt::format("seed,round,steps\n{0},1,14\n{0},1,20\n", seed)); },
                test::throws<InputError>("has lost digits"));
  }
  EXPECT_EQ(results_of("seed,round,steps\n1e+05,1,14\n2.0261200000001E+13,1,3\n1000000000000000,1,"
                       "5\n1000000000000000,2,5\n")
                .run_count(),
            3U);
}

TEST(Results, ARowOfOneMeasureTakesUnder40BytesEvenWhileItsCurveIsFound) {
  constexpr int rows = 50'000;
  std::string csv = "seed,steps\n";
  for (int seed = 1; seed <= rows; ++seed) {
    csv += std::to_string(seed) + ",14\n";
  }
  const double before = heap_bytes();
  const Results results = results_of(csv);
  double near_the_end = 0;
  results.curves(0, {}, [&](double share) { near_the_end = share == 1 ? heap_bytes() : 0; });
  EXPECT_LT(near_the_end - before, 40 * rows);
  EXPECT_EQ(results.run_count(), rows);
}

TEST(Experiments, AnExportGrowsAsAPartialFileWithItsRecordAndCancelLeavesNeither) {
  const test::Folder folder;
  const ExperimentRequest request{.runs = 1000};
  const auto cancel = [&](double share) {
    if (share > 0.5) {
      EXPECT_THAT(folder.names(), ElementsAre("e.csv.partial", "e.csv.partial.json"));
      throw Cancelled();
    }
  };
  EXPECT_THROW(
      export_experiment(disk(), request, request.on(test::room({"W.T"}), choose_built_in_mind),
                        folder / "e.csv", run_serially, cancel),
      Cancelled);
  EXPECT_THAT(folder.names(), testing::IsEmpty());
}

TEST(Results, LinesOfWordsKeepTheOrderOfTheFileAfterThoseOfNumbers) {
  const auto lines_of = [](const std::string& csv) {
    std::vector<std::string> lines;
    for (const Curve& curve : results_of(csv).curves(0, {.lines = 0})) {
      lines.push_back(to_text(*curve.line));
    }
    return lines;
  };
  EXPECT_THAT(lines_of("personality,seed,steps\nworrier,1,1\nnone,1,2\nstoic,1,3\n"),
              ElementsAre("worrier", "none", "stoic"));
  EXPECT_THAT(lines_of("expected_time,seed,steps\nauto,1,1\n30,1,2\n4,1,3\n"),
              ElementsAre("4", "30", "auto"));
}

}  // namespace
}  // namespace waiter
