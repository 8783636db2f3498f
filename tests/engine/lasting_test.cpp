// What goes on for days: memories, habits and grudges.

#include "tests/engine/colony.hpp"

namespace test {
namespace {

using namespace appraisal;
using namespace std::chrono_literals;

/// Ada has seen Cy kill her husband, Ben.
class Widow : public Colony {
 protected:
  Widow() {
    engine.set_liking(ada, ben, 0.875);
    befall(ben, death, cy, {ada});
  }

  void chat_for(int hours) {
    for (int count = 0; count < 2 * hours; ++count) {
      engine.decay(30min);
      befall(ada, meal, cy);
    }
  }

  std::optional<Memory> memory_of_it() const {
    return engine.strongest_memory(ada, {.kind = death});
  }

  const double grudge = std::sqrt(0.875);  // Of her liking for the victim.
};

TEST_F(Widow, HerMemoryHalvesInTheTimeThatItsKindLastsAndOutranksTriflesForTenOfThose) {
  chat_for(100);
  EXPECT_EQ(engine.memories(ada).at(0).event.kind, death);
  EXPECT_EQ(memory_of_it().value().freshness, 0.5);
  std::istringstream save(bytes_of(engine));
  engine.load(save);
  chat_for(899);
  EXPECT_TRUE(memory_of_it());
  chat_for(2);
  EXPECT_FALSE(memory_of_it());
}

TEST_F(Widow, ARedefinedKindChangesHowLongSheRemembers) {
  engine.define_kind(death, {"death", -1, 5h});
  chat_for(49);
  EXPECT_TRUE(memory_of_it());
  chat_for(2);
  EXPECT_FALSE(memory_of_it());
}

TEST_F(Widow, NoNumberOfTriflesBuysOffTheKillingButGreatDeedsMakeAmends) {
  std::istringstream save(bytes_of(engine));
  engine.load(save);
  chat_for(200);
  EXPECT_NEAR(*engine.liking(ada, cy), 1 - 2 * grudge, 1e-6);

  engine.happen({.subject = ada, .desirability = 0.625, .cause = cy});
  EXPECT_LT(engine.liking(ada, cy), 0);
  chat_for(200);
  EXPECT_NEAR(*engine.liking(ada, cy), 1 - 2 * (grudge - 0.625 * 0.625 / 2), 1e-6);
}

TEST_F(Widow, HerGrudgeFadesIfLikingsDo) {
  Settings settings = engine.settings();
  settings.liking_half_life = 1000h;
  engine.set_settings(settings);
  chat_for(1000);
  EXPECT_NEAR(*engine.liking(ada, cy), 1 - grudge, 1e-3);
}

TEST_F(Colony, TriflesMendAnyNumberOfSlightsAndAnAccident) {
  for (int count = 0; count < 20; ++count) {
    befall(ada, insult, ben);
  }
  engine.happen({.subject = ada, .desirability = -1, .cause = ben, .kind = death, .intent = 0});
  ASSERT_LT(engine.liking(ada, ben), -0.8);
  for (int count = 0; count < 200; ++count) {
    befall(ada, meal, ben);
  }
  EXPECT_GT(engine.liking(ada, ben), 0.9);
}

TEST_F(Colony, TheDeathsOfStrangersLeaveRoomForTodaysInsult) {
  for (const AgentId stranger : engine.spawn_agents(16)) {
    befall(stranger, death, {}, {ada});
  }
  engine.decay(25h);
  befall(ada, insult, ben);
  EXPECT_EQ(engine.memories(ada).at(0).event.kind, insult);
  EXPECT_GT(engine.memories(ada).at(1).freshness, 0.5);
}

TEST_F(Colony, AHabitHalvesInTheTimeThatItsKindLasts) {
  befall(ada, insult, ben);
  befall(ada, insult, ben);
  engine.decay(10h);
  engine.happen({.subject = ada, .cause = ben, .kind = insult}, {}, &records);
  EXPECT_NEAR(records.at(0).habituation, 0.75, 1e-6);
}

}  // namespace
}  // namespace test
