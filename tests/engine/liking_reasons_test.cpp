#include <algorithm>
#include <cmath>

#include "tests/engine/colony.hpp"
#include "tests/engine/script.hpp"

namespace test {
namespace {

using namespace appraisal;
using namespace std::chrono_literals;
using enum LikingSource;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::FloatNear;
using testing::Gt;
using testing::Lt;

TEST_F(Colony, ALikingNamesEachKindOfDeedWithItsCount) {
  found({.relations = Relations::additive});
  engine.set_liking(ada, ben, 0.125);
  for (const Kind kind : {insult, chat, chat, insult, chat}) {
    befall(ada, kind, ben);
  }
  engine.happen({.subject = ada, .desirability = -0.0625, .cause = ben, .kind = 99});
  EXPECT_THAT(engine.liking_reasons(ada, ben), ElementsAre(LikingReason{events, insult, 2, -0.5},
                                                           LikingReason{events, chat, 3, 0.1875},
                                                           LikingReason{other, 0, 0, 0.0625}));
  EXPECT_THAT(engine.liking_reasons(ben, cy), testing::IsEmpty());

  engine.set_liking(ada, ben, 0.5);
  EXPECT_THAT(engine.liking_reasons(ada, ben), ElementsAre(LikingReason{other, 0, 0, 0.5}));
}

TEST_F(Colony, DeedsOfOneKindThatRaisedAndLoweredALikingStayApartEvenInASave) {
  found({.relations = Relations::additive});
  const AgentId foe = engine.spawn_agent();
  engine.set_liking(ada, foe, -0.75);
  engine.set_liking(ada, cy, 0.5);
  befall(foe, death, ben, {ada});
  befall(cy, death, ben, {ada});
  std::istringstream save(bytes_of(engine));
  engine.load(save);
  EXPECT_THAT(engine.liking_reasons(ada, ben), ElementsAre(LikingReason{events, death, 1, 0.75},
                                                           LikingReason{events, death, 1, -0.5}));
}

TEST_F(Colony, ReasonsOutlastTheMemoriesAndFadeWithTheLiking) {
  found({.relations = Relations::additive, .memory = 1, .liking_half_life = 10h});
  befall(ada, insult, ben);
  engine.decay(10h);
  befall(ada, meal);
  ASSERT_FALSE(engine.strongest_memory(ada, {.cause = ben}));
  EXPECT_THAT(engine.liking_reasons(ada, ben),
              ElementsAre(LikingReason{events, insult, 1, -0.125}));
  befall(ada, chat, ben);
  engine.decay(10h);
  EXPECT_THAT(engine.liking_reasons(ada, ben), ElementsAre(LikingReason{events, insult, 1, -0.0625},
                                                           LikingReason{events, chat, 1, 0.03125}));
}

TEST_F(Colony, ABetterTellingCountsAsTheSameDeed) {
  engine.set_liking(cy, ada, 1);
  const Event slight = befall(ada, insult, ben);
  engine.tell(cy, slight, {.credibility = 0.5});
  engine.tell(cy, slight);
  EXPECT_THAT(engine.liking_reasons(cy, ben), ElementsAre(LikingReason{events, insult, 1, -0.25}));
}

TEST_F(Colony, AMurderIsAReasonEvenAfterInsultsHaveDoneTheirWorst) {
  found({.relations = Relations::additive});
  engine.set_liking(ada, cy, 1);
  for (int count = 0; count < 20; ++count) {
    befall(ada, insult, ben);
  }
  befall(cy, death, ben, {ada});
  EXPECT_THAT(engine.liking_reasons(ada, ben),
              testing::Contains(FieldsAre(events, death, 1, FloatNear(-1, 1e-6F))));
}

TEST_F(Colony, YearsOfUpsAndDownsKeepEachReasonInProportion) {
  for (int count = 0; count < 500; ++count) {
    befall(ada, insult, ben);
    befall(ada, meal, ben);
  }
  EXPECT_THAT(engine.liking_reasons(ada, ben),
              ElementsAre(FieldsAre(events, insult, 500, testing::AllOf(Gt(-2), Lt(-0.25))),
                          FieldsAre(events, meal, 500, testing::AllOf(Gt(0.1), Lt(1.001)))));
}

TEST_F(Colony, OfTooManyKindsTheLeastAreCountedAsOther) {
  found({.relations = Relations::additive});
  for (std::uint32_t kind = 1; kind <= 20; ++kind) {
    engine.define_kind(kind, {.desirability = kind / 1024.0});
    befall(ada, kind, ben);
  }
  const std::vector<LikingReason> reasons = engine.liking_reasons(ada, ben);
  EXPECT_EQ(reasons.size(), 17U);
  EXPECT_THAT(reasons, testing::Contains(LikingReason{other, 0, 0, (1 + 2 + 3 + 4) / 1024.0F}));
}

TEST_F(Colony, ANewRelationInheritsNoReasonFromAForgottenOne) {
  befall(ada, insult, ben);
  engine.remove_relation(ada, ben);
  befall(ada, chat, cy);
  EXPECT_THAT(engine.liking_reasons(ada, cy), ElementsAre(LikingReason{events, chat, 1, 0.0625}));
}

TEST(LikingReasons, AddUpToTheLikingHoweverItCameAbout) {
  std::size_t most_reasons = 0;
  check([&] {
    Engine engine = any_engine();
    for (int count = 0; count < 30; ++count) {
      any_change(engine)(engine);
      for (const AgentId from : engine.agents()) {
        for (const AgentId to : engine.agents()) {
          const std::vector<LikingReason> reasons = engine.liking_reasons(from, to);
          RC_ASSERT(std::abs(sum_of(reasons) - engine.effective_liking(from, to).value_or(0)) <
                    1e-6);
          RC_ASSERT(std::ranges::is_sorted(reasons, {}, [](auto r) { return -std::abs(r.value); }));
          most_reasons = std::max(most_reasons, reasons.size());
        }
      }
    }
  });
  EXPECT_GE(most_reasons, 3U);
}

TEST(LikingReasons, LeaveNothingUnnamedIfEveryDeedHadAKind) {
  check([] {
    Settings settings = any_settings();
    settings.relations = toss() ? Relations::additive : Relations::diminishing;
    Engine engine(settings);
    const AgentId judge = engine.spawn_agent();
    const AgentId doer = engine.spawn_agent();
    const AgentId sister = engine.spawn_agent();
    engine.pin_relation(judge, sister);
    engine.set_liking(judge, sister, 1);
    engine.define_kind(1, {});
    engine.define_kind(2, {});
    for (int count = pick(1, 30); count > 0; --count) {
      const Event deed = engine.happen(any_parts(sister, doer, {}));
      for (int telling = 0; telling < 2 && deed.kind != 0; ++telling) {
        engine.tell(judge, deed, {.credibility = eighths(0, 1)});
        engine.decay(Seconds(pick(0, 1)));
      }
    }
    for (const LikingReason& reason : engine.liking_reasons(judge, doer)) {
      RC_ASSERT((reason.source == events || std::abs(reason.value) < 1e-5));
    }
  });
}

}  // namespace
}  // namespace test
