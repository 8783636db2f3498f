// What a grave wrong leaves, and what does or does not mend it.

#include <gmock/gmock.h>

#include "tests/engine/colony.hpp"

namespace test {
namespace {

using namespace appraisal;
using namespace std::chrono_literals;

TEST_F(Colony, AMurderCountsNoLessForAnEnemyWhoChangesSides) {
  const GroupId raiders = engine.create_group("raiders");
  const GroupId settlers = engine.create_group("settlers");
  engine.set_group_liking(settlers, settlers, 0.5);
  engine.set_group_liking(settlers, raiders, -1);
  engine.join_group(ada, settlers);
  engine.join_group(cy, raiders);
  engine.set_liking(ada, ben, 0.875);
  befall(ben, death, cy, {ada});
  engine.leave_group(cy, raiders);
  engine.join_group(cy, settlers);
  EXPECT_LT(engine.liking(ada, cy), -0.85);
}

TEST_F(Colony, NoSmallTalkMakesAFriendOfOneWhoMurderedAFellow) {
  engine.set_liking(ada, ben, 0.3);
  engine.set_liking(ada, cy, 0.3);
  befall(ben, death, cy, {ada});
  for (int count = 0; count < 50; ++count) {
    befall(ada, chat, cy);
  }
  EXPECT_LT(engine.liking(ada, cy), 0);
}

TEST_F(Colony, GiftsBuyOffNoMurderOfASonButSavingHerLifeTwiceDoes) {
  engine.set_liking(ada, ben, 0.9);
  befall(ben, death, cy, {ada});
  const auto repeat = [&](int times, double desirability) {
    while (times-- > 0) {
      engine.happen({.subject = ada, .desirability = desirability, .cause = cy});
    }
    return *engine.liking(ada, cy);
  };
  EXPECT_LT(repeat(20, 0.4), -0.8);
  EXPECT_LT(repeat(2, 0.6), 0);
  EXPECT_GT(repeat(2, 0.9), 0.5);
}

TEST_F(Colony, AFriendWhoRescuesAFoeIsStillAFriend) {
  engine.set_liking(ada, ben, -1);
  engine.set_liking(ada, cy, 0.9);
  engine.happen({.subject = ben, .desirability = 1, .cause = cy, .kind = meal}, {ada});
  EXPECT_NEAR(*engine.liking(ada, cy), -0.3 + 0.9 * 0.94, 1e-6);
}

/// Ada loves Ben, whom Cy is about to kill.
class Mother : public Colony {
 protected:
  Mother() { engine.set_liking(ada, ben, 0.9); }

  /// Her liking for Cy afterwards.
  double after(int times, double desirability, std::uint32_t kind = meal) {
    while (times-- > 0) {
      engine.happen({.subject = ada, .desirability = desirability, .cause = cy, .kind = kind});
    }
    return *engine.liking(ada, cy);
  }
};

TEST_F(Mother, AConfirmationBringsBackNoGrudgeThatWasMended) {
  const Event killing = befall(ben, death, cy);
  engine.tell(ada, killing, {.credibility = 0.99});
  after(6, 1, 0);
  engine.tell(ada, killing);
  after(10, -0.25, insult);
  EXPECT_GT(after(50, 0.25), 0.8);
}

TEST_F(Mother, ATaleThatSheHardlyBelievesLeavesHardlyAGrudge) {
  engine.tell(ada, befall(ben, death, cy), {.credibility = 0.1});
  EXPECT_GT(after(50, 0.25), 0.8);
}

TEST_F(Mother, HavingFearedItSoftensNeitherHerGrudgeNorHerGrief) {
  engine.happen({.subject = ben, .expected = -1, .cause = cy, .kind = death}, {ada});
  EXPECT_NEAR(engine.morale(ada), -0.81, 1e-6);
  EXPECT_LT(after(50, 0.25), 0);
}

TEST_F(Mother, NoTriflesPushTheKillingOutOfHerReasons) {
  befall(ben, death, cy, {ada});
  after(20, -0.25, insult);
  const LikingReason first = engine.liking_reasons(ada, cy).at(0);
  EXPECT_EQ(first.kind, death);
  EXPECT_NEAR(first.value, -0.9, 1e-6);
}

TEST_F(Mother, NoTreatyMakesAFriendOfTheKiller) {
  befall(ben, death, cy, {ada});
  const GroupId all = engine.create_group("all");
  engine.set_group_liking(all, all, 1);
  engine.join_group(ada, all);
  engine.join_group(cy, all);
  EXPECT_LT(engine.liking(ada, cy), -0.8);
}

TEST_F(Colony, OneWhoExecutesAMurdererIsNotBlamedByThoseWhoSawTheMurder) {
  const AgentId executioner = engine.spawn_agent();
  for (const AgentId fellow : {ben, cy, executioner}) {
    engine.set_liking(ada, fellow, 0.4);
  }
  befall(ben, death, cy, {ada});
  befall(cy, death, executioner, {ada});
  EXPECT_GE(engine.liking(ada, executioner), 0.4F);
}

}  // namespace
}  // namespace test
