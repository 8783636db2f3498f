// Each claim in a built-in scenario's description.

#include <algorithm>
#include <set>

#include <gmock/gmock.h>

#include "sim/formats/scenario_file.hpp"
#include "sim/restaurant/room/route.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

using std::ranges::all_of;
using std::ranges::any_of;
using std::ranges::count_if;
using std::ranges::none_of;

/// A description that changes needs its claims checked again.
Scenario described(std::string_view name, std::string_view description) {
  Scenario scenario = built_in_scenario(name);
  EXPECT_EQ(scenario.description, description);
  return scenario;
}

std::vector<Cell> cells_changed(const test::Records& steps, Operation operation) {
  std::vector<Cell> cells;
  for (const test::Step& step : steps) {
    for (const Change& change : step.changes) {
      if (change.edit.operation == operation) {
        cells.push_back(change.edit.cell);
      }
    }
  }
  return cells;
}

/// Whether there is a way from a start to a table, with this cell shut and no other block.
bool has_way_without(Board board, Cell shut) {
  for (int row = 0; row < board.floor.rows(); ++row) {
    for (int column = 0; column < board.floor.columns(); ++column) {
      board.apply({Operation::remove, {row, column}}, {});
    }
  }
  board.floor.set(shut, Tile::wall);
  return any_of(board.starts, [&](Cell start) {
    return any_of(board.tables,
                  [&](Cell table) { return find_route(board.floor, start, table).is_open(); });
  });
}

TEST(Descriptions, NoBuiltInScenarioIsLeftOutOfThisFile) {
  EXPECT_THAT(built_in_scenario_names(),
              testing::UnorderedElementsAre("joy", "frustration", "manual", "random", "rush-hour",
                                            "dining-room", "storeroom", "two-friends",
                                            "narrow-door", "full-house", "changing-luck",
                                            "wet-floor"));  // That is in learner_test.cpp.
}

TEST(Descriptions, ChangingLuck) {
  const Scenario scenario = described(
      "changing-luck",
      "A crate shuts the only door. For some rounds it is safe to push and no one helps, and for "
      "others it is risky and help may come. The waiter is not told which.");
  EXPECT_FALSE(has_way_without(scenario.board, scenario.events.at(0).change.edit.cell));
  std::set<std::string> with_spills;
  std::set<std::string> with_help;
  for (const StepRecord& step : test::play_all(scenario, 200)) {
    const WaiterRecord& waiter = step.first_waiter();
    if (waiter.outcome == Outcome::spilled) {
      with_spills.insert(step.regime);
    } else if (waiter.activity && waiter.activity->was_helped) {
      with_help.insert(step.regime);
    }
  }
  EXPECT_THAT(with_spills, testing::ElementsAre("risky"));
  EXPECT_THAT(with_help, testing::ElementsAre("risky"));
}

TEST(Descriptions, Joy) {
  const auto steps =
      test::play(described("joy", "Blocks come and go, but never in the waiter's way."));
  EXPECT_FALSE(cells_changed(steps, Operation::add).empty());
  EXPECT_FALSE(cells_changed(steps, Operation::remove).empty());
  EXPECT_EQ(steps.back().situation.elapsed, steps.front().situation.planned);
  EXPECT_TRUE(none_of(steps, [](auto& step) { return step.face_name() == "disappointment"; }));
}

TEST(Descriptions, Frustration) {
  const auto steps = test::play(
      described("frustration", "A detour, a table cut off, a long wait and a late delivery."));
  EXPECT_GT(steps[9].situation.planned, steps[8].situation.planned);
  EXPECT_FALSE(steps[9].blocked());
  EXPECT_TRUE(steps[12].situation.closed);
  EXPECT_GT(steps[22].knowledge.waited, 10);
  EXPECT_TRUE(steps.back().delivered());
  EXPECT_GT(steps.back().situation.elapsed, steps.back().situation.expected);
}

TEST(Descriptions, Manual) {
  const Scenario scenario = described("manual", "Nothing changes unless you click.");
  EXPECT_TRUE(all_of(test::play(scenario, 5), [](auto& step) { return step.changes.empty(); }));
  EXPECT_THAT(test::play(scenario, 1, {}, {test::add_at(1, {0, 0})})[1].changes,
              testing::SizeIs(1));
}

TEST(Descriptions, Random) {
  const Scenario scenario = described("random", "Blocks come and go by chance.");
  for (const Operation operation : {Operation::add, Operation::remove}) {
    EXPECT_NE(cells_changed(test::play(scenario, 1, {.seed = 1}), operation),
              cells_changed(test::play(scenario, 1, {.seed = 2}), operation));
  }
}

