#include <gtest/gtest.h>

#include "tests/support/property.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

using enum appraisal::Emotion;
using test::add_at;
using test::play;
using test::remove_at;
using test::room;

appraisal::Emotions toward_user(const test::Step& record) {
  return record.feelings.toward(Role::user).emotions;
}

float liking(const test::Step& record) {
  return record.feelings.toward(Role::user).liking;
}

TEST(Feelings, ClosingTheWayAngersAndReopeningItHoweverLateBringsGratitude) {
  const auto records = play(room({"W....T"}), 1, {}, {add_at(2, {0, 3}), remove_at(900, {0, 3})});
  EXPECT_GE(toward_user(records[2])[anger], 0.2);
  EXPECT_EQ(toward_user(records[2])[gratitude], 0);
  EXPECT_GE(toward_user(records[900])[gratitude], 0.2);
  EXPECT_EQ(toward_user(records[900])[anger], 0);
}

TEST(Feelings, LengtheningTheWayAngersAndShorteningItBringsGratitude) {
  const auto records = play(room({"W.o....T", ".#####.#", "........"}), 1, {},
                            {remove_at(1, {0, 2}), add_at(2, {0, 3})});
  EXPECT_GT(toward_user(records[1])[gratitude], 0);
  EXPECT_EQ(toward_user(records[1])[anger], 0);
  EXPECT_GT(toward_user(records[2])[anger], 0);
}

TEST(Feelings, ClicksThatTogetherLeaveTheLengthAloneBringNeither) {
  const auto reroute = play(room({"W..", "..T"}), 1, {}, {add_at(1, {0, 1})});
  EXPECT_EQ(toward_user(reroute[1]), appraisal::Emotions{});

  const auto swap = play(room({"W..", "o.T"}), 1, {}, {add_at(1, {0, 1}), remove_at(1, {1, 0})});
  EXPECT_EQ(toward_user(swap[1]), appraisal::Emotions{});
  EXPECT_EQ(liking(swap[1]), 0);
}

TEST(Feelings, TheScriptIsNotBlamedOnAUserWhoClickedInTheSameStep) {
  const auto records = play(test::scenario("frustration"), 1, {}, {add_at(12, {7, 7})});
  EXPECT_TRUE(records[12].situation.closed);
  EXPECT_EQ(toward_user(records[12]), appraisal::Emotions{});
}

TEST(Feelings, TheUserIsJudgedByWhatTheClicksAloneDid) {
  test::check([] {
    const test::EveryStep history(test::any_recording());
    for (std::size_t i = 1; i <= history.last(); ++i) {
      const test::Step& before = history[i - 1];
      Board board = history.at(i - 1).board();
      for (const Change& change : history[i].changes) {
        if (change.by == Source::user) {
          board.apply(change.edit, {&before.position, 1});
        }
      }
      constexpr int closed = 1000;
      const int longer =
          find_route(board.floor, before.position, board.tables.front()).length().value_or(closed) -
          history.at(i - 1).waiters()[0].plan().route().length().value_or(closed);
      int verdict = 0;
      for (const RaisedEmotion& raised : history[i].first_waiter().raised) {
        if (raised.toward == Role::user) {
          verdict = raised.emotion == anger ? 1 : -1;
        }
      }
      RC_ASSERT(verdict == std::clamp(longer, -1, 1));
    }
  });
}

TEST(Feelings, LikingFollowsClicksAndOutlastsTheRoundAsEmotionsDoNot) {
  const auto records =
      play(room({"W...T"}), 2, {}, {add_at(1, {0, 2}), remove_at(2, {0, 2}), add_at(3, {0, 3})});
  EXPECT_LT(liking(records[1]), 0);
  EXPECT_GT(liking(records[2]), liking(records[1]));

  const test::Step& next_round = records[1001];
  ASSERT_EQ(next_round.moment, (Moment{2, 0}));
  EXPECT_EQ(liking(next_round), liking(records[3]));
  EXPECT_LT(liking(next_round), 0);
}

TEST(Feelings, EachRoundStartsFromRestWithAFreshCustomer) {
  const test::Step start =
      play(test::scenario("frustration", {"customer_friendliness=0.75"}), 2)[30];
  EXPECT_EQ(start.feelings.emotions, appraisal::Emotions{});
  EXPECT_EQ(start.customer.feelings.emotions, appraisal::Emotions{});
  EXPECT_EQ(start.customer.feelings.relation_to(Role::waiter), nullptr);
  EXPECT_EQ(start.feelings.toward(Role::customer), (RelationState{Role::customer, 0.5}));
  EXPECT_EQ(start.pad, appraisal::Pad{});
}

TEST(Feelings, EachStepBeginsWithASecondOfDecay) {
  const auto records =
      play(room({"W..T"}, {"decay_factor=0.5"}), 1, {.max_steps = 3}, {add_at(1, {0, 1})});
  EXPECT_FLOAT_EQ(toward_user(records[3])[anger], toward_user(records[1])[anger] / 4);
}

