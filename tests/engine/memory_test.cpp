// Memory, habituation and telling, worked by hand.

#include <set>

#include "tests/engine/village.hpp"
#include "tests/support/property.hpp"

namespace test {
namespace {

using namespace appraisal;
using namespace std::chrono_literals;
using enum Emotion;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<double> remembered(const Engine& engine, AgentId agent) {
  std::vector<double> desirabilities;
  for (const Memory& memory : engine.memories(agent)) {
    desirabilities.push_back(memory.event.desirability);
  }
  return desirabilities;
}

TEST_F(Village, AMemoryHoldsTheEventItsTellerAndItsStrongestEmotion) {
  start({.memory = 4});
  engine.set_liking(cy, ada, 1);
  const Event event = engine.happen({ada, 0.125, 0.875, ben, 3});
  engine.decay(10min);
  engine.tell(cy, event, {.teller = ben, .credibility = 0.5});
  engine.decay(cy, 20min);
  EXPECT_THAT(engine.memories(ada),
              ElementsAre(Memory{event, {}, disappointment, 0.75, 10min, 0.5}));
  EXPECT_THAT(engine.memories(cy), ElementsAre(Memory{event, ben, pity, 0.2F, 20min, 0.25}));
}

TEST_F(Village, TheWeakestMemoryGoesEvenIfItIsTheNewOne) {
  start({.memory = 2});
  for (const double desirability : {0.48, -0.32, 0.2}) {
    engine.happen({ada, desirability});
  }
  EXPECT_THAT(remembered(engine, ada), ElementsAre(0.48, -0.32));
  engine.decay(10min);
  engine.happen({ada, 0.2});
  EXPECT_THAT(remembered(engine, ada), ElementsAre(0.48, 0.2));
  engine.happen({ada, -0.2});
  EXPECT_THAT(remembered(engine, ada), ElementsAre(0.48, -0.2));
}

TEST_F(Village, AGraveMemoryOutranksOthersForADay) {
  start({.memory = 1});
  engine.happen({ada, -0.5});
  engine.decay(24h);
  engine.happen({ada, 0.4});
  EXPECT_THAT(remembered(engine, ada), ElementsAre(-0.5));
  engine.decay(1s);
  engine.happen({ada, 0.1});
  EXPECT_THAT(remembered(engine, ada), ElementsAre(0.1));
}

TEST_F(Village, AnEventIsOldNewsOnceSixtyFourLaterOnesLikeItAreKnown) {
  start({.memory = 1});
  const Event first = engine.happen({ada, -1});
  for (int count = 0; count < 63; ++count) {
    engine.happen({ada, -1}, {ben, cy});
  }
  engine.happen({ada, -1}, {cy});
  EXPECT_TRUE(engine.tell(ben, first));
  EXPECT_FALSE(engine.tell(cy, first));
}

TEST_F(Village, AStrongHabitOutlastsAnyNumberOfOtherThings) {
  start({.memory = 1, .habituation = 0.5});
  const auto habituation_to = [&](std::uint32_t kind) {
    records.clear();
    engine.happen({.subject = ada, .desirability = 1, .kind = kind}, {}, &records);
    return records.at(0).habituation;
  };
  habituation_to(1);
  habituation_to(1);
  for (std::uint32_t kind = 2; kind <= 100; ++kind) {
    habituation_to(kind);
  }
  EXPECT_EQ(habituation_to(1), 1.0 / 3);
  EXPECT_EQ(habituation_to(100), 0.5);
  EXPECT_EQ(habituation_to(2), 1);
}

TEST_F(Village, MemoriesKeepTheirAgeThroughYears) {
  start({.memory = 2, .memory_half_life = 2400h});
  engine.happen({ada, 1});
  for (int day = 0; day < 400; ++day) {
    engine.decay(24h);
  }
  EXPECT_EQ(engine.memories(ada).at(0).freshness, 0.0625);
}

TEST_F(Village, GiftsOfOneKindMeanLessEachTimeAndMoreAgainLater) {
  start({.relations = Relations::additive, .memory = 8});
  const auto joy_at = [&](std::uint32_t kind) {
    engine.calm(ada);
    engine.happen({.subject = ada, .desirability = 0.16, .cause = ben, .kind = kind});
    return felt(ada, joy);
  };
  EXPECT_FLOAT_EQ(joy_at(1), 0.16F);
  EXPECT_FLOAT_EQ(joy_at(1), 0.12F);
  EXPECT_FLOAT_EQ(*engine.liking(ada, ben), 0.28F);
  engine.decay(10min);
  EXPECT_FLOAT_EQ(joy_at(1), 0.12F);  // Two memories, each half fresh.
  EXPECT_FLOAT_EQ(joy_at(2), 0.16F);
  EXPECT_FLOAT_EQ(joy_at(0), 0.16F);
  EXPECT_FLOAT_EQ(joy_at(0), 0.16F);
}

TEST_F(Village, EachAgentHasItsOwnHabit) {
  start({.memory = 8, .habituation = 0.5, .stranger_liking = 1});
  engine.happen({.subject = ada, .desirability = 0.125, .kind = 1}, {ben});
  engine.happen({.subject = ada, .desirability = 0.125, .kind = 1}, {ben, cy}, &records);
  EXPECT_EQ(felt(ben, happy_for), 0.1875);
  EXPECT_EQ(felt(cy, happy_for), 0.125);
  EXPECT_EQ(records.front().habituation, 0.5);
}

TEST_F(Village, AListenerIsAWitnessAsFarAsItBelieves) {
  start({.relations = Relations::additive, .memory = 1});
  engine.set_liking(cy, ada, 0.5);
  const Event theft = engine.happen({.subject = ada, .desirability = -0.8, .cause = ben});
  EXPECT_TRUE(engine.tell(cy, theft, {.credibility = 0.5}));
  expect_feels(cy, {{pity, 0.2}, {distress, 0.1}, {anger, 0.2}});
  EXPECT_EQ(engine.liking(cy, ben), -0.2F);
}

TEST_F(Village, AnEventIsNoNewsToItsSubjectOrCauseEvenWithoutMemory) {
  const Event theft = engine.happen({.subject = ada, .desirability = -0.8, .cause = ben});
  EXPECT_FALSE(engine.tell(ada, theft, {}, &records));
  EXPECT_FALSE(engine.tell(ben, theft, {}, &records));
  EXPECT_THAT(records, IsEmpty());
}

TEST_F(Village, ARumourThatGoesRoundARingOfFriendsIsFeltOnceByEach) {
  start(game_settings());
  std::vector<AgentId> ring;
  for (int i = 0; i < 6; ++i) {
    ring.push_back(engine.create_agent("friend " + std::to_string(i)));
    engine.set_liking(ring.back(), ada, 0.5);
  }
  engine.happen({.subject = ada, .desirability = -0.5, .cause = ben}, {ring[0]});
  for (std::size_t turn = 0; turn < 3 * ring.size(); ++turn) {
    const AgentId teller = ring[turn % ring.size()];
    engine.tell(ring[(turn + 1) % ring.size()], engine.memories(teller).at(0).event, {teller});
  }
  for (const AgentId agent : ring) {
    EXPECT_EQ(felt(agent, anger), 0.25);
    EXPECT_EQ(engine.liking(agent, ben), -0.25);
  }
}

TEST_F(Village, AnAgentKnowsAtWhomItIsAngryAndWhy) {
  start(game_settings());
  EXPECT_EQ(engine.target_of(ada, anger), std::nullopt);
  engine.happen({.subject = ada, .desirability = -0.25, .cause = ben});
  const Event worse = engine.happen({.subject = ada, .desirability = -0.5, .cause = cy});
  EXPECT_EQ(engine.target_of(ada, anger), cy);
  EXPECT_EQ(engine.memories(ada).front().event, worse);
  EXPECT_EQ(engine.target_of(ada, gratitude), std::nullopt);
  EXPECT_EQ(engine.target_of(ada, distress), std::nullopt);

  engine.feel(ada, anger, 0.25, ben);
  EXPECT_EQ(engine.target_of(ada, anger), ben);
}

TEST_F(Village, TheRemovedDropOutOfMemoriesAndOfEventsThatWereKept) {
  start({.memory = 1});
  const Event theft = engine.happen({.subject = ada, .desirability = -1, .cause = ben}, {cy});
  engine.remove_agent(ben);
  const AgentId late = engine.create_agent("late");
  EXPECT_TRUE(engine.tell(late, theft));
  EXPECT_EQ(felt(late, anger), 0);
  EXPECT_EQ(engine.memories(cy).at(0).event.cause, std::nullopt);

  engine.remove_agent(ada);
  EXPECT_THAT(engine.memories(cy), IsEmpty());
  EXPECT_FALSE(engine.tell(cy, theft));
  engine.happen({cy, 0.01});
  EXPECT_THAT(remembered(engine, cy), ElementsAre(0.01));
}

TEST(OldNews, IsWhatIsOlderThanTheLatest64HoweverTheyCame) {
  check([] {
    Engine engine({.memory = 1});
    const AgentId subject = engine.spawn_agent();
    const AgentId listener = engine.spawn_agent();
    std::vector<Event> events;
    std::set<EventId> latest;
    for (int count = 0; count < 200; ++count) {
      events.push_back(engine.happen({.subject = subject}));
      const Event& told = events[static_cast<std::size_t>(pick(std::max(0, count - 120), count))];
      const bool is_old = latest.size() == 64 && told.id < *latest.begin();
      const bool is_news = !is_old && latest.insert(told.id).second;
      RC_ASSERT(engine.tell(listener, told) == is_news);
      if (latest.size() > 64) {
        latest.erase(latest.begin());
      }
    }
  });
}

}  // namespace
}  // namespace test