TEST(Descriptions, RushHour) {
  const auto steps = test::play(
      described("rush-hour",
                "A cluttered room and narrow aisles. Something changes on almost every step."),
      10);
  const auto quiet =
      count_if(steps, [](auto& step) { return step.changes.empty() && !step.just_started(); });
  EXPECT_LT(quiet, std::ssize(steps) / 10);
}

TEST(Descriptions, DiningRoom) {
  const Scenario scenario = described(
      "dining-room", "From the kitchen to the terrace, through doors that are not always open.");
  const auto steps = test::play(scenario);
  for (const Cell door : {Cell{5, 2}, Cell{4, 13}}) {
    EXPECT_EQ(scenario.board.floor.at({door.row, door.column - 1}), Tile::wall);
    EXPECT_EQ(scenario.board.floor.at({door.row, door.column + 1}), Tile::wall);
    EXPECT_THAT(cells_changed(steps, Operation::add), testing::Contains(door));
    EXPECT_THAT(cells_changed(steps, Operation::remove), testing::Contains(door));
  }
}

TEST(Descriptions, Storeroom) {
  const Scenario scenario =
      described("storeroom",
                "Heavy crates keep arriving in the only passage. A room for a waiter who copes.");
  const auto steps = test::play(scenario, 5);
  const auto shuts_passage = [&](Cell cell) { return !has_way_without(scenario.board, cell); };
  EXPECT_GE(count_if(cells_changed(steps, Operation::add), shuts_passage), 2 * 5);
  EXPECT_GT(scenario.settings.push_time, ScenarioSettings{}.push_time);
  EXPECT_TRUE(any_of(steps, [](auto& step) { return step.does(Action::push); }));
}

TEST(Descriptions, NarrowDoor) {
  const Scenario scenario =
      described("narrow-door", "Two rivals, and one door between the kitchen and the tables.");
  ASSERT_EQ(scenario.board.starts.size(), 2U);
  EXPECT_LT(scenario.profile_of(0).liking_for(Role::colleague(1)), 0);
  EXPECT_LT(scenario.profile_of(1).liking_for(Role::colleague(0)), 0);
  EXPECT_FALSE(has_way_without(scenario.board, {3, 4}));
  EXPECT_TRUE(has_way_without(scenario.board, {0, 0}));
}

TEST(Descriptions, TwoFriends) {
  const Scenario scenario = described(
      "two-friends",
      "Ada's first table is along the top corridor, where Bo cannot see. Block her way once she is "
      "round the corner, and see what Bo thinks of you when they have met.");
  const auto is_news_to_bo = [](const Impression& one) {
    return one.waiter == 1 && one.incident.kind == IncidentKinds::way_hindered &&
           subject_of(one.incident) == 0;
  };
  // She is round the corner from the third step.
  for (int step = 4; step <= 8; ++step) {
    SCOPED_TRACE(step);
    const auto steps = test::play_all(scenario, 2, {}, {test::add_at(step, {0, 6})});
    ASSERT_EQ(steps[static_cast<std::size_t>(step) - 1].waiters[0].position.row, 0);
    const auto learns = std::ranges::find_if(
        steps, [&](const StepRecord& one) { return any_of(one.impressions, is_news_to_bo); });
    ASSERT_NE(learns, steps.end());
    EXPECT_EQ(std::ranges::find_if(learns->impressions, is_news_to_bo)->teller, Role::colleague(0));
    EXPECT_EQ(learns[-1].waiters[1].feelings.toward(Role::user).liking, 0);
    EXPECT_LT(learns->waiters[1].feelings.toward(Role::user).liking, 0);
  }
}

TEST(Descriptions, FullHouse) {
  const Scenario scenario = described("full-house",
                                      "Four personalities who have only just met, and nine tables. "
                                      "Watch friendships and feuds form over the rounds.");
  EXPECT_EQ(scenario.board.tables.size(), 9U);
  const auto likings_in = [](const StepRecord& step) {
    std::multiset<float> likings;
    for (const WaiterRecord& record : step.waiters) {
      for (std::size_t other = 0; other < step.waiters.size(); ++other) {
        likings.insert(record.feelings.toward(Role::colleague(other)).liking);
      }
    }
    return likings;
  };
  const auto steps = test::play_all(scenario, 10);
  EXPECT_EQ(likings_in(steps.front()).count(0), 4U * 4U);
  EXPECT_LT(*likings_in(steps.back()).begin(), -0.4);
  EXPECT_GT(*likings_in(steps.back()).rbegin(), 0.4);
}

}  // namespace
}  // namespace waiter
