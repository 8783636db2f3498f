// Kinds of event, the morale that they make, and its crossings.

#include <algorithm>
#include <cmath>

#include "tests/engine/colony.hpp"
#include "tests/engine/script.hpp"

namespace test {
namespace {

using namespace appraisal;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<MoraleCrossing> crossings(Engine& engine, std::size_t room_for = 10) {
  std::vector<MoraleCrossing> room(room_for);
  room.resize(engine.read_morale_crossings(room).size());
  return room;
}

TEST_F(Colony, AnEventTakesItsKindsDesirabilityUnlessItHasItsOwn) {
  EXPECT_EQ(befall(ada, meal).desirability, 0.125);
  expect_feels(ada, {{Emotion::joy, 0.125}});
  EXPECT_EQ(engine.happen({.subject = ben, .desirability = -0.5, .kind = meal}).desirability, -0.5);
  EXPECT_EQ(engine.morale(ben), -0.5);
}

TEST_F(Colony, KindsAreFoundByNumberAndNameAndOutliveALevel) {
  engine.define_kind(900, {.name = "meal"});
  engine.define_kind(70, {});
  engine.clear();
  EXPECT_THAT(engine.kinds(), ElementsAre(meal, insult, chat, death, 70, 900));
  EXPECT_EQ(engine.kind(meal), (EventKind{"meal", 0.125, 4h, 2}));
  EXPECT_EQ(engine.kind(5), std::nullopt);
  EXPECT_EQ(engine.find_kind("meal"), meal);
  engine.define_kind(meal, {.name = "feast"});
  EXPECT_EQ(engine.find_kind("meal"), 900U);
  EXPECT_EQ(engine.find_kind(""), std::nullopt);
}

TEST_F(Colony, AnEventWeighsInFullForAsLongAsItsKindLasts) {
  befall(ada, insult, ben);
  befall(ada, chat, ben);
  engine.happen({.subject = ada, .desirability = 1, .kind = 99});
  engine.decay(9h);
  engine.calm(ada);
  EXPECT_THAT(engine.morale_reasons(ada), ElementsAre(MoraleReason{insult, ada, 1, -0.25, 1h}));
  engine.decay(1h);
  EXPECT_EQ(engine.morale(ada), 0);
  EXPECT_THAT(engine.morale_reasons(ada), IsEmpty());
}

TEST_F(Colony, OnlyAsManyWeighAsAKindStacksAndTheLatestOfEquals) {
  for (int count = 0; count < 3; ++count) {
    engine.decay(1h);
    befall(ada, meal);
  }
  EXPECT_THAT(engine.morale_reasons(ada), ElementsAre(MoraleReason{meal, ada, 2, 0.25, 4h}));
  engine.decay(150min);
  EXPECT_EQ(engine.morale(ada), 0.25);
}

TEST_F(Colony, ALighterEventWeighsOnceAHeavierOneIsOver) {
  befall(ada, death);
  engine.decay(50h);
  engine.happen({.subject = ada, .desirability = -0.5, .kind = death});
  EXPECT_EQ(engine.morale(ada), -1);
  engine.decay(50h);
  EXPECT_EQ(engine.morale(ada), -0.5);
}

TEST_F(Colony, AnothersFateWeighsOnlyOnThoseWhoLikeThatOne) {
  const AgentId foe = engine.spawn_agent();
  engine.set_liking(ben, ada, 0.5);
  engine.set_liking(foe, ada, -1);
  befall(ada, death, {}, {ben, cy, foe});
  engine.retire(ada);
  EXPECT_THAT(engine.morale_reasons(ben), ElementsAre(MoraleReason{death, ada, 1, -0.25, 100h}));
  for (const AgentId agent : {ada, cy, foe}) {
    EXPECT_EQ(engine.morale(agent), 0);
  }
  engine.remove_agent(ada);
  EXPECT_THAT(engine.morale_reasons(ben), ElementsAre(MoraleReason{death, {}, 1, -0.25, 100h}));
}

TEST_F(Colony, NewsWeighsOnceAtItsBestTellingEvenWithoutMemory) {
  for (const Settings& settings : {Settings{}, game_settings()}) {
    found(settings);
    engine.set_liking(ben, ada, 1);
    const Event slight = befall(ada, insult);
    for (const double credibility : {0.25, 0.5, 0.5, 0.125}) {
      engine.tell(ben, slight, {.credibility = credibility});
    }
    EXPECT_THAT(engine.morale_reasons(ben), ElementsAre(MoraleReason{insult, ada, 1, -0.125, 10h}));
  }
}

TEST_F(Colony, ABetterTellingPutsOffTheEndByItsShareSoAFaintRumourCutsNoMourningShort) {
  engine.set_liking(ben, ada, 1);
  const Event loss = befall(ada, death);
  engine.tell(ben, loss, {.credibility = 0.0625});
  engine.decay(96h);
  engine.tell(ben, loss, {.credibility = 0.5});
  EXPECT_THAT(engine.morale_reasons(ben), ElementsAre(MoraleReason{death, ada, 1, -0.5, 88h}));

  engine.decay(88h);
  engine.tell(ben, loss, {.credibility = 0.625});
  EXPECT_EQ(engine.morale(ben), -0.125);
}

TEST_F(Colony, LateNewsWeighsLessUnlessItIsGraveAndOfOneWhoIsDear) {
  engine.set_liking(ben, ada, 1);
  engine.set_liking(cy, ada, 0.25);
  const Event slight = befall(ada, insult);
  engine.decay(20h);
  engine.tell(ben, slight);
  EXPECT_THAT(engine.morale_reasons(ben), ElementsAre(MoraleReason{insult, ada, 1, -0.0625, 10h}));

  const Event loss = befall(ada, death);
  engine.decay(800h);
  EXPECT_TRUE(engine.tell(ben, loss) && engine.tell(cy, loss));
  EXPECT_THAT(engine.morale_reasons(ben), ElementsAre(MoraleReason{death, ada, 1, -1, 100h}));
  EXPECT_THAT(engine.morale_reasons(cy), IsEmpty());
}

TEST(Morale, NoExpectationMakesAHarmCheerOrAGiftDepress) {
  for (const double desirability : {-1.0, -0.5, -0.125, 0.125, 0.5, 1.0}) {
    for (const double expected : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
      Engine engine;
      engine.define_kind(1, {.lasts = 1h});
      const AgentId agent = engine.spawn_agent();
      engine.happen(
          {.subject = agent, .desirability = desirability, .expected = expected, .kind = 1});
      EXPECT_GT(engine.morale(agent) * desirability, 0) << desirability << ", " << expected;
    }
  }
}

TEST_F(Colony, WhatBarelyTouchesAWitnessIsNoReasonForItsMorale) {
  engine.set_liking(ben, ada, 0.125);
  befall(ada, meal, {}, {ben});
  EXPECT_THAT(engine.morale_reasons(ben), IsEmpty());
  engine.happen({.subject = ben, .desirability = 0.001, .kind = meal});
  EXPECT_EQ(engine.morale(ben), 0.001F);
}

TEST_F(Colony, TriflesCureNoGrief) {
  engine.set_liking(ada, ben, 1);
  befall(ben, death, {}, {ada});
  for (std::uint32_t treat = 10; treat < 30; ++treat) {
    engine.define_kind(treat, {.desirability = 0.25, .lasts = 1h});
    befall(ada, treat);
    befall(cy, treat);
  }
  EXPECT_FLOAT_EQ(engine.morale(ada), -0.7F);
  EXPECT_EQ(engine.morale(cy), 1);
  EXPECT_NEAR(sum_of(engine.morale_reasons(cy)), 1, 1e-6);
}

TEST_F(Colony, ARedefinedKindChangesWhatStillWeighsAndRevivesNothing) {
  befall(ben, meal);
  engine.decay(5h);
  befall(ada, meal);
  befall(ada, meal);
  engine.define_kind(meal, {"meal", 0.5, 20h, 1});
  EXPECT_THAT(engine.morale_reasons(ada), ElementsAre(MoraleReason{meal, ada, 1, 0.125, 20h}));
  EXPECT_EQ(engine.morale(ben), 0);
  EXPECT_EQ(befall(cy, meal).desirability, 0.5);
}

TEST_F(Colony, MoraleFollowsAnAgentsOwnTimeAndACustomDecay) {
  found({.custom_decay = [](double distance, Seconds) { return distance; }});
  befall(ada, meal);
  befall(ben, meal);
  engine.decay(ada, 1h);
  engine.decay(3h);
  EXPECT_EQ(engine.morale(ada), 0);
  EXPECT_EQ(engine.morale(ben), 0.125);
  EXPECT_EQ(engine.time(), 3h);
}

TEST_F(Colony, MoraleTakesBoundedRoom) {
  found({});
  const auto size_after = [&](int meals) {
    for (int count = 0; count < meals; ++count) {
      engine.happen({.subject = ada, .desirability = 1.0 / (1 + count % 7), .kind = meal});
      engine.decay(1s);
    }
    return bytes_of(engine).size();
  };
  const std::size_t early = size_after(10);
  EXPECT_EQ(size_after(1000), early);
}

TEST(Morale, ItsReasonsAddUpToItTheGreatestFirst) {
  std::size_t most_reasons = 0;
  check([&] {
    Engine engine = any_engine();
    for (int count = 0; count < 30; ++count) {
      any_change(engine)(engine);
      const std::vector<AgentId> agents = engine.agents();
      std::vector<float> morales(agents.size());
      engine.read_morale(agents, morales);
      for (std::size_t i = 0; i < agents.size(); ++i) {
        const std::vector<MoraleReason> reasons = engine.morale_reasons(agents[i]);
        RC_ASSERT(morales[i] == engine.morale(agents[i]));
        RC_ASSERT(std::abs(sum_of(reasons) - morales[i]) < 1e-6);
        RC_ASSERT(std::ranges::is_sorted(reasons, {}, [](auto r) { return -std::abs(r.value); }));
        most_reasons = std::max(most_reasons, reasons.size());
      }
    }
  });
  EXPECT_GE(most_reasons, 2U);
}

TEST_F(Colony, ACrossingIsReportedOnceByAnEventOrByTime) {
  engine.set_morale_levels({-0.5, -0.125});
  engine.set_user_data(ada, 7);
  befall(ada, insult);
  befall(ben, meal);
  EXPECT_THAT(crossings(engine), ElementsAre(MoraleCrossing{ada, 7, -0.25, 1, 2}));
  befall(ada, insult);  // At a level is not below it.
  EXPECT_THAT(crossings(engine), IsEmpty());
  befall(ada, insult);
  EXPECT_THAT(crossings(engine), ElementsAre(MoraleCrossing{ada, 7, -0.75, 0, 1}));
  engine.decay(10h);
  EXPECT_THAT(crossings(engine), ElementsAre(MoraleCrossing{ada, 7, 0, 2, 0}));
}

TEST_F(Colony, NewLevelsHoldForThoseWhoAreAlreadyBeyondThem) {
  befall(ada, death);
  EXPECT_THAT(crossings(engine), IsEmpty());
  engine.set_morale_levels({-0.5});
  EXPECT_THAT(crossings(engine), ElementsAre(MoraleCrossing{ada, 0, -1, 0, 1}));
  engine.retire(ada);
  EXPECT_THAT(crossings(engine), IsEmpty());
}

TEST(Morale, AGameThatFollowsCrossingsKnowsEveryonesBand) {
  const std::vector levels{-0.4, -0.1, 0.2};
  check([&] {
    Engine engine;
    const std::vector<AgentId> crowd = engine.spawn_agents(150);
    engine.set_morale_levels(levels);
    engine.define_kind(1, any_kind_definition());
    std::map<AgentId, int> bands;
    for (const AgentId agent : crowd) {
      bands[agent] = 2;
    }
    const auto room = static_cast<std::size_t>(pick(1, 4));
    for (int frame = 0; frame < 10; ++frame) {
      for (int count = pick(0, 6); count > 0; --count) {
        const AgentId subject = crowd[10 * static_cast<std::size_t>(pick(0, 14))];
        engine.happen({.subject = subject, .desirability = eighths(-1, 1), .kind = 1});
      }
      pick(0, 7) == 0 ? engine.define_kind(1, any_kind_definition())
                      : engine.decay(Seconds(pick(0, 4)));
      for (auto some = crossings(engine, room); !some.empty(); some = crossings(engine, room)) {
        for (const MoraleCrossing& crossing : some) {
          RC_ASSERT(std::exchange(bands[crossing.agent], crossing.band) == crossing.previous_band);
        }
      }
      RC_ASSERT(std::ranges::all_of(crowd, [&](AgentId agent) {
        return bands[agent] ==
               std::ranges::upper_bound(levels, engine.morale(agent)) - levels.begin();
      }));
    }
  });
}

TEST_F(Colony, ABadKindOrLevelIsRefusedAndChangesNothing) {
  befall(ada, meal);
  engine.set_morale_levels({0.5});
  engine.remove_agent(cy);
  std::array<float, 1> room{};
  expect_refusal("from 1", [&] { engine.define_kind(0, {}); });
  expect_refusal("desirability is 2", [&] { engine.define_kind(meal, {.desirability = 2}); });
  expect_refusal("lasts is -1", [&] { engine.define_kind(meal, {.lasts = -1s}); });
  expect_refusal("lasts is nan", [&] { engine.define_kind(meal, {.lasts = Seconds(NAN)}); });
  expect_refusal("stacks is 0", [&] { engine.define_kind(meal, {.stacks = 0}); });
  expect_refusal("stacks is 65", [&] { engine.define_kind(meal, {.stacks = 65}); });
  expect_refusal("level is 2", [&] { engine.set_morale_levels({0, 2}); });
  expect_refusal("above the one before", [&] { engine.set_morale_levels({0, 0}); });
  expect_refusal("at most 16", [&] { engine.set_morale_levels(std::vector<double>(17)); });
  expect_refusal("room for 1", [&] { engine.read_morale(std::array{ada, ben}, room); });
  expect_refusal<StaleId>("stale", [&] { engine.read_morale(std::array{cy}, room); });
}

}  // namespace
}  // namespace test
