// The rules for events in docs/appraisal.md, worked by hand.

#include "tests/engine/village.hpp"

namespace test {
namespace {

using namespace appraisal;
using namespace std::chrono_literals;
using enum Emotion;
using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(Village, ASubjectComparesWhatCameWithWhatItExpected) {
  struct Case {
    double desirability;
    double expected;
    std::map<Emotion, double> feels;
  };
  for (const auto& [desirability, expected, feels] :
       std::vector<Case>{{0.5, 0, {{joy, 0.5}}},
                         {-0.3, 0, {{distress, 0.3}}},
                         {0.5, 0.5, {{joy, 0.2}, {satisfaction, 0.5}}},
                         {0.4, 0.5, {{joy, 0.1}, {disappointment, 0.1}, {satisfaction, 0.3}}},
                         {0.1, 0.5, {{distress, 0.2}, {disappointment, 0.4}}},
                         {0.9, 0.2, {{joy, 0.78}, {satisfaction, 0.4}}},
                         {-0.9, 0.5, {{distress, 1}, {disappointment, 0.5}}},
                         {0, -0.5, {{joy, 0.3}, {relief, 0.5}}},
                         {-0.4, -0.5, {{distress, 0.1}, {relief, 0.1}, {fear_confirmed, 0.3}}}}) {
    SCOPED_TRACE(testing::Message() << desirability << " for " << expected);
    start({});
    engine.happen({ada, desirability, expected});
    expect_feels(ada, feels);
  }
}

TEST_F(Village, ASubjectThanksOrBlamesTheCauseWhoLooksOnAsAStranger) {
  start({.relations = Relations::additive});
  engine.happen({.subject = ada, .desirability = -0.5, .cause = ben});
  expect_feels(ada, {{distress, 0.5}, {anger, 0.5}});
  EXPECT_EQ(engine.liking(ada, ben), -0.5);
  EXPECT_EQ(engine.emotions_toward(ada, ben)[anger], 0.5);
  expect_feels(ben, {{pity, 0.1}, {remorse, 0.1}, {distress, 0.02}});
  EXPECT_THAT(engine.relations(ben), IsEmpty());
}

TEST_F(Village, AnUnlikelyOutcomeSurprisesAllButItsCause) {
  engine.happen({.subject = ada, .desirability = -0.64, .cause = ben, .probability = 0.25}, {cy});
  EXPECT_FLOAT_EQ(felt(ada, surprise), 0.6F);
  EXPECT_FLOAT_EQ(felt(cy, surprise), 0.12F);
  EXPECT_EQ(felt(ben, surprise), 0);
}

TEST_F(Village, SurpriseMakesNothingMoreOrLessPleasant) {
  engine.happen({.subject = ada, .desirability = -0.5, .probability = 0});
  engine.happen({.subject = ben, .desirability = -0.5});
  EXPECT_EQ(engine.pad(ada).pleasure, engine.pad(ben).pleasure);
  EXPECT_GT(engine.pad(ada).arousal, engine.pad(ben).arousal);
}

TEST_F(Village, GratitudeFollowsASacrificeAndAngerDoesNot) {
  start({.relations = Relations::additive});
  engine.happen({.subject = ada, .desirability = 0.25, .cause = ben, .sacrifice = 0.75});
  expect_feels(ada, {{joy, 0.25}, {gratitude, 0.65}});
  EXPECT_EQ(engine.liking(ada, ben), 0.65F);
  engine.happen({.subject = cy, .desirability = -0.25, .cause = ben, .sacrifice = 0.75});
  expect_feels(cy, {{distress, 0.25}, {anger, 0.25}});
}

TEST_F(Village, AnAccidentIsBlamedLessButRuedAsMuch) {
  start({.relations = Relations::additive});
  engine.set_liking(ben, ada, 1);
  engine.happen({.subject = ada, .desirability = -0.5, .cause = ben, .intent = 0});
  expect_feels(ada, {{distress, 0.5}, {anger, 0.15}});
  EXPECT_EQ(engine.liking(ada, ben), -0.15F);
  EXPECT_EQ(felt(ben, remorse), 0.5);
}

TEST_F(Village, OnlyABadOutcomeOfOnesOwnChoiceIsRegretted) {
  engine.happen({.subject = ada, .desirability = -0.5, .chosen = true}, {ben});
  engine.happen({.subject = cy, .desirability = 0.5, .chosen = true});
  expect_feels(ada, {{distress, 0.5}, {regret, 0.5}});
  EXPECT_EQ(felt(ben, regret) + felt(cy, regret), 0);
}

TEST_F(Village, OnlyARivalWhoDidBetterIsEnvied) {
  engine.happen({.subject = ada, .desirability = 0.25, .rival = ben, .rival_gain = 0.75});
  engine.happen({.subject = cy, .desirability = 0.25, .rival = ben, .rival_gain = 0.25});
  expect_feels(ada, {{joy, 0.25}, {envy, 0.5}});
  EXPECT_EQ(engine.target_of(ada, envy), ben);
  EXPECT_THAT(engine.onlookers(ben), ElementsAre(ada));
  engine.set_settings({.half_lives = {{envy, 2s}}});
  engine.decay(2s);
  EXPECT_EQ(engine.emotions_toward(ada, ben)[envy], 0.25);
}

TEST_F(Village, ARivalPitiesTheLoserButDoesNotShareItsDistress) {
  engine.set_liking(ben, ada, 0.5);
  engine.happen({.subject = ada, .desirability = -0.5, .rival = ben, .rival_gain = 1}, {ben});
  expect_feels(ben, {{pity, 0.25}});
}

TEST_F(Village, OnesOwnDeedBringsPrideOnlyWithAttribution) {
  engine.happen({.subject = ada, .desirability = 0.5, .cause = ada});
  expect_feels(ada, {{joy, 0.5}});
  start({.attribution = true});
  engine.happen({.subject = ada, .desirability = 0.5, .cause = ada}, {ada, ben});
  expect_feels(ada, {{joy, 0.5}, {pride, 0.5}});
  expect_feels(ben, {{happy_for, 0.1}, {joy, 0.02}});
  EXPECT_THAT(engine.relations(ben), IsEmpty());
}

TEST_F(Village, ADeedOfNoWorthMakesNoRelation) {
  start({.stranger_liking = 0});
  engine.happen({.subject = ada, .desirability = 0, .expected = -0.7, .cause = ben}, {cy});
  EXPECT_THAT(engine.onlookers(ben), IsEmpty());
  engine.happen({.subject = ada, .desirability = 1, .cause = ben}, {cy});
  EXPECT_THAT(engine.onlookers(ben), ElementsAre(ada));
}

TEST_F(Village, OnlyWitnessesReactAndEachOnceWithTheCauseLastUnlessListed) {
  const AgentId absent = engine.create_agent("absent friend");
  engine.set_liking(absent, ada, 1);
  const auto order = [&](Witnesses witnesses) {
    records.clear();
    const Event event = engine.happen({ada, -0.5, 0, ben}, witnesses, &records);
    std::vector<AgentId> onlookers;
    for (const Appraisal& record : records) {
      EXPECT_EQ(record.event, event.id);
      if (record.emotion == pity) {
        onlookers.push_back(record.agent);
      }
    }
    return onlookers;
  };
  EXPECT_THAT(order({cy, ada, cy}), ElementsAre(cy, ben));
  EXPECT_THAT(order({ben, cy, ben}), ElementsAre(ben, cy));
  expect_feels(absent, {});
}

TEST_F(Village, AWitnessWhoIsListedManyTimesFeelsItOnce) {
  for (const std::size_t times : {2U, 20U}) {
    engine.calm(cy);
    engine.happen({.subject = ada, .desirability = -1}, std::vector(times, cy));
    EXPECT_FLOAT_EQ(felt(cy, pity), 0.2F) << times;
  }
}

TEST_F(Village, AWidowGrievesAndHatesTheKillerWhileAnEnemyGloatsAndWarmsToHim) {
  start(game_settings());
  const AgentId enemy = engine.create_agent("enemy");
  engine.set_liking(cy, ada, 0.9);
  engine.set_liking(cy, ben, 0.3);
  engine.set_liking(enemy, ada, -0.5);
  engine.happen({.subject = ada, .desirability = -1, .cause = ben}, {cy, enemy});

  expect_feels(cy, {{pity, 0.9}, {distress, 0.81}, {anger, 0.9}, {reproach, 0.9}});
  EXPECT_NEAR(*engine.liking(cy, ben), -0.87, 1e-6);
  EXPECT_FLOAT_EQ(engine.emotions_toward(cy, ada)[pity], 0.9F);
  expect_feels(enemy, {{gloating, 0.5}, {admiration, 0.5}});
  EXPECT_EQ(engine.liking(enemy, ben), 0.5);
  EXPECT_EQ(engine.emotions_toward(enemy, ben)[admiration], 0.5);
}

TEST_F(Village, GoodFortunePleasesAFriendAndGallsAFoeEvenIfThatCausedIt) {
  engine.set_liking(ben, ada, -0.5);
  engine.set_liking(cy, ada, 0.5);
  engine.happen({.subject = ada, .desirability = 0.8, .cause = ben}, {cy});
  expect_feels(ben, {{resentment, 0.4}});
  expect_feels(cy, {{happy_for, 0.4}, {joy, 0.2}, {gratitude, 0.4}});
  EXPECT_EQ(engine.liking(cy, ben), 0);
}

TEST_F(Village, EachOfThreeTheftsAngersAndNoneBringsGratitude) {
  start({.relations = Relations::additive});
  for (int theft = 0; theft < 3; ++theft) {
    engine.calm(ada);
    engine.happen({.subject = ada, .desirability = -0.25, .cause = ben, .kind = 1});
    expect_feels(ada, {{distress, 0.25}, {anger, 0.25}});
  }
  EXPECT_EQ(engine.liking(ada, ben), -0.75);
}

TEST_F(Village, AMoodScalesWhatAnEventRaisesButNotTheLiking) {
  start({.relations = Relations::additive});
  engine.set_temperament(ada, Temperament{.reactivity = 0.5});
  engine.happen({.subject = ada, .desirability = 0.8, .cause = ben});
  EXPECT_FLOAT_EQ(felt(ada, joy), 0.4F);
  EXPECT_EQ(engine.liking(ada, ben), 0.8F);
}

TEST_F(Village, OneHappeningCanBeBothABeliefAndAnEvent) {
  start({.memory = 1});
  const GoalId rich = give({.utility = 1, .prior = 0.5}, {ada});
  engine.set_liking(ben, ada, 1);
  engine.set_liking(cy, ada, 1);
  engine.appraise_witnessed({.likelihood = 0.5, .effect = {rich, 1}}, {cy, cy});
  expect_feels(ben, {});
  expect_feels(cy, {{happy_for, 0.25}});

  engine.happen({.subject = ada, .desirability = 0.5, .already_felt = true}, {ben});
  expect_feels(ada, {{hope, 0.25}});
  expect_feels(ben, {{happy_for, 0.5}, {joy, 0.5}});
  EXPECT_EQ(engine.memories(ada).at(0).intensity, 0.5);
}

TEST_F(Village, AnEmotionCanBeFeltDirectlyAndTowardSomeone) {
  start(game_settings());
  engine.feel(ada, fear, 0.7);
  engine.feel(ada, fear, 0.7);
  engine.feel(ada, anger, 0.25, ben, &records);
  expect_feels(ada, {{fear, 1}, {anger, 0.25}});
  EXPECT_EQ(engine.emotions_toward(ada, ben)[anger], 0.25);
  EXPECT_EQ(engine.liking(ada, ben), 0);
  EXPECT_THAT(records, ElementsAre(Appraisal{ada, anger, 0.25, {}, ada, {}, ben}));
  EXPECT_THAT(engine.memories(ada), IsEmpty());
}

TEST_F(Village, TheStrongestEmotionCanBeAskedForWithAThreshold) {
  engine.feel(ada, fear, 0.25);
  EXPECT_EQ(engine.emotions(ada).strongest_above(0.2F), fear);
  EXPECT_EQ(engine.emotions(ada).strongest_above(0.25F), std::nullopt);
  EXPECT_EQ(engine.emotions(ben).strongest_above(-1), std::nullopt);
}

TEST_F(Village, OnlyInThePapersPadDoesAFaintHopeHideADisaster) {
  const auto pleasure_under = [&](Settings settings) {
    start(std::move(settings));
    engine.happen({.subject = ada, .desirability = -1});
    engine.feel(ada, hope, 0.001);
    return engine.pad(ada).pleasure;
  };
  EXPECT_GT(pleasure_under(paper_settings()), 0);
  EXPECT_LT(pleasure_under({}), -0.6);
}

TEST_F(Village, TheRetiredFeelNothingButAreStillKnownAndRemembered) {
  start(game_settings());
  const GoalId live = give({.utility = 1}, {ada});
  engine.set_baseline(ada, joy, 0.5);
  engine.set_liking(ada, cy, 1);
  engine.set_liking(cy, ada, 1);
  const Event murder = engine.happen({.subject = ada, .desirability = -1, .cause = ben});
  engine.retire(ada);

  tell_all(live, 1);
  engine.feel(ada, joy, 1);
  EXPECT_FALSE(engine.tell(ada, engine.happen({.subject = cy, .desirability = 1}, {ada})));
  engine.happen({.subject = ada, .desirability = 1});
  engine.decay(1s);
  expect_feels(ada, {});
  EXPECT_THAT(engine.memories(ada), IsEmpty());
  EXPECT_THAT(engine.owners(live), IsEmpty());

  EXPECT_TRUE(engine.tell(cy, murder));
  EXPECT_EQ(engine.target_of(cy, pity), ada);
  EXPECT_EQ(engine.name(engine.memories(ben).at(0).event.subject), "ada");

  engine.remove_agent(ada);
  EXPECT_FALSE(engine.is_retired(engine.create_agent("ada")));
}

TEST_F(Village, AFailingRelationFunctionLeavesThatWitnessUntouched) {
  start({.custom_relations = [&](const Deed& deed) { return deed.owner == ada ? 1.0 : 2.0; },
         .memory = 1});
  EXPECT_THROW(engine.happen({ada, 0.5, 0, ben}, {cy, ben}), std::invalid_argument);
  EXPECT_EQ(engine.liking(ada, ben), 1);
  expect_feels(cy, {});
  EXPECT_THAT(engine.memories(cy), IsEmpty());

  engine.happen({.subject = ada, .desirability = 0.5}, {cy});
  expect_feels(ben, {});
}

}  // namespace
}  // namespace test
