#include <array>
#include <set>

#include <gtest/gtest.h>

#include "sim/formats/scenario_file.hpp"
#include "sim/restaurant/mind/fields.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

using enum appraisal::Pair;

TEST(JoySequence, JoyRisesAtEveryStepAndEndsInPride) {
  const auto records = test::play(test::scenario("joy"));
  ASSERT_EQ(records.size(), 15U);
  EXPECT_EQ(records[0].face_name(), "neutral");
  for (int step = 0; step <= 14; ++step) {
    SCOPED_TRACE(step);
    const test::Step& record = records[static_cast<std::size_t>(step)];
    EXPECT_EQ(record.position, (step <= 7 ? Cell{7 - step, 0} : Cell{0, step - 7}));
    EXPECT_NEAR(record.pairs[joy_frustration], step / 63.0, 1e-9);
    EXPECT_EQ(record.pairs[relief_disappointment], 0);
    EXPECT_EQ(record.pairs[hope_despair], 0);
    EXPECT_NEAR(record.pairs[pride_embarrassment], step == 14 ? 0.222 : 0, 5e-4);
    EXPECT_EQ(record.delivered(), step == 14);
    if (step > 0) {
      EXPECT_EQ(record.face_name(), step == 14 ? "pride" : "joy");
    }
  }
}

TEST(FrustrationSequence, ShowsEachRow) {
  struct Row {
    std::size_t step;
    std::array<double, 4> pairs;
    std::string_view face;
  };
  const auto records = test::play(test::scenario("frustration"));
  ASSERT_EQ(records.size(), 30U);
  for (const Row& row : std::vector<Row>{{8, {0, 0, 0.127, 0}, "joy"},
                                         {9, {-0.667, 0, -0.143, 0}, "disappointment"},
                                         {10, {0, 0, -0.127, 0}, "frustration"},
                                         {12, {-1, 0.333, -0.667, 0}, "disappointment"},
                                         {13, {0, 0.278, -0.722, 0}, "hope"},
                                         {14, {0, 0.222, -0.778, 0}, "frustration"},
                                         {19, {0, -0.056, -1, 0}, "despair"},
                                         {23, {0.5, 0, -0.706, 0}, "relief"},
                                         {29, {0, 0, -0.611, -0.611}, "embarrassment"}}) {
    SCOPED_TRACE(row.step);
    for (std::size_t pair = 0; pair < row.pairs.size(); ++pair) {
      EXPECT_NEAR(records[row.step].pairs.items[pair], row.pairs[pair], 5e-4);
    }
    EXPECT_EQ(records[row.step].face_name(), row.face);
  }
}

TEST(FrustrationSequence, KnowsWhatTheDetourCosts) {
  const test::Step record = test::play(test::scenario("frustration"))[9];
  EXPECT_EQ(record.position, (Cell{1, 1}));
  EXPECT_NEAR(record.situation.estimated, 11.571429, 1e-6);
  EXPECT_DOUBLE_EQ(record.knowledge.progress(), 0.5);
  EXPECT_DOUBLE_EQ(record.customer.satisfaction, 0.4375);

  const appraisal::Pad pairs_alone =
      aggregate(emotions_of(record.pairs), appraisal::Aggregator::balanced);
  EXPECT_NEAR(pairs_alone.pleasure, -0.41, 5e-3);
  EXPECT_NEAR(pairs_alone.arousal, -0.03, 5e-3);
  EXPECT_NEAR(pairs_alone.dominance, -0.21, 5e-3);
}

TEST(BuiltInScenarios, TheBusyOnesShowAllEightEmotionsWithinFiveRounds) {
  for (const auto* name : {"dining-room", "rush-hour"}) {
    std::set<std::string_view> faces;
    for (const test::Step& record : test::play(test::scenario(name), 5)) {
      faces.insert(record.face_name());
    }
    faces.erase("neutral");
    EXPECT_EQ(faces.size(), 8U) << name;
  }
}

TEST(BuiltInScenarios, StartWithAnOpenWayAndDeliverWithNoChance) {
  for (const std::string_view name : built_in_scenario_names()) {
    const auto records =
        test::play_all(test::scenario(name, {"chance.add=0", "chance.remove=0", "help_chance=1",
                                             "spill_chance=0", "slip_chance=0"}));
    EXPECT_FALSE(records.front().first_waiter().blocked()) << name;
    EXPECT_TRUE(std::ranges::any_of(records.back().waiters, &WaiterRecord::delivered)) << name;
  }
}

}  // namespace
}  // namespace waiter
