#include "tests/engine/village.hpp"
#include "tests/support/errors.hpp"

namespace test {
namespace {

using namespace appraisal;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(Village, ADestroyedGoalIsStaleAndLeavesItsNameFree) {
  const GoalId quest = give({.utility = 1}, {ada, ben});
  const GoalId other = give({.utility = 1}, {ada});
  engine.destroy_goal(quest);
  EXPECT_THAT(engine.goals(ada), ElementsAre(other));
  EXPECT_THAT([&] { tell_all(quest, 1); }, throws<StaleId>("stale"));
  EXPECT_GT(engine.create_goal({.name = "goal 0"}), other);
  EXPECT_FALSE(engine.contains_goal(quest));
  expect_feels(ada, {});
}

TEST_F(Village, SpawnedAgentsMayShareANameOrHaveNone) {
  const AgentId elder = engine.spawn_agent("John Smith");
  const AgentId younger = engine.spawn_agent("John Smith");
  const std::vector<AgentId> extras = engine.spawn_agents(2);
  EXPECT_THAT(engine.agents(), ElementsAre(ada, ben, cy, elder, younger, extras[0], extras[1]));
  EXPECT_EQ(engine.create_agent("John Smith"), elder);
  EXPECT_EQ(engine.find_agent(""), std::nullopt);

  engine.rename(elder, "");
  EXPECT_EQ(engine.find_agent("John Smith"), younger);
  engine.rename(ada, "John Smith");
  EXPECT_EQ(engine.find_agent("John Smith"), ada);
  EXPECT_EQ(engine.find_agent("ada"), std::nullopt);
}

TEST_F(Village, UserDataOutlivesRetiringButNotRemoval) {
  engine.set_user_data(ben, 0xFFFF'FFFF'FFFF'FFFE);
  engine.retire(ben);
  EXPECT_EQ(engine.user_data(ben), 0xFFFF'FFFF'FFFF'FFFE);
  engine.remove_agent(ben);
  EXPECT_EQ(engine.user_data(engine.spawn_agent()), 0U);
}

TEST_F(Village, AfterClearEveryOldIdIsStale) {
  start(game_settings());
  const GoalId goal = give({.utility = 1}, {ada});
  const Event theft = engine.happen({.subject = ada, .desirability = -1});
  engine.clear();
  EXPECT_THAT(engine.agents(), IsEmpty());

  const AgentId successor = engine.create_agent("ada");
  const AgentId listener = engine.spawn_agent();
  give({.utility = 1}, {successor});
  EXPECT_THAT([&] { engine.calm(ada); }, throws<StaleId>("stale"));
  EXPECT_THAT([&] { tell_all(goal, 1); }, throws<StaleId>("stale"));
  EXPECT_FALSE(engine.tell(listener, theft));
  EXPECT_EQ(engine.settings().memory, 16);
}

TEST_F(Village, NewSettingsActFromThenOn) {
  start({.decay_factor = 0.5});
  engine.feel(ada, Emotion::joy, 1);
  engine.decay(1s);
  engine.set_settings({.decay = Decay::linear, .decay_factor = 0.125});
  engine.decay(1s);
  expect_feels(ada, {{Emotion::joy, 0.375}});
}

TEST_F(Village, ASmallerMemoryKeepsTheStrongest) {
  start({.memory = 3});
  for (const double desirability : {0.25, 1.0, 0.5}) {
    engine.happen({.subject = ada, .desirability = desirability});
  }
  engine.set_settings({.memory = 1});
  ASSERT_EQ(engine.memories(ada).size(), 1U);
  EXPECT_EQ(engine.memories(ada)[0].event.desirability, 1);
}

TEST_F(Village, ARedefinedGoalKeepsWhatIsEachOwnersOwn) {
  const GoalId goal = give({.utility = 1, .prior = 1, .likelihood_half_life = 1s}, {ada, ben});
  engine.set_utility(ben, goal, 0.25);
  engine.decay(1s);
  engine.redefine_goal(goal, {.name = "retuned", .utility = 0.5});
  engine.decay(1s);
  EXPECT_EQ(engine.utility(ada, goal), 0.5);
  EXPECT_EQ(engine.utility(ben, goal), 0.25);
  EXPECT_EQ(engine.likelihood(ada, goal), 0.75);
  EXPECT_EQ(engine.find_goal("retuned"), goal);
  EXPECT_EQ(engine.find_goal("goal 0"), std::nullopt);
}

TEST_F(Village, AFrightPassesAndGriefLasts) {
  start({.half_lives = {{Emotion::fear, 2s}, {Emotion::distress, 4s}, {Emotion::anger, 1s}}});
  engine.feel(ada, Emotion::fear, 1);
  engine.feel(ada, Emotion::distress, 1);
  engine.feel(ada, Emotion::joy, 1);
  engine.feel(ben, Emotion::anger, 1, ada);
  engine.decay(4s);
  expect_feels(ada, {{Emotion::fear, 0.25}, {Emotion::distress, 0.5}, {Emotion::joy, 0.4096}});
  EXPECT_FLOAT_EQ(engine.emotions_toward(ben, ada)[Emotion::anger], 0.0625);
}

TEST_F(Village, LikingsFadeUnlessPinned) {
  start({.liking_half_life = 10s});
  engine.set_liking(ada, ben, -1);
  engine.set_liking(ada, cy, 1);
  engine.decay(10s);
  engine.pin_relation(ada, cy);
  engine.decay(10s);
  EXPECT_EQ(engine.liking(ada, ben), -0.25);
  EXPECT_EQ(engine.liking(ada, cy), 0.5);
}

TEST_F(Village, TheCapForgetsTheFaintestThatIsNotPinned) {
  start({.max_relations = 2});
  const AgentId dot = engine.spawn_agent();
  const AgentId eve = engine.spawn_agent();
  engine.pin_relation(ada, ben);
  engine.feel(ada, Emotion::anger, 0.75, cy);
  engine.set_liking(ada, dot, -0.5);
  engine.set_liking(ada, eve, 0.125);
  EXPECT_THAT(engine.relations(ada), ElementsAre(ben, cy, eve));
  EXPECT_THAT(engine.onlookers(dot), IsEmpty());
  engine.unpin_relation(ada, ben);
  EXPECT_THAT(engine.relations(ada), ElementsAre(cy, eve));
}

TEST_F(Village, TheCapForgetsTheDeadBeforeTheFaintestOfTheLiving) {
  start({.relations = Relations::additive, .max_relations = 3});
  engine.set_liking(ada, ben, 0.125);
  engine.set_liking(ada, cy, 0.25);
  AgentId attacker{};
  for (int count = 0; count < 16; ++count) {
    attacker = engine.spawn_agent();
    engine.happen({.subject = ada, .desirability = -1, .cause = attacker});
    engine.retire(attacker);
  }
  EXPECT_THAT(engine.relations(ada), ElementsAre(ben, cy, attacker));
}

TEST_F(Village, SoothingMovesOneEmotionTowardItsBaselineAndLeavesTheRest) {
  engine.set_baseline(ada, Emotion::anger, 0.25);
  engine.feel(ada, Emotion::anger, 0.5, ben);
  engine.feel(ada, Emotion::pity, 0.5, ben);
  engine.soothe(ada, Emotion::anger, 0.5);
  expect_feels(ada, {{Emotion::anger, 0.5}, {Emotion::pity, 0.5}});
  EXPECT_EQ(engine.emotions_toward(ada, ben)[Emotion::anger], 0.25);
  engine.soothe(ada, Emotion::anger);
  expect_feels(ada, {{Emotion::anger, 0.25}, {Emotion::pity, 0.5}});
  EXPECT_EQ(engine.target_of(ada, Emotion::anger), std::nullopt);
  EXPECT_EQ(engine.target_of(ada, Emotion::pity), ben);

  EXPECT_THAT([&] { engine.soothe(ada, Emotion::pity, 2); },
              throws<std::invalid_argument>("soothe is 2"));
  EXPECT_THAT([&] { engine.soothe(ada, Emotion::despair); }, throws<std::invalid_argument>("OCC"));
}

TEST_F(Village, AnEventKeepsItsTimeThroughTellingAgesAndLevels) {
  constexpr Seconds ages = std::chrono::years(1000);
  start(game_settings());
  engine.decay(5s);
  const Event theft = engine.happen({.subject = ada, .desirability = -1, .time = 99s});
  engine.decay(ages);
  engine.tell(ben, theft);
  engine.decay(ben, 1s);
  EXPECT_EQ(engine.memories(ben).at(0).event.time, 5s);
  EXPECT_EQ(engine.memories(ben).at(0).age, 1s);
  engine.clear();
  EXPECT_EQ(engine.time(), ages + 5s);
}

}  // namespace
}  // namespace test
