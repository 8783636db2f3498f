#include <set>

#include <gmock/gmock.h>

#include "sim/formats/mind_file.hpp"
#include "sim/formats/recording_file.hpp"
#include "sim/platform/disk.hpp"
#include "sim/platform/threads.hpp"
#include "sim/session/lab.hpp"
#include "sim/session/storage.hpp"
#include "sim/study/experiment.hpp"
#include "sim/study/order_result.hpp"
#include "tests/support/files.hpp"
#include "tests/support/property.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

bool are_neighbours(Cell a, Cell b) {
  return std::ranges::find(directions, a - b) != directions.end();
}

/// The cells that the waiter entered in a step.
std::vector<Cell> cells_entered(Cell from, const WaiterRecord& step) {
  std::vector<Cell> cells;
  if (step.activity && step.position != from) {
    cells = {step.activity->passed.value_or(step.position), step.position};
    cells.resize(step.activity->passed ? 2 : 1);
  }
  return cells;
}

TEST(AnyMind, KeepsValuesInRangeAndWalksThroughNothing) {
  test::check([] {
    const Recording recording = test::any_recording_with_a_mind();
    waiter::Run run(recording.scenario, recording.options);
    for (std::size_t i = 0; i < recording.steps; ++i) {
      Cell at = run.waiters()[0].cell();
      const WaiterRecord& step = run.step(recording.clicks).first_waiter();
      for (const Cell cell : cells_entered(at, step)) {
        RC_ASSERT((run.board().floor.is_open(cell) || run.board().is_table(cell)) &&
                  are_neighbours(std::exchange(at, cell), cell));
      }
      RC_ASSERT(step.delivered() == (step.outcome == Outcome::delivered));
      RC_ASSERT(step.delivered() == run.board().is_table(step.position));
      RC_ASSERT(step.blocked() !=
                find_route(run.board().floor, step.position, run.board().tables[0]).is_open());
      RC_ASSERT(test::is_in_range(step));
    }
  });
}

TEST(AnyMind, TakesNoDecisionOfItsOwnForNews) {
  test::check([] {
    Recording recording = test::any_recording_with_a_mind();
    for (const test::Step& step :
         test::play(recording.scenario, 2, recording.options, recording.clicks)) {
      if (step.changes.empty() || step.changes.front().by == Source::waiter) {
        RC_ASSERT(step.situation.planned == step.situation.before && !step.situation.closed);
        RC_ASSERT(step.situation.reopened == step.knowledge.cleared_own_way);
      }
    }
  });
}

TEST(AnyMind, ReplaysFromItsRecordingByteForByte) {
  const test::Folder folder;
  const auto trace_of = [](const Recording& recording) {
    waiter::Run run(recording.scenario, recording.options);
    std::string trace;
    for (std::size_t i = 0; i < std::min<std::size_t>(recording.steps, 25); ++i) {
      trace += trace_entry({TraceFormat::csv, true}, run.step(recording.clicks));
    }
    return trace;
  };
  test::check([&] {
    const Recording recording = test::any_recording_with_a_mind();
    save_recording(disk(), recording, folder / "run.json");
    const Recording reopened = read_recording(JsonNode::read(disk().open(folder / "run.json")));
    RC_ASSERT(reopened == recording);
    RC_ASSERT(trace_of(reopened) == trace_of(recording));
  });
}

TEST(AnyMind, IsRewoundToTheRouteThatItReallyTook) {
  test::check([] {
    Recording recording = test::any_recording_with_a_mind();
    recording.steps = 300;
    Lab lab(recording);
    lab.seek(static_cast<std::size_t>(test::pick(0, 290)));
    waiter::Run run(recording.scenario, recording.options);
    for (std::size_t i = 0; i < lab.cursor(); ++i) {
      run.step(recording.clicks);
    }
    RC_ASSERT(lab.record() == run.record());
    const Route shown = lab.scene().waiters[0].route;
    RC_ASSERT(shown == (lab.waiter().failed() ? Route() : run.waiters()[0].plan().route()));

    const Cell from = run.waiters()[0].cell();
    const StepRecord& next = run.step(recording.clicks);
    const auto entered = cells_entered(from, next.first_waiter());
    const bool changes_plan = next.first_waiter().activity && next.first_waiter().activity->crate &&
                              !next.first_waiter().activity->goes_on;
    if (next.changes.empty() && !changes_plan) {
      RC_ASSERT(std::ranges::equal(entered, shown.cells().first(entered.size())));
    }
  });
}

TEST(AnyMind, GivesTheSameBytesOnAnyNumberOfThreads) {
  test::check([] {
    const Experiment experiment{.scenario = test::any_recording_with_a_mind().scenario,
                                .runs = 3,
                                .rounds = 65,
                                .max_steps = 3};
    const auto output_of = [&](unsigned threads) {
      std::string text;
      run_experiment(
          experiment, thread_pool(threads), false,
          {[&](std::string_view rows) { text += rows; }, [](std::size_t, const Summary&) {},
           [](double) {}, [&](RowKey, const Warning& warning) { text += warning.text(); }});
      return text;
    };
    RC_ASSERT(output_of(1) == output_of(3));
  });
}

TEST(BuiltInMinds, NeverComeBackToACellInARoomThatStandsStill) {
  test::check([] {
    Scenario still = test::room(test::any_board().to_rows(), {"help_chance=0", "spill_chance=0"});
    still.settings.mind = built_in_mind(test::toss() ? "coper" : "clockwork");
    still.settings.expected_time = test::pick(1, 30);
    still.settings.push_time = test::pick(1, 5);
    std::vector<Cell> trail;
    for (const test::Step& step : test::play(still, 1, {.max_steps = 200})) {
      if (trail.empty() || trail.back() != step.position) {
        RC_ASSERT(std::ranges::find(trail, step.position) == trail.end());
        trail.push_back(step.position);
      }
    }
  });
}

TEST(BuiltInMinds, AStoicAndAHotheadCopeDifferentlyInRushHour) {
  const auto share_of_reframing = [](const std::string& personality) {
    Estimate shares;
    const MeasureList list(Rules{});
    const auto column = std::ranges::find(list.items(), "action_reframe", &Measure::name);
    const Scenario scenario =
        test::scenario("rush-hour", {"mind=coper", "personality=" + personality});
    for (std::uint64_t seed = 1; seed <= 300; ++seed) {
      waiter::Run run(scenario, {seed});
      const auto orders = play_round(run, list, [](const StepRecord&) { return true; });
      shares.add(
          orders->front().measures.at(static_cast<std::size_t>(column - list.items().begin())));
    }
    return shares;
  };
  const Estimate stoic = share_of_reframing("stoic");
  const Estimate hothead = share_of_reframing("hothead");
  EXPECT_GT(hothead.mean() - *hothead.margin(), stoic.mean() + *stoic.margin());
}

TEST(BuiltInMinds, TheCoperShowsAllItsActionsInTheStoreroom) {
  const auto lone_actions = std::ranges::count_if(
      action_table, [](const ActionFacts& facts) { return facts.toward == nullptr; });
  int complete = 0;
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    std::set<Action> seen;
    for (const test::Step& step : test::play(test::scenario("storeroom"), 5, {seed})) {
      if (step.activity) {
        seen.insert(step.activity->action);
      }
    }
    complete += static_cast<int>(std::ssize(seen) == lone_actions);
  }
  EXPECT_GE(complete, 24);
}

}  // namespace
}  // namespace waiter
