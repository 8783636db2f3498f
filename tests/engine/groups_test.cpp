#include <cmath>

#include "tests/engine/colony.hpp"

namespace test {
namespace {

using namespace appraisal;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

/// Ada and Ben are settlers, and Cy is a raider.
class Factions : public Colony {
 protected:
  Factions() {
    engine.join_group(ben, settlers);
    engine.join_group(ada, settlers);
    engine.join_group(cy, raiders);
    engine.set_group_liking(settlers, settlers, 0.5);
    engine.set_group_liking(settlers, raiders, -0.75);
  }

  void let_likings_fade() {
    Settings settings = engine.settings();
    settings.liking_half_life = 1h;
    engine.set_settings(settings);
  }

  GroupId settlers = engine.create_group("settlers");
  GroupId raiders = engine.create_group("raiders");
};

TEST_F(Factions, GroupsAreListedAndFoundByName) {
  engine.join_group(ada, raiders);
  engine.join_group(ada, raiders);
  engine.leave_group(cy, settlers);
  EXPECT_EQ(engine.create_group("raiders"), raiders);
  EXPECT_EQ(engine.group_name(raiders), "raiders");
  EXPECT_THAT(engine.groups(), ElementsAre(settlers, raiders));
  EXPECT_THAT(engine.groups(ada), ElementsAre(settlers, raiders));
  EXPECT_THAT(engine.members(settlers), ElementsAre(ada, ben));
  EXPECT_THAT(engine.members(raiders), ElementsAre(ada, cy));
  EXPECT_THAT(engine.group_relations(settlers), ElementsAre(settlers, raiders));
  EXPECT_EQ(engine.group_liking(raiders, settlers), std::nullopt);
}

TEST_F(Factions, AGroupsLikingStandsInOnlyWhereThereIsNoRelation) {
  engine.set_liking(ben, cy, 0.25);
  EXPECT_EQ(engine.effective_liking(ada, cy), -0.75);
  EXPECT_EQ(engine.effective_liking(ben, cy), 0.25);
  EXPECT_EQ(engine.effective_liking(cy, ada), std::nullopt);
  EXPECT_EQ(engine.effective_liking(ada, ada), std::nullopt);
  EXPECT_THAT(engine.relations(ada), IsEmpty());
  EXPECT_THAT(engine.liking_reasons(ada, cy),
              ElementsAre(LikingReason{LikingSource::groups, 0, 0, -0.75}));
}

TEST_F(Factions, OfSeveralLikingsTheWarmestAndTheColdestAreAdded) {
  for (const double liking : {0.125, 0.25, -0.5}) {
    const GroupId guild = engine.create_group(std::to_string(liking));
    engine.join_group(cy, guild);
    engine.set_group_liking(settlers, guild, liking);
  }
  EXPECT_EQ(engine.effective_liking(ada, cy), 0.25 - 0.75);
}

TEST_F(Factions, OneWhoKillsARaiderIsThankedAndFeelsNoRemorse) {
  befall(cy, death, ben, {ada});
  expect_feels(ben, {{Emotion::gloating, 0.75}});
  expect_feels(
      ada, {{Emotion::gloating, 0.75}, {Emotion::admiration, 0.75}, {Emotion::gratitude, 0.75}});
  EXPECT_GT(engine.liking(ada, ben), 0.5);
}

TEST_F(Factions, ItTakesADeeperHatredToWishAFellowDead) {
  engine.set_liking(ada, ben, -0.625);
  befall(ben, death, cy, {ada});
  EXPECT_EQ(felt(ada, Emotion::gloating), 0);
  EXPECT_LT(engine.liking(ada, cy), -0.75);

  engine.set_liking(ada, ben, -1);
  befall(ben, death, {}, {ada});
  EXPECT_EQ(felt(ada, Emotion::gloating), 1);
}

TEST_F(Factions, ARaidersOwnFriendStillBlamesTheKiller) {
  engine.set_liking(ada, cy, 1);
  befall(cy, death, ben, {ada});
  EXPECT_EQ(engine.target_of(ada, Emotion::anger), ben);
  EXPECT_EQ(felt(ada, Emotion::gratitude), 0);
}

TEST_F(Factions, AFellowsFateWeighsOnMoraleWithNoRelation) {
  befall(ben, death, {}, {ada, cy});
  EXPECT_EQ(engine.morale(ada), -0.25);
  EXPECT_THAT(engine.relations(ada), IsEmpty());
}

TEST_F(Factions, OneWhoMeansToSlightAFellowNeitherPitiesItNorLosesMorale) {
  befall(ben, insult, ada);
  expect_feels(ada, {{Emotion::remorse, 0.125}});
  EXPECT_THAT(engine.morale_reasons(ada), IsEmpty());
}

TEST_F(Factions, ASlightByAccidentAndAGraveHarmWeighOnTheirCause) {
  engine.happen({.subject = ben, .cause = ada, .kind = insult, .intent = 0});
  EXPECT_EQ(felt(ada, Emotion::pity), 0.125);
  EXPECT_EQ(engine.morale(ada), -0.0625);
  befall(ben, death, ada);
  EXPECT_EQ(engine.morale(ada), -0.0625 - 0.25);
}

TEST_F(Factions, ABeliefReachesAFellowOnlyAsAWitness) {
  const GoalId goal = give({.utility = 1, .kind = GoalKind::maintenance}, {ben});
  tell_all(goal, -1);
  expect_feels(ada, {});
  engine.appraise_witnessed({.effect = {goal, 1}}, {ada});
  expect_feels(ada, {{Emotion::happy_for, 0.5}});
}

TEST_F(Factions, ANewRelationStartsFromTheGroupsAndFadesBackToThem) {
  let_likings_fade();
  engine.add_liking(ada, cy, 0.5);
  engine.decay(1h);
  EXPECT_THAT(engine.liking_reasons(ada, cy),
              ElementsAre(LikingReason{LikingSource::groups, 0, 0, -0.75},
                          LikingReason{LikingSource::other, 0, 0, 0.25}));
}

TEST_F(Factions, PeaceAndWarReachThoseWhoHaveMet) {
  befall(ada, chat, cy);
  const float at_war = *engine.liking(ada, cy);
  engine.set_group_liking(settlers, raiders, 0.25);
  EXPECT_FLOAT_EQ(*engine.liking(ada, cy), at_war + 1);
  EXPECT_EQ(engine.liking_reasons(ada, cy).at(0), (LikingReason{LikingSource::groups, 0, 0, 0.25}));
  engine.set_group_liking(settlers, raiders, -0.75);
  EXPECT_FLOAT_EQ(*engine.liking(ada, cy), at_war);

  engine.leave_group(cy, raiders);
  engine.join_group(cy, settlers);
  EXPECT_FLOAT_EQ(*engine.liking(ada, cy), at_war + 1.25F);
}

TEST_F(Factions, YearsOfSmallTalkDoNotHideAChangeOfSides) {
  for (int count = 0; count < 200; ++count) {
    befall(ada, count % 3 == 0 ? insult : meal, ben);
  }
  const float as_a_fellow = *engine.liking(ada, ben);
  engine.leave_group(ben, settlers);
  EXPECT_NEAR(*engine.liking(ada, ben), as_a_fellow - 0.5, 1e-6);
}

TEST_F(Factions, PeaceLeavesAWidowHerGrudgeHoweverBitterTheWarWas) {
  engine.set_group_liking(settlers, raiders, -1);
  engine.set_liking(ada, ben, 1);
  befall(ben, death, cy, {ada});
  engine.set_group_liking(settlers, raiders, 0.25);
  EXPECT_EQ(engine.liking(ada, cy), -1);
}

TEST_F(Colony, GroupsMoveALikingThatAroseBeforeThemButNotOneThatWasSetEvenAfterASave) {
  start(game_settings());
  engine.happen({.subject = ada, .desirability = 0.25, .cause = ben});
  engine.set_liking(ada, cy, 0.25);
  std::istringstream save(bytes_of(engine));
  engine.load(save);

  const GroupId all = engine.create_group("all");
  for (const AgentId agent : {ada, ben, cy}) {
    engine.join_group(agent, all);
  }
  engine.set_group_liking(all, all, 0.5);
  EXPECT_EQ(engine.liking(ada, ben), 0.75);
  EXPECT_EQ(engine.liking(ada, cy), 0.25);

  engine.set_liking(ada, ben, 0.5);
  engine.set_group_liking(all, all, -1);
  EXPECT_EQ(engine.liking(ada, ben), 0.5);
}

TEST_F(Factions, ADestroyedGroupTakesItsLikingsWithIt) {
  engine.add_liking(ada, cy, 0.125);
  engine.destroy_group(raiders);
  EXPECT_EQ(engine.liking(ada, cy), 0.125);
  EXPECT_EQ(engine.effective_liking(ben, cy), std::nullopt);
  EXPECT_THAT(engine.groups(cy), IsEmpty());
  EXPECT_THAT(engine.group_relations(settlers), ElementsAre(settlers));
  EXPECT_GT(engine.create_group("raiders"), raiders);
}

TEST_F(Factions, TheRetiredStayMembersAndTheRemovedLeaveNothingToASuccessor) {
  engine.retire(ada);
  engine.remove_agent(ben);
  EXPECT_THAT(engine.members(settlers), ElementsAre(ada));
  EXPECT_EQ(engine.effective_liking(ada, cy), std::nullopt);
  EXPECT_THAT(engine.groups(engine.spawn_agent()), IsEmpty());
}

TEST_F(Factions, TakeRoomForEachMemberAndNoneForEachPair) {
  const auto growth_by_100 = [&] {
    const std::size_t before = bytes_of(engine).size();
    for (const AgentId agent : engine.spawn_agents(100)) {
      engine.join_group(agent, settlers);
    }
    return bytes_of(engine).size() - before;
  };
  const std::size_t first = growth_by_100();
  EXPECT_EQ(growth_by_100(), first);
}

TEST_F(Factions, ABadGroupIsRefusedAndChangesNothing) {
  const GroupId gone = engine.create_group("gone");
  engine.destroy_group(gone);
  engine.remove_agent(cy);
  expect_refusal("empty", [&] { engine.create_group(""); });
  expect_refusal("liking is 2", [&] { engine.set_group_liking(raiders, settlers, 2); });
  expect_refusal("liking is nan", [&] { engine.set_group_liking(raiders, settlers, NAN); });
  expect_refusal<StaleId>("destroyed", [&] { engine.set_group_liking(settlers, gone, 1); });
  expect_refusal<StaleId>("destroyed", [&] { engine.join_group(ada, gone); });
  expect_refusal<StaleId>("destroyed", [&] { engine.destroy_group(gone); });
  expect_refusal<StaleId>("removed", [&] { engine.join_group(cy, settlers); });
  expect_refusal<StaleId>("not from this engine", [&] { engine.leave_group(ada, GroupId{}); });
  engine.clear();
  expect_refusal<StaleId>("destroyed", [&] { engine.destroy_group(settlers); });
}

}  // namespace
}  // namespace test
