// What must come about among waiters, each with a control in which the cause is absent.

#include "sim/restaurant/explain/explanation.hpp"
#include "sim/restaurant/explain/headline.hpp"
#include "sim/restaurant/explain/remark.hpp"
#include "sim/restaurant/room/sight.hpp"
#include "tests/support/property.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

using appraisal::Emotion;
using test::play_all;
using test::room;
using Steps = std::vector<StepRecord>;

float liking(const StepRecord& step, std::size_t waiter, Party other) {
  return step.waiters[waiter].feelings.toward(other).liking;
}

int count_of_action(const Steps& steps, std::size_t waiter, Action action) {
  return static_cast<int>(std::ranges::count_if(steps, [&](const StepRecord& step) {
    const auto& activity = step.waiters[waiter].activity;
    return activity && activity->action == action && !activity->goes_on;
  }));
}

TEST(Sight, WallsHideAndSoDoesDistance) {
  const Floor floor = Board::from_rows({"W.o.....T", ".#.......", "#........"}).floor;
  EXPECT_TRUE(is_in_sight(floor, {0, 0}, {0, 6}));
  EXPECT_FALSE(is_in_sight(floor, {0, 0}, {0, 7}));
  EXPECT_FALSE(is_in_sight(floor, {0, 1}, {2, 1}));
  EXPECT_TRUE(is_in_sight(floor, {1, 0}, {0, 1}));   // Past one corner.
  EXPECT_FALSE(is_in_sight(floor, {1, 0}, {2, 1}));  // Between two.
}

TEST(Sight, IsTheSameBothWays) {
  test::check([] {
    const Board board = test::any_restaurant();
    for (const Cell start : board.starts) {
      for (const Cell table : board.tables) {
        RC_ASSERT(is_in_sight(board.floor, start, table) == is_in_sight(board.floor, table, start));
      }
    }
  });
}

/// Ada's corridor is hidden from Bo's.
Scenario back_corridor(double bos_liking) {
  Scenario scenario = room({"W.........T", "#########.#", "W.........T"});
  scenario.set_profile(0, {.name = "Ada"});
  scenario.set_profile(1, {.name = "Bo", .likes = {{0, bos_liking}}});
  return scenario;
}

TEST(Gossip, AFriendComesToDislikeYouOnlyOnceTheyHaveMet) {
  const std::vector clicks{test::add_at(2, {0, 3})};
  Scenario scenario = back_corridor(0.8);
  const Steps steps = play_all(scenario, 2, {.max_steps = 12}, clicks);
  ASSERT_LT(liking(steps[2], 0, Role::user), 0);
  EXPECT_EQ(liking(steps[12], 1, Role::user), 0);

  // All meet between rounds. Bo believes 0.95 of 0.36, and takes 0.8 of that to heart.
  const WaiterRecord& bo = steps[13].waiters[1];
  EXPECT_NEAR(liking(steps[13], 1, Role::user), -0.36 * 0.95 * 0.8, 1e-6);
  EXPECT_EQ(explain(bo).face,
            "The face shows anger at you, because Ada told it that you blocked Ada's way.");
  EXPECT_EQ(headline(bo), "I hear that you blocked Ada's way.");

  EXPECT_EQ(liking(play_all(scenario, 2, {.max_steps = 12}).back(), 1, Role::user), 0);
  EXPECT_NEAR(
      liking(play_all(back_corridor(0), 2, {.max_steps = 12}, clicks).back(), 1, Role::user),
      -0.36 * 0.75 * 0.2, 1e-6);
  EXPECT_GT(
      liking(play_all(back_corridor(-0.8), 2, {.max_steps = 12}, clicks).back(), 1, Role::user), 0);
}

TEST(Gossip, PassesBetweenWaitersWhoStandSideBySideAndIsFeltOnce) {
  const Steps steps =
      play_all(test::scenario("two-friends", {"chance.add=0"}), 3, {}, {test::add_at(7, {0, 5})});
  const auto heard = std::ranges::find_if(
      steps, [](const StepRecord& step) { return liking(step, 1, Role::user) != 0; });
  ASSERT_NE(heard, steps.end());
  EXPECT_EQ(heard->moment.round, 1);
  EXPECT_EQ(manhattan(heard->waiters[0].position, heard->waiters[1].position), 1);
  EXPECT_LT(liking(*heard, 1, Role::user), -0.1);
  EXPECT_EQ(liking(steps.back(), 1, Role::user), liking(*heard, 1, Role::user));
}

TEST(Witnesses, OneWhoSeesItNeedsNoTelling) {
  Scenario scenario = back_corridor(0.8);
  scenario.board = Board::from_rows({"W...T", "#...#", "W...T"});
  const auto step_3 = [&] {
    return play_all(scenario, 1, {.max_steps = 3}, {test::add_at(3, {0, 3})})[3];
  };
  EXPECT_NEAR(liking(step_3(), 1, Role::user), -0.36 * 0.8, 1e-6);
  scenario.board = Board::from_rows({"W...T", ".####", "W...T"});
  EXPECT_EQ(liking(step_3(), 1, Role::user), 0);
}

