// The built-in learner, and each claim of Wet floor's description.

#include <algorithm>

#include <gmock/gmock.h>

#include "sim/formats/scenario_file.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

using appraisal::Emotion;

struct Round {
  bool went_round = false;
  bool spilled = false;
  bool looked_afraid = false;
  float fear = 0;  ///< At its height.
};

/// From round 1, at position 1.
std::vector<Round> rounds_of(const Scenario& scenario, std::uint64_t seed) {
  std::vector<Round> rounds(17);
  for (const test::Step& step : test::play(scenario, 16, {seed})) {
    Round& round = rounds.at(static_cast<std::size_t>(step.moment.round));
    round.went_round = round.went_round || step.position.row == 0;
    round.spilled = step.outcome == Outcome::spilled;
    round.looked_afraid = round.looked_afraid || step.shown.emotion == Emotion::fear;
    round.fear = std::max(round.fear, step.feelings.emotions[Emotion::fear]);
  }
  return rounds;
}

TEST(Learner, LearnsFearKeepsItByAvoidanceAndLosesItWhenForcedThrough) {
  const Scenario scenario = built_in_scenario("wet-floor");
  EXPECT_EQ(
      scenario.description,
      "The waiter cannot see the puddle. It dries in round 6, but fear keeps the waiter away, "
      "until a crate shuts the way round in rounds 9 to 14.");
  const auto shows_it_all = [&](std::uint64_t seed) {
    const std::vector<Round> r = rounds_of(scenario, seed);
    EXPECT_TRUE(std::ranges::none_of(std::span(r).subspan(6), &Round::spilled));
    EXPECT_TRUE(std::ranges::none_of(std::span(r).subspan(9, 6), &Round::went_round));
    return r[1].fear == 0 && r[6].went_round && r[7].went_round && r[8].went_round &&
           r[9].looked_afraid && r[9].fear > 0.5 && r[14].fear < r[9].fear / 2 && !r[15].went_round;
  };
  EXPECT_TRUE(shows_it_all(1));
  int count = 0;
  for (std::uint64_t seed = 1; seed <= 100; ++seed) {
    count += shows_it_all(seed) ? 1 : 0;
  }
  RecordProperty("seeds", count);
  EXPECT_GE(count, 85);
}

TEST(Learner, ThatIsNeverForcedThroughAvoidsADryFloorForGood) {
  Scenario scenario = built_in_scenario("wet-floor");
  std::erase_if(scenario.events, [](const ScriptedChange& event) {
    return event.change.edit.operation == Operation::add;
  });
  EXPECT_TRUE(rounds_of(scenario, 1).back().went_round);
}

TEST(Learner, FeelsNoErrorAtAStepThatGoesAsForeseenAndLessJoyAtEachDelivery) {
  float last_joy = 1;
  for (const test::Step& step : test::play(test::room({"W....T"}, {"mind=learner"}), 5)) {
    const float joy = step.feelings.emotions[Emotion::joy];
    EXPECT_EQ(step.feelings.emotions[Emotion::distress], 0);
    if (step.delivered()) {
      EXPECT_GT(joy, 0);
      EXPECT_LT(joy, last_joy);
      last_joy = joy;
    } else {
      EXPECT_EQ(joy, 0);
    }
  }
}

TEST(Learner, IsNotGladWhileAThreatLastsNorBlankWhenItComesTrue) {
  const auto doomed = test::play(test::room({"W...~..T"}, {"mind=learner", "slip_chance=1"}), 30);
  const auto cut_off = test::play(test::room({"WoT"}, {"mind=learner"}), 1, {.max_steps = 9});
  for (const auto& steps : {doomed, cut_off}) {
    for (const test::Step& step : std::span(steps).last(5)) {
      EXPECT_EQ(step.feelings.emotions[Emotion::joy], 0);
    }
  }
  EXPECT_EQ(doomed.back().shown.emotion, Emotion::fear_confirmed);
}

}  // namespace
}  // namespace waiter