TEST(Feelings, JoyEndsWellForBoth) {
  const auto records = play(test::scenario("joy"));
  const WaiterRecord& end = records.back();
  EXPECT_GT(end.feelings.toward(Role::customer).emotions[happy_for], 0.1);
  EXPECT_GT(end.feelings.emotions[gratification], 0.1);
  EXPECT_GT(end.customer.feelings.toward(Role::waiter).emotions[gratitude], 0.1);
  EXPECT_GT(end.customer.feelings.emotions[joy], 0.1);
  for (std::size_t step = 1; step < records.size(); ++step) {
    EXPECT_GT(records[step].pad.pleasure, 0) << step;
  }
}

TEST(Feelings, FrustrationEndsBadlyForBoth) {
  const auto records = play(test::scenario("frustration"));
  const WaiterRecord& end = records.back();
  EXPECT_GT(end.feelings.toward(Role::customer).emotions[pity], 0.3);
  EXPECT_GT(end.feelings.emotions[remorse], 0.3);
  EXPECT_GT(end.customer.feelings.toward(Role::waiter).emotions[anger], 0.3);
  EXPECT_GT(end.customer.feelings.emotions[distress], 0.3);
  for (std::size_t step = 0; step < records.size(); ++step) {
    if (step == 9 || (step >= 12 && step <= 22) || step == 29) {
      EXPECT_LT(records[step].pad.pleasure, 0) << step;
    }
  }
}

TEST(Feelings, PadCountsANameInBothModelsOnce) {
  const test::Step end = play(test::scenario("joy")).back();
  appraisal::Emotions both = end.feelings.emotions;
  ASSERT_GT(both[joy], 0);
  both[joy] = both[pride] = 2.0F / 9;
  EXPECT_NEAR(end.pad.pleasure, aggregate(both, appraisal::Aggregator::balanced).pleasure, 1e-6);
}

TEST(Feelings, OnceOverdueNoGoalOfTimelinessRisesAndTheCustomerNeverLaughs) {
  test::check([] {
    Recording recording = test::any_recording();
    recording.scenario.settings.expected_time = test::pick(1, 20);
    const auto steps = play(recording.scenario, 3, recording.options, recording.clicks);
    for (const test::Step& step : steps) {
      if (step.situation.elapsed > step.situation.expected + 1e-6) {
        RC_ASSERT(step.feelings.likelihood(Goals::timely_delivery) == 0);
        RC_ASSERT(step.customer.feelings.likelihood(Goals::served_in_time) == 0);
        RC_ASSERT((!step.customer.face() || pad_point(*step.customer.face()).pleasure < 0));
      }
    }
  });
}

TEST(Feelings, TheCustomersFaceWeighsAllThatItFeels) {
  Feelings feelings;
  feelings.emotions[hope] = 0.3F;
  EXPECT_EQ(face_of_customer(feelings), hope);
  feelings.emotions[distress] = 0.25F;
  feelings.emotions[disappointment] = 0.2F;
  EXPECT_EQ(face_of_customer(feelings), distress);
}

TEST(Feelings, AnOverdueWaitGoesOnHurtingBoth) {
  const auto records = play(room({"W.o.T"}, {"personality=worrier"}));
  for (const std::size_t step : {100U, 900U}) {
    const test::Step& late = records[step];
    EXPECT_GT(late.customer.feelings.emotions[distress], 0.15);
    EXPECT_EQ(late.customer.face(), distress);
    EXPECT_LT(late.feelings.mood->pleasure, late.feelings.temperament->resting_mood.pleasure - 0.3);
  }
}

TEST(Feelings, UndoingYourOwnHarmBringsFullGratitudeButHalfTheLiking) {
  const auto amends = play(room({"W...T"}), 1, {}, {add_at(1, {0, 2}), remove_at(2, {0, 2})});
  const auto favour = play(room({"W.o.T"}), 1, {}, {remove_at(2, {0, 2})});
  EXPECT_EQ(toward_user(amends[2])[gratitude], toward_user(favour[2])[gratitude]);
  EXPECT_FLOAT_EQ(liking(favour[2]), 0.36F);
  // In full, the favour would add 0.36 * (1 - 0.36 + 0.36^2) to a liking of -0.36.
  EXPECT_FLOAT_EQ(liking(amends[2]), -0.221472F);

  const auto by_another_door =
      play(room({"W..", "o.T"}), 1, {}, {add_at(1, {0, 1}), remove_at(2, {1, 0})});
  EXPECT_FLOAT_EQ(liking(by_another_door[2]), -0.221472F);
}

TEST(Feelings, AFavourAfterAmendsCountsInFull) {
  Scenario scenario = room({"W.....T"});
  scenario.events = {{3, {{Operation::add, {0, 4}}}}};
  const auto records =
      play(scenario, 1, {}, {add_at(1, {0, 2}), remove_at(2, {0, 2}), remove_at(4, {0, 4})});
  EXPECT_NEAR(liking(records[4]), 0.36 - 0.221472 * (1 + 0.36 - 0.36 * 0.36), 1e-6);
}

}  // namespace
}  // namespace waiter