TEST(Witnesses, ARivalsSpillBringsGloatingAndAFriendsPity) {
  const auto bo_feels = [](double liking, const char* spill_chance, const char* middle) {
    Scenario scenario = room({"W......T", middle, "W......T"}, {spill_chance});
    scenario.set_profile(0,
                         {.mind = test::coping(scenario, {"hurry if elapsed == 3"}).settings.mind});
    scenario.set_profile(1, {.likes = {{0, liking}}});
    const appraisal::Emotions felt =
        play_all(scenario)[3].waiters[1].feelings.toward(Role::colleague(0)).emotions;
    return std::pair(felt[Emotion::gloating], felt[Emotion::pity]);
  };
  EXPECT_EQ(bo_feels(-0.5, "spill_chance=1", "........"), std::pair(0.3F, 0.0F));
  EXPECT_EQ(bo_feels(0.5, "spill_chance=1", "........"), std::pair(0.0F, 0.3F));
  EXPECT_EQ(bo_feels(-0.5, "spill_chance=0", "........"), std::pair(0.0F, 0.0F));
  EXPECT_EQ(bo_feels(-0.5, "spill_chance=1", ".#######"), std::pair(0.0F, 0.0F));
}

TEST(Witnesses, ACustomerPitiesAnotherTablesWaiter) {
  const auto pity_with = [](const char* middle) {
    Scenario scenario = room({"W....T", middle, "W....T"}, {"spill_chance=1"});
    scenario.set_profile(0,
                         {.mind = test::coping(scenario, {"hurry if elapsed == 2"}).settings.mind});
    return play_all(scenario)[2].waiters[1].customer.feelings.emotions[Emotion::pity];
  };
  EXPECT_FLOAT_EQ(pity_with("......"), 0.6F * 0.2F);
  EXPECT_EQ(pity_with(".#####"), 0);
}

/// Two copers who meet head-on in each round. Only the first has a liking to begin with.
Steps rounds_in_a_corridor(double first_likes_second) {
  Scenario scenario = room({"#######T", "W......W", "T#######"},
                           {"mind=coper", "spill_chance=0", "expected_time=14", "learning_rate=0"});
  scenario.set_profile(0, {.likes = {{1, first_likes_second}}});
  return play_all(scenario, 12);
}

TEST(Reciprocity, RudenessIsReturnedAndAFeudForms) {
  const Steps feud = rounds_in_a_corridor(-0.3);
  EXPECT_GT(count_of_action(feud, 1, Action::barge), 0);
  EXPECT_LT(liking(feud.back(), 0, Role::colleague(1)), -0.75);
  EXPECT_LT(liking(feud.back(), 1, Role::colleague(0)), -0.75);

  const Steps control = rounds_in_a_corridor(0);
  EXPECT_EQ(count_of_action(control, 1, Action::barge), 0);
  EXPECT_EQ(liking(control.back(), 1, Role::colleague(0)), 0);
}

TEST(Reciprocity, CourtesyIsReturnedAndAFriendshipForms) {
  const Steps friendship = rounds_in_a_corridor(0.3);
  EXPECT_GT(count_of_action(friendship, 1, Action::give_way), 0);
  EXPECT_GT(liking(friendship.back(), 0, Role::colleague(1)), 0.6);
  EXPECT_GT(liking(friendship.back(), 1, Role::colleague(0)), 0.5);
  EXPECT_EQ(count_of_action(rounds_in_a_corridor(0), 1, Action::give_way), 0);
}

TEST(Reciprocity, HelpIsReturned) {
  Scenario scenario = room(
      {"W.....T", "###.###", "W.....T"},
      {"mind=coper", "spill_chance=0", "help_chance=0", "expected_time=40", "learning_rate=0"});
  scenario.events = {{1000, {{Operation::add, {1, 3}}}}};  // So that each round clears the floor.
  scenario.set_profile(0, {.likes = {{1, 0.5}}});
  const Click blocks_second = test::add_at(1, {2, 3}, 1);
  const Click blocks_first = test::add_at(1, {0, 3}, 2);

  const Steps steps = play_all(scenario, 2, {}, {blocks_second, blocks_first});
  EXPECT_EQ(count_of_action(steps, 0, Action::help), 1);
  EXPECT_EQ(count_of_action(steps, 1, Action::help), 1);
  EXPECT_EQ(count_of_action(play_all(scenario, 2, {}, {blocks_first}), 1, Action::help), 0);
}

TEST(Company, EachRuleIsAboutTheColleagueThatItsActionConcerns) {
  const Colleagues all{.held_up_by = 1, .in_the_way_of = 2, .asked_by = 3};
  EXPECT_EQ(other_for(Action::give_way, all), 2U);
  EXPECT_EQ(other_for(Action::help, all), 3U);
  EXPECT_EQ(other_for(Action::wait, all), 1U);
}

TEST(Remarks, AnAngryOneEndsOnceTheFaceIsHappy) {
  const Steps steps = play_all(room({"W.....T", "......."}, {"expected_time=30"}), 1, {},
                               {test::add_at(2, {0, 3})});
  EXPECT_EQ(remark_of(steps[2], 0).value().tone, Tone::angry);
  ASSERT_GT(steps[3].first_waiter().pairs[*steps[3].first_waiter().face.pair], 0);
  ASSERT_TRUE(steps[3].first_waiter().toward_user);
  EXPECT_FALSE(remark_of(steps[3], 0));
}

}  // namespace
}  // namespace waiter
