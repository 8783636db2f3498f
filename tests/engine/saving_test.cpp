#include <fstream>
#include <sstream>

#include "tests/engine/script.hpp"
#include "tests/engine/village.hpp"
#include "tests/fuzz/try_loading.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"

namespace test {
namespace {

using namespace appraisal;
using namespace std::chrono_literals;
using Cause = LoadError::Cause;

std::string fixture(const std::string& version = "v1") {
  return content_of(project_file("tests/data/engine-" + version + ".save"));
}

CustomFunctions fixture_functions() {
  return {.relations = [](const Deed& deed) { return deed.desirability; },
          .likelihoods = {{"be warm", [](AgentId) { return 0.25; }}}};
}

std::optional<Cause> refusal_of(Engine& engine, const std::string& bytes,
                                const CustomFunctions& functions = fixture_functions()) {
  try {
    std::istringstream stream(bytes);
    stream.exceptions(std::ios::failbit | std::ios::badbit);
    engine.load(stream, functions);
    return std::nullopt;
  } catch (const LoadError& error) {
    return error.cause();
  }
}

TEST(Saving, ALoadedEngineGoesOnExactlyAsTheOriginalDoes) {
  check([] {
    Engine original = any_engine();
    original.decay(Seconds(pick(0, 999) / 1000.0));
    Engine loaded;
    RC_ASSERT(!refusal_of(loaded, bytes_of(original)));
    for (int count = 0; count < 30; ++count) {
      const auto change = any_change(original);
      change(original);
      change(loaded);
    }
    RC_ASSERT(loaded.agents() == original.agents());
    RC_ASSERT(snapshot(loaded) == snapshot(original));
    RC_ASSERT(bytes_of(loaded) == bytes_of(original));
  });
}

TEST_F(Village, ASaveCanLieAmongOtherDataAndKeepsStaleIdsStale) {
  engine.remove_agent(ben);
  std::stringstream stream;
  stream << "before ";
  engine.save(stream);
  stream << "after";

  std::string word;
  Engine loaded;
  std::getline(stream, word, ' ');
  loaded.load(stream);
  stream >> word;
  EXPECT_EQ(word, "after");
  EXPECT_EQ(loaded.name(cy), "cy");
  EXPECT_NE(loaded.create_agent("ben"), ben);
}

TEST_F(Village, GoalsThatShareANameGetTheirOwnFunctionsBackById) {
  const auto always = [](double likelihood) { return [=](AgentId) { return likelihood; }; };
  engine.destroy_goal(engine.spawn_goal({}));
  const GoalId first = engine.spawn_goal({.name = "live", .custom_likelihood = always(0)});
  const GoalId second = engine.spawn_goal({.name = "live", .custom_likelihood = always(0)});
  ASSERT_EQ(refusal_of(engine, bytes_of(engine),
                       {.likelihoods = {{"live", always(0.25)}},
                        .likelihoods_by_id = {{second, always(0.75)}}}),
            std::nullopt);
  EXPECT_EQ(engine.goal(first).custom_likelihood(ada), 0.25);
  EXPECT_EQ(engine.goal(second).custom_likelihood(ada), 0.75);
}

TEST_F(Village, ALargeSaveGoesThroughAFileWhole) {
  engine.spawn_agents(10'000);
  engine.rename(ben, std::string(600'000, 'b'));
  const Folder folder;
  const std::string save = bytes_of(engine);
  std::ifstream file(folder.write("large.save", save), std::ios::binary);
  Engine loaded;
  loaded.load(file);
  EXPECT_EQ(loaded.agents().size(), 10'003U);
  EXPECT_TRUE(bytes_of(loaded) == save);

  const std::size_t late = save.size() - 1000;
  EXPECT_EQ(refusal_of(loaded, save.substr(0, late)), Cause::truncated);
  EXPECT_EQ(refusal_of(loaded, std::string(save).replace(late, 1, "x")), Cause::corrupt);
}

TEST_F(Village, AFailedWriteThrows) {
  std::ofstream full("/dev/full");
  EXPECT_THROW(engine.save(full), std::ios_base::failure);
}

TEST(Saving, VersionOneStillLoads) {
  Engine engine;
  ASSERT_EQ(refusal_of(engine, fixture()), std::nullopt);
  const AgentId smith{0x1'0000'0000};
  const AgentId bandit{0x4'0000'0001};
  const AgentId sister = *engine.find_agent("Zoë");
  EXPECT_THAT(engine.agents(), testing::ElementsAre(smith, sister, bandit));
  EXPECT_EQ(engine.settings().pad, Aggregator::balanced);
  EXPECT_EQ(engine.goal(*engine.find_goal("be robbed")).likelihood_half_life, 3s);

  // Fear of 0.7 has decayed for 3 s, by 0.5 a second, and its likelihood is halfway from 0.9 to
  // 0.5.
  EXPECT_FLOAT_EQ(engine.emotions(smith)[Emotion::fear], 0.0875F);
  EXPECT_FLOAT_EQ(engine.emotions_toward(smith, bandit)[Emotion::anger], 0.0875F);
  EXPECT_DOUBLE_EQ(*engine.likelihood(smith, GoalId{1}), 0.7);
  EXPECT_EQ(engine.liking(smith, bandit), -0.7F);
  EXPECT_EQ(engine.likelihood(sister, GoalId{2}), std::nullopt);
  EXPECT_EQ(engine.utility(sister, GoalId{2}), 0.25);
  EXPECT_EQ(engine.gain(sister), 5);
  EXPECT_EQ(engine.baselines(sister)[Emotion::joy], 0.125);
  EXPECT_EQ(engine.temperament(sister), (Temperament{{0.5, 0, 0}, 1.5}));
  EXPECT_LT(engine.mood(sister)->pleasure, 0.5);
  EXPECT_GT(engine.emotions(sister)[Emotion::reproach], 0);
  EXPECT_EQ(engine.create_agent("next"), AgentId{0x6'0000'0003});
  EXPECT_EQ(engine.settings().memory, 0);
  EXPECT_EQ(engine.happen({.subject = smith}).id, EventId{1});
}

TEST(Saving, VersionTwoStillLoads) {
  Engine engine;
  ASSERT_EQ(refusal_of(engine, fixture("v2")), std::nullopt);
  const auto agent = [&](const char* name) { return *engine.find_agent(name); };
  EXPECT_EQ(engine.settings().memory, 2);
  EXPECT_EQ(engine.settings().memory_half_life, 100s);
  EXPECT_EQ(engine.settings().habituation, 0.5);
  EXPECT_EQ(engine.settings().stranger_liking, 0.25);
  EXPECT_TRUE(engine.is_retired(agent("smith")));

  const Event murder{agent("smith"), -1, 0.5, agent("bandit"), 7, false, EventId{1}};
  EXPECT_THAT(engine.memories(agent("widow")),
              testing::ElementsAre(Memory{murder, {}, Emotion::pity, 1, 200s, 0.25}));
  EXPECT_THAT(
      engine.memories(agent("guard")),
      testing::ElementsAre(Memory{murder, agent("widow"), Emotion::pity, 0.125, 100s, 0.5}));
  EXPECT_EQ(engine.liking(agent("guard"), agent("bandit")), -0.125);
  EXPECT_EQ(engine.happen({.subject = agent("guard")}).id, EventId{2});
}

TEST(Saving, VersionTwoStillHoldsWhatALongGameNeeds) {
  Engine engine;
  ASSERT_EQ(refusal_of(engine, fixture("v2")), std::nullopt);
  const AgentId widow = *engine.find_agent("widow");
  const AgentId stranger = engine.agents().back();
  EXPECT_THAT(engine.settings().half_lives,
              testing::ElementsAre(testing::Pair(Emotion::distress, 200s)));
  EXPECT_EQ(engine.settings().liking_half_life, 100s);
  EXPECT_EQ(engine.settings().max_relations, 3);
  EXPECT_EQ(engine.emotions(widow)[Emotion::distress], 0.5);
  EXPECT_TRUE(engine.is_pinned(widow, *engine.find_agent("smith")));
  EXPECT_EQ(engine.liking(widow, *engine.find_agent("bandit")), -0.25);
  EXPECT_EQ(engine.name(stranger), "");
  EXPECT_EQ(engine.user_data(stranger), 0x8000'0000'0000'0001);
  EXPECT_THAT(engine.goals(), testing::ElementsAre(GoalId{2}));
  EXPECT_EQ(engine.likelihood(widow, GoalId{2}), 0.625);
  EXPECT_EQ(engine.spawn_goal({}), GoalId{4});
  std::array<PadChange, 2> room;
  EXPECT_THAT(engine.read_changes(room),
              testing::ElementsAre(testing::Field(&PadChange::agent, widow)));
}

TEST(Saving, AnOldSaveGoesOnUnderTheCorrectedRulesWithItsOwnPadAndRelations) {
  Engine engine;
  ASSERT_EQ(refusal_of(engine, fixture("v2-certainties")), std::nullopt);
  EXPECT_EQ(engine.settings().belief_rules, BeliefRules::sensible);
  EXPECT_EQ(engine.settings().pad, Aggregator::paper);
  EXPECT_EQ(engine.settings().relations, Relations::additive);

  const AgentId knight = *engine.find_agent("knight");
  const auto after_bad_news = [&](const char* name) {
    engine.appraise({.likelihood = 0.5, .effect = {*engine.find_goal(name), -1}});
    return engine.likelihood(knight, *engine.find_goal(name));
  };
  EXPECT_EQ(after_bad_news("won"), 1);
  EXPECT_EQ(after_bad_news("alive"), 0.25);  // Its 1 was the prior.

  // Two calls of decay had taken it from 1 to 0.625. From now on, seconds count.
  const GoalId drifting = *engine.find_goal("drifting");
  EXPECT_EQ(engine.likelihood(knight, drifting), 0.625);
  engine.decay(2s);
  EXPECT_EQ(engine.likelihood(knight, drifting), 0.53125);

  const AgentId page = *engine.find_agent("page");
  const Event insult = engine.memories(page).at(0).event;
  EXPECT_FALSE(engine.tell(page, insult));
  std::vector<Appraisal> records;
  engine.happen(insult, {}, &records);
  EXPECT_NEAR(records.at(0).habituation, 0.75, 0.01);
}

TEST(Saving, VersionThreeStillLoads) {
  Engine engine;
  ASSERT_EQ(refusal_of(engine, fixture("v3")), std::nullopt);
  EXPECT_EQ(engine.settings().relations, Relations::diminishing);
  const AgentId ann = *engine.find_agent("ann");
  const AgentId bob = *engine.find_agent("bob");
  const AgentId cy = *engine.find_agent("cy");
  const Event bet{ann, -0.5, 0, bob, 7, false, EventId{1}, 0.25, 0.125, 0.75, true, cy, 0.5};
  EXPECT_EQ(engine.memories(ann).at(0).event, bet);
  EXPECT_EQ(engine.emotions_toward(ann, cy)[Emotion::envy], 1);
  EXPECT_FALSE(engine.tell(cy, bet, {.credibility = 0.5}));
  EXPECT_TRUE(engine.tell(cy, bet, {.credibility = 0.75}));

  EXPECT_EQ(engine.emotions(ann)[Emotion::fear], 0.5625);
  engine.appraise({.effect = {*engine.find_goal("raid"), -1}});
  EXPECT_EQ(engine.emotions(ann)[Emotion::fear], 0.1875);
  engine.appraise({.effect = {*engine.find_goal("won"), -1}});
  EXPECT_EQ(engine.likelihood(ann, *engine.find_goal("won")), 1);
}

TEST(Saving, VersionThreeStillHoldsAColony) {
  Engine engine;
  ASSERT_EQ(refusal_of(engine, fixture("v3-colony")), std::nullopt);
  const AgentId ann = *engine.find_agent("ann");
  const AgentId raider = *engine.find_agent("raider");
  EXPECT_EQ(engine.time(), 3h);
  EXPECT_EQ(engine.kind(7), (EventKind{"insult", -0.25, 10h, 2}));
  EXPECT_THAT(engine.members(*engine.find_group("raiders")), testing::ElementsAre(raider));
  EXPECT_EQ(engine.memories(ann).at(0).event.time, 1h);
  EXPECT_THAT(engine.morale_reasons(ann), testing::ElementsAre(MoraleReason{7, ann, 1, -0.25, 8h}));
  EXPECT_THAT(engine.liking_reasons(ann, raider),
              testing::ElementsAre(LikingReason{LikingSource::groups, 0, 0, -0.5},
                                   LikingReason{LikingSource::events, 7, 1, -0.125}));

  std::array<MoraleCrossing, 2> room;
  EXPECT_THAT(engine.read_morale_crossings(room), testing::IsEmpty());
  engine.decay(8h);
  EXPECT_THAT(engine.read_morale_crossings(room),
              testing::ElementsAre(MoraleCrossing{ann, 0, 0, 1, 0}));
}

TEST_F(Village, ABadSaveIsRefusedWithItsCauseAndChangesNothing) {
  const std::string good = fixture();
  const std::string before = bytes_of(engine);
  for (std::size_t size = 0; size < good.size(); ++size) {
    EXPECT_EQ(refusal_of(engine, good.substr(0, size)), Cause::truncated) << size;
  }
  constexpr std::size_t header = 20;
  for (std::size_t at = 0; at < good.size(); ++at) {
    std::string damaged = good;
    damaged[at] = static_cast<char>(damaged[at] ^ 0x10);
    const auto cause = refusal_of(engine, damaged);
    EXPECT_TRUE(at < header ? cause.has_value() : cause == Cause::corrupt) << at;
  }
  EXPECT_EQ(refusal_of(engine, "{\"steps\": []}"), Cause::not_a_save);
  EXPECT_EQ(refusal_of(engine, std::string(good).replace(8, 1, "\4")), Cause::later_version);
  EXPECT_EQ(refusal_of(engine, std::string(good).replace(12, 8, 8, '\xFF')), Cause::truncated);
  EXPECT_EQ(refusal_of(engine, good, {}), Cause::missing_function);
  EXPECT_EQ(refusal_of(engine, good, {.relations = fixture_functions().relations}),
            Cause::missing_function);
  EXPECT_EQ(bytes_of(engine), before);
}

TEST(Saving, DamageUnderAValidChecksumIsRefusedOrGivesASoundEngine) {
  for (const char* version : {"v1", "v2", "v3", "v3-colony"}) {
    const auto [stated, content] = envelope_of(fixture(version));
    int loaded = 0;
    for (std::size_t at = 0; at < content.size(); ++at) {
      for (const char byte : {'\x00', '\x01', '\x7F', '\xFF'}) {
        loaded += try_loading(std::string(content).replace(at, 1, 1, byte), stated) ? 1 : 0;
      }
    }
    EXPECT_GT(loaded, 0);
    EXPECT_LT(loaded, 4 * static_cast<int>(content.size()));
  }
}

}  // namespace
}  // namespace test
