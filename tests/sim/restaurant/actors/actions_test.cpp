#include <gmock/gmock.h>

#include "sim/study/estimate.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

using enum appraisal::Pair;
using test::add_at;
using test::coping;
using test::play;
using test::remove_at;
using test::room;

/// The first letter of each step's action.
std::string initials(const test::Records& steps) {
  std::string letters;
  for (const test::Step& step : steps) {
    letters += step.activity ? name(step.activity->action).substr(0, 1) : "";
  }
  return letters;
}

TEST(Hurrying, TakesTwoCellsButDoesNotEnterTheEstimate) {
  const auto steps = play(coping(room({"W.#..", "#...T"}, {"spill_chance=0"}), {"hurry if 1"}));
  EXPECT_EQ(initials(steps), "hhh");
  EXPECT_EQ(steps[1].activity->passed, (Cell{0, 1}));
  EXPECT_DOUBLE_EQ(steps[1].situation.estimated, 3 * steps[1].knowledge.pace);
  EXPECT_EQ(steps[2].pairs[relief_disappointment], 0);
  EXPECT_EQ(steps[3].outcome, Outcome::delivered);
}

TEST(Hurrying, MaySpillEvenOnTheLastStep) {
  const auto steps = play(coping(room({"W.T"}, {"spill_chance=1"}), {"hurry if 1"}));
  EXPECT_EQ(steps[1].outcome, Outcome::spilled);
  EXPECT_FALSE(steps[1].delivered());
  EXPECT_EQ(steps[1].face_name(), "embarrassment");
}

TEST(Pushing, LastsUntilTheBlockIsGoneAndIsAReliefOnceTheWayOpens) {
  const auto steps = play(coping(room({"W.o.o.T"}, {"spill_chance=0", "push_time=2"}),
                                 {"push if elapsed == 1 or waited > 0"}));
  EXPECT_EQ(initials(steps), "pppppppggg");
  EXPECT_THAT(steps[3].changes,
              testing::ElementsAre(Change{{Operation::remove, {0, 2}}, Source::waiter}));
  EXPECT_EQ(steps[1].knowledge.remaining, 9);
  EXPECT_TRUE(steps[6].blocked());
  EXPECT_FALSE(steps[7].blocked());
  for (const test::Step& step : steps) {
    EXPECT_EQ(step.pairs[relief_disappointment], step.moment.step == 7 ? 0.25 : 0)
        << step.moment.step;
  }
}

TEST(Pushing, IsPossibleOnlyIfQuickerAndEndsWhenAnOpenWayIs) {
  const std::vector<std::string> rows{"WoT", ".#.", "..."};
  EXPECT_EQ(initials(play(coping(room(rows, {"push_time=4"}), {"push if 1"}))), "gggggg");
  EXPECT_EQ(initials(play(coping(room(rows, {"push_time=3", "spill_chance=0"}), {"push if 1"}))),
            "pppgg");

  const auto freed =
      play(coping(room({"WoT", ".o."}, {"push_time=9", "spill_chance=0"}), {"push if 1"}), 1, {},
           {remove_at(3, {1, 1})});
  EXPECT_EQ(initials(freed), "ppgggg");
  EXPECT_DOUBLE_EQ(freed[3].pairs[relief_disappointment], 5.0 / 9);
}

TEST(Pushing, ABlockBehindTheFirstIsBadNews) {
  const auto steps =
      play(coping(room({"Wo.T"}, {"spill_chance=0"}), {"push if 1"}), 1, {}, {add_at(2, {0, 2})});
  EXPECT_DOUBLE_EQ(steps[2].pairs[relief_disappointment], -4.0 / 6);
  EXPECT_EQ(steps[4].changes.at(0).edit.cell, (Cell{0, 1}));
}

TEST(Asking, BringsGratitudeForHelpAndElseDisappointment) {
  using enum appraisal::Emotion;
  const auto ask = [](const char* chance, const std::vector<Click>& clicks = {}) {
    return play(coping(room({"W.o.T"}, {chance}), {"ask if 1"}), 1, {.max_steps = 12}, clicks);
  };
  const auto helped = ask("help_chance=1");
  EXPECT_THAT(helped[2].changes,
              testing::ElementsAre(Change{{Operation::remove, {0, 2}}, Source::staff}));
  EXPECT_GT(helped[2].feelings.toward(Role::staff).emotions[gratitude], 0.2);

  const auto ignored = ask("help_chance=0");
  EXPECT_EQ(initials(ignored), "agggggggggag");
  EXPECT_EQ(ignored[5].asked_about, (Cell{0, 2}));
  EXPECT_EQ(ignored[5].feelings.emotions[disappointment], 0);
  EXPECT_GT(ignored[6].feelings.emotions[disappointment], 0.2);

  const auto by_user = ask("help_chance=0", {remove_at(3, {0, 2})});
  EXPECT_FLOAT_EQ(by_user[3].feelings.toward(Role::user).emotions[gratitude], 0.36F);
  EXPECT_EQ(by_user[3].asked_about, std::nullopt);
}

TEST(Asking, NeedsABlockInTheWay) {
  EXPECT_EQ(initials(play(coping(room({"W..", ".oT"}), {"ask if 1"}))), "ggg");
  EXPECT_EQ(play(coping(room({"WoT", "..."}), {"ask if 1"}))[1].asked_about, (Cell{0, 1}));
}

