#include <cmath>
#include <map>

#include <gmock/gmock.h>

#include "sim/restaurant/room/random_stream.hpp"
#include "sim/restaurant/run/run.hpp"
#include "sim/session/history.hpp"
#include "tests/support/property.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

using enum appraisal::Pair;
using test::add_at;
using test::play;
using test::room;

test::Records round_starts(test::Records records) {
  std::erase_if(records, [](const test::Step& record) { return record.moment.step != 0; });
  return records;
}

TEST(Runs, EveryValueIsFiniteAndInRange) {
  test::check([] {
    const test::EveryStep history(test::any_recording());
    for (std::size_t i = 0; i <= history.last(); ++i) {
      const test::Step& record = history[i];
      RC_ASSERT(test::is_in_range(record));
      RC_ASSERT((record.delivered() || history.at(i).board().floor.is_open(record.position)));
    }
  });
}

TEST(Runs, ASeedGivesTheSameRun) {
  test::check([] {
    const Recording r = test::any_recording();
    RC_ASSERT(play(r.scenario, 3, r.options, r.clicks) == play(r.scenario, 3, r.options, r.clicks));
  });
  EXPECT_NE(play(test::scenario("random"), 1, {.seed = 1}),
            play(test::scenario("random"), 1, {.seed = 2}));
}

// A recording stores the seed, not the random numbers, so these must never change.
TEST(RandomStream, NeverChanges) {
  RandomStream stream(1, {2, 3}, Purpose::add_block);
  EXPECT_EQ(stream.below(1'000'000), 740353U);
  EXPECT_EQ(stream.below(1'000'000), 846475U);
  EXPECT_NE(RandomStream(1, {2, 3}, Purpose::add_block, 1).below(1'000'000), 740353U);
}

TEST(RandomStream, PicksEachFreeCellAboutEquallyOften) {
  std::map<int, int> counts;
  const Scenario scenario = room({"W.o.#.T", "......."}, {"chance.add=0.5"});
  for (const test::Step& record : play(scenario, 8000, {.max_steps = 1})) {
    for (const Change& change : record.changes) {
      ++counts[change.edit.cell.row * 7 + change.edit.cell.column];
    }
  }
  EXPECT_EQ(counts.size(), 10U);
  for (const auto& [cell, count] : counts) {
    EXPECT_NEAR(count, 400, 70) << cell;
  }
}

TEST(RandomStream, AClickChangesNoOtherRandomNumber) {
  const Scenario scenario = test::scenario("random", {"chance.remove=0"});
  const auto plain = play(scenario, 1, {.max_steps = 10});
  const auto clicked = play(scenario, 1, {.max_steps = 10}, {add_at(1, {7, 7})});
  for (std::size_t step = 2; step < plain.size(); ++step) {
    EXPECT_EQ(plain[step].changes, clicked[step].changes);
  }
}

TEST(Changes, ComeAsClicksThenScriptThenChance) {
  const Scenario scenario = test::parse_scenario(R"({
    "board": ["W.....T", "......."], "chance": {"add": 1},
    "events": [{"step": 1, "add": [1, 1]}, {"step": 1, "add": [1, 2], "by": "user"},
               {"step": 1, "add": [0, 0]}, {"step": 1, "add": [0, 6]}, {"step": 1, "remove": [1, 5]}]})");
  const auto changes = play(scenario, 1, {.max_steps = 1}, {add_at(1, {1, 3})})[1].changes;
  ASSERT_EQ(changes.size(), 4U);
  EXPECT_EQ(changes[0], (Change{{Operation::add, {1, 3}}, Source::user}));
  EXPECT_EQ(changes[1], (Change{{Operation::add, {1, 2}}, Source::user}));
  EXPECT_EQ(changes[2], (Change{{Operation::add, {1, 1}}, Source::script}));
  EXPECT_EQ(changes[3].by, Source::chance);
}

TEST(Rounds, AWaiterThatIsAlwaysEarlyGrowsUsedToIt) {
  const auto starts = round_starts(play(test::scenario("manual"), 3));
  EXPECT_DOUBLE_EQ(starts[0].situation.expected, 18);
  EXPECT_DOUBLE_EQ(starts[1].situation.expected, 17);
  EXPECT_DOUBLE_EQ(starts[2].situation.expected, 16.25);
  EXPECT_NE(starts[0].situation.friendliness, starts[1].situation.friendliness);
}

TEST(Rounds, OneThatIsCutOffTeachesNothing) {
  const auto records = play(test::scenario("manual"), 2, {.max_steps = 5});
  ASSERT_EQ(records.size(), 12U);
  EXPECT_EQ(records[5].outcome, Outcome::cut_off);
  EXPECT_DOUBLE_EQ(records[6].situation.expected, 18);
}

TEST(Rounds, AManualBoardStaysAsLeftButForTheStart) {
  const std::vector clicks{add_at(3, {0, 0}), add_at(3, {0, 1})};
  const History kept({room({"W...T", "....."}), {}, clicks, 5});
  EXPECT_THAT(kept.at(5).board().to_rows(), testing::ElementsAre("Wo..T", "....."));

  const History restored({room({"W...T", "....."}, {"chance.add=1e-9"}), {}, clicks, 5});
  EXPECT_THAT(restored.at(5).board().to_rows(), testing::ElementsAre("W...T", "....."));
}

TEST(HardCases, AWalledInWaiterKeepsOneGuessForAnyLengthOfTime) {
  waiter::Run run(room({"W..T"}), {.max_steps = 50'000});
  const std::vector clicks{add_at(1, {0, 1})};
  while (!run.step(clicks).ends_round) {
  }
  EXPECT_EQ(run.record().first_waiter().knowledge.remaining, 6);
  EXPECT_EQ(run.record().first_waiter().pairs, (appraisal::Pairs{{0, -1, -1, 0}}));
}

TEST(HardCases, ARoundCanStartCutOff) {
  const auto records = play(room({"W.o.T"}), 1, {}, {test::remove_at(3, {0, 2})});
  EXPECT_TRUE(records[0].blocked());
  EXPECT_EQ(records[0].knowledge.remaining, 8);
  EXPECT_EQ(records[1].pairs[relief_disappointment], 0);
  EXPECT_EQ(records[3].pairs[relief_disappointment], 0.5);
  EXPECT_TRUE(records[6].delivered());
}

TEST(HardCases, ChanceNeedsNoFreeCellAndNoBlock) {
  const auto records = play(room({"WT"}, {"chance.add=1", "chance.remove=1"}));
  ASSERT_EQ(records.size(), 2U);
  EXPECT_TRUE(records[1].changes.empty());
  EXPECT_NEAR(records[1].pairs[joy_frustration], 2.0 / 9, 1e-9);

  const auto filling = play(room({"W...", "...T"}, {"chance.add=1"}), 1, {.max_steps = 20});
  EXPECT_EQ(filling.back().outcome, Outcome::cut_off);
  EXPECT_TRUE(filling.back().changes.empty());
}

}  // namespace
}  // namespace waiter