TEST(Reframing, WorksTwiceAnOrderAndOnlyForThatOne) {
  const auto steps =
      play(coping(room({"W...T"}, {"expected_time=16", "learning_rate=0"}), {"reframe if 1"}), 2);
  EXPECT_EQ(initials(steps), "rrggrrgg");
  EXPECT_EQ(steps[4].situation.expected, 25);
  EXPECT_EQ(steps[5].situation.expected, 16);
}

TEST(Failure, IsTheWorstForBothAndTeachesNoPace) {
  using enum appraisal::Emotion;
  const auto gave_up = play(coping(room({"W..T"}, {"personality=stoic"}), {"give_up if 1"}), 2);
  EXPECT_EQ(gave_up[1].outcome, Outcome::gave_up);
  EXPECT_EQ(gave_up[1].pairs[pride_embarrassment], -1);
  EXPECT_FLOAT_EQ(gave_up[1].customer.feelings.toward(Role::waiter).emotions[anger], 0.8F);
  EXPECT_EQ(gave_up[2].knowledge.pace, gave_up[0].knowledge.pace);

  const auto left =
      play(coping(room({"WoT"}, {"expected_time=4", "customer_patience=2"}), {"reframe if 1"}));
  EXPECT_EQ(left.back().moment.step, 9);
  EXPECT_EQ(left.back().outcome, Outcome::walked_out);
  EXPECT_EQ(left.back().customer.face(), anger);
}

/// How much the rule adds to the customer's satisfaction, by the same 300 seeds.
Estimate gain(const Scenario& scenario, const std::string& rule,
              std::vector<std::string> others = {}) {
  const Scenario without = coping(scenario, others);
  others.insert(others.begin(), rule);
  const Scenario with = coping(scenario, others);
  Estimate gains;
  for (std::uint64_t seed = 1; seed <= 300; ++seed) {
    const auto satisfaction = [&](const Scenario& tried) {
      const test::Step last = play(tried, 1, {seed, 60}).back();
      return last.delivered() ? last.customer.satisfaction : 0;
    };
    gains.add(satisfaction(with) - satisfaction(without));
  }
  return gains;
}

MATCHER(helps, "") {
  return arg.mean() > *arg.margin();
}

MATCHER(hurts, "") {
  return arg.mean() < -*arg.margin();
}

const std::vector<std::string> long_way_round{"WoT", ".#.", ".#.", ".#.", ".#.", ".#.", "..."};
const std::vector<std::string> short_way_round{"WoT", "..."};

TEST(NoActionIsFree, Waiting) {
  const std::string rule = "wait if detour > 0 and waited < 4";
  EXPECT_THAT(gain(room(long_way_round, {"chance.remove=0.5"}), rule), helps());
  EXPECT_THAT(gain(room(long_way_round), rule), hurts());
}

TEST(NoActionIsFree, Hurrying) {
  EXPECT_THAT(gain(room({"W...T"}, {"expected_time=3"}), "hurry if 1"), helps());
  EXPECT_THAT(gain(room({"W" + std::string(58, '.') + "T"}), "hurry if 1"), hurts());
}

TEST(NoActionIsFree, Pushing) {
  EXPECT_THAT(gain(room({"W.o.T"}), "push if 1"), helps());
  EXPECT_THAT(gain(room({"WoT", ".#.", ".#.", "..."}, {"spill_chance=0.2"}), "push if 1"), hurts());
}

TEST(NoActionIsFree, Asking) {
  EXPECT_THAT(gain(room({"W.o.T"}), "ask if 1"), helps());
  EXPECT_THAT(gain(room(short_way_round), "ask if 1"), hurts());
}

// It puts off a push: for good if the block is about to go, and else for ill.
TEST(NoActionIsFree, Reframing) {
  Scenario passing = room({"W.o.........T"}, {"blocked_guess=1", "spill_chance=0.2"});
  const std::string push = "push if frustration > 0.1";
  EXPECT_THAT(gain(passing, "reframe if blocked", {push}), hurts());
  passing.events = {{8, {{Operation::remove, {0, 2}}}}};
  EXPECT_THAT(gain(passing, "reframe if blocked", {push}), helps());
}

TEST(Policy, ChoosesAmongThePossibleActionsInThePlaceOfTheMind) {
  waiter::Run run(coping(room({"W....T"}), {"wait if 1"}), {});
  std::vector<Action> possible;
  run.set_policy(0, [&](WaiterRecord&, const Turn& turn) {
    possible = turn.possible_actions();
    return Choice{Action::hurry};
  });
  EXPECT_EQ(run.step().first_waiter().position, (Cell{0, 2}));
  EXPECT_THAT(possible, testing::IsSupersetOf({Action::go, Action::wait, Action::hurry}));
  EXPECT_THAT(possible, testing::Not(testing::Contains(Action::push)));

  run.set_policy(0, [](WaiterRecord&, const Turn&) { return Choice{Action::push}; });
  EXPECT_THROW(run.step(), std::invalid_argument);
}

TEST(Actions, EachHasItsRowInTheOrderOfTheEnum) {
  for (std::size_t row = 0; row < action_table.size(); ++row) {
    EXPECT_EQ(action_table[row].action, static_cast<Action>(row));
  }
}

}  // namespace
}  // namespace waiter
