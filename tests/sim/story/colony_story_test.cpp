// What version 3 adds for a colony and a long game.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/text/input_error.hpp"
#include "tests/sim/story/stories.hpp"
#include "tests/support/errors.hpp"

namespace waiter {
namespace {

using nlohmann::json;

/// Its first three steps create ann, bo and cy, and its last is a report.
json reports_with(const std::string& steps, const std::string& engine = R"("preset": "game")") {
  return test::reports_of(fmt::format(
      R"({{"engine": {{{}}}, "steps": [{{"op": "agent", "name": "ann"}}, {{"op": "agent", "name": "bo"}},
           {{"op": "agent", "name": "cy"}}, {}, {{"op": "report"}}]}})",
      engine, steps));
}

json agents_after(const std::string& steps, const std::string& engine = R"("preset": "game")") {
  return reports_with(steps, engine).back()["agents"];
}

const std::string meals = R"(
    {"op": "kind", "name": "meal", "desirability": 0.1, "lasts_ms": 4e6, "stacks": 2},
    {"op": "event", "kind": "meal", "subject": "ann"},
    {"op": "event", "kind": "meal", "subject": "ann"},
    {"op": "event", "kind": "meal", "subject": "ann"})";

TEST(ColonyStory, AKindWeighsOnMoraleUpToItsStacksAndForAsLongAsItLasts) {
  const json reports = reports_with(
      meals + R"(, {"op": "decay", "ms": 3e6}, {"op": "report"}, {"op": "decay", "ms": 1e6})");
  EXPECT_EQ(reports[0]["agents"]["ann"]["morale"], json::parse(R"({"value": 0.2, "reasons": [
      {"kind": "meal", "value": 0.2, "count": 2, "subject": "ann", "time_left_ms": 1e6}]})"));
  EXPECT_EQ(reports[1]["agents"]["ann"]["morale"], json::parse(R"({"value": 0, "reasons": []})"));
}

TEST(ColonyStory, RedefiningAKindKeepsWhatIsLeftOut) {
  const json agents = agents_after(meals + R"(, {"op": "kind", "name": "meal", "stacks": 1},
      {"op": "event", "kind": "meal", "subject": "bo"})");
  EXPECT_EQ(agents["ann"]["morale"]["value"], 0.1);
  EXPECT_EQ(agents["bo"]["morale"]["value"], 0.1);
}

TEST(ColonyStory, ALikingsReasonsAddUpToItWithoutMemory) {
  const json relation = agents_after(R"(
      {"op": "kind", "name": "insult", "desirability": -0.25},
      {"op": "group", "name": "colony", "members": ["ann", "bo"]},
      {"op": "group_relation", "from": "colony", "to": "colony", "like": 0.4},
      {"op": "event", "kind": "insult", "subject": "ann", "cause": "bo"},
      {"op": "event", "kind": "insult", "subject": "ann", "cause": "bo"},
      {"op": "add_liking", "from": "ann", "to": "bo", "change": -0.2})",
                                     R"("relations": "additive")")["ann"]["relations"]["bo"];
  EXPECT_EQ(relation["like"], -0.3);
  EXPECT_EQ(relation["reasons"], json::parse(R"([
      {"source": "events", "kind": "insult", "value": -0.5, "count": 2},
      {"source": "groups", "value": 0.4}, {"source": "other", "value": -0.2}])"));
}

const std::string factions = R"(
    {"op": "group", "name": "colony", "members": ["ann"]},
    {"op": "group", "name": "colony", "members": ["bo"]},
    {"op": "group", "name": "raiders", "members": ["cy"]},
    {"op": "group_relation", "from": "colony", "to": "raiders", "like": -0.8},)";
const std::string killing =
    R"({"op": "event", "subject": "cy", "desirability": -1, "cause": "bo", "witnesses": ["ann"]})";

TEST(ColonyStory, OneWhoKillsARaiderIsThankedAndFeelsNoRemorse) {
  const json agents = agents_after(factions + killing);
  EXPECT_EQ(agents["bo"]["groups"], json::array({"colony"}));
  EXPECT_GT(agents["ann"]["relations"]["bo"]["emotions"].value("gratitude", 0.0), 0);
  EXPECT_GT(agents["ann"]["relations"]["bo"]["like"], 0);
  EXPECT_FALSE(agents["bo"]["emotions"].contains("remorse"));
}

TEST(ColonyStory, WithoutTheEnmityOfTheGroupsHeIsBlamed) {
  for (const char* peace :
       {R"({"op": "leave_group", "agent": "cy", "group": "raiders"},)",
        R"({"op": "remove_group_relation", "from": "colony", "to": "raiders"},)",
        R"({"op": "destroy_group", "group": "raiders"},)"}) {
    const json agents = agents_after(fmt::format("{}{}{}", factions, peace, killing));
    EXPECT_LT(agents["ann"]["relations"]["bo"]["like"], 0) << peace;
    EXPECT_TRUE(agents["bo"]["emotions"].contains("remorse")) << peace;
  }
}

TEST(ColonyStory, WithNoKindOrGroupAReportIsAsItWas) {
  const json ann = agents_after(killing)["ann"];
  EXPECT_FALSE(ann.contains("morale"));
  EXPECT_FALSE(ann["relations"].at("bo").contains("reasons"));
}

TEST(ColonyStory, AReportListsWhoHasCrossedALevelSinceTheLast) {
  const json reports =
      reports_with(meals + R"(, {"op": "report"}, {"op": "morale_levels", "levels": [-0.5, 0.15]},
          {"op": "report"}, {"op": "report"}, {"op": "decay", "ms": 4e6})");
  EXPECT_FALSE(reports[0].contains("crossings"));
  EXPECT_EQ(reports[1]["crossings"],
            json::parse(R"([{"agent": "ann", "morale": 0.2, "band": 2, "previous_band": 1}])"));
  EXPECT_EQ(reports[2]["crossings"], json::array());
  EXPECT_EQ(reports[3]["crossings"][0]["band"], 1);
}

TEST(ColonyStory, AReportCanAskForTheStrongestMemoryThatFits) {
  const std::string past = meals + R"(,
      {"op": "event", "name": "old", "subject": "ann", "desirability": -0.9, "witnesses": ["cy"]},
      {"op": "decay", "ms": 2000},
      {"op": "event", "name": "gift", "subject": "ann", "desirability": 0.5, "cause": "bo"})";
  const auto recalled = [&](const std::string& filter) {
    return reports_with(fmt::format(R"({}, {{"op": "report", "strongest_memory": {{{}}}}})", past,
                                    filter))[0]["agents"]["ann"]["memories"];
  };
  EXPECT_EQ(recalled("").size(), 1U);
  EXPECT_EQ(recalled("")[0]["name"], "old");
  EXPECT_EQ(recalled(R"("kind": "meal")")[0]["kind"], "meal");
  EXPECT_EQ(recalled(R"("subject": "bo")"), json::array());
  for (const char* filter :
       {R"("cause": "bo")", R"("emotion": "joy")", R"("max_age_ms": 1000)", R"("news_to": "cy")"}) {
    EXPECT_EQ(recalled(filter)[0]["time_ms"], 2000) << filter;
  }
}

TEST(ColonyStory, SoothingTakesAShareOfOneEmotionAndCalmingAllOfThem) {
  const json reports = reports_with(R"(
      {"op": "feel", "agent": "ann", "emotion": "fear", "intensity": 1},
      {"op": "feel", "agent": "ann", "emotion": "anger", "intensity": 1},
      {"op": "feel", "agent": "ann", "emotion": "joy", "intensity": 1},
      {"op": "soothe", "agent": "ann", "emotion": "fear", "share": 0.75},
      {"op": "soothe", "agent": "ann", "emotion": "anger"},
      {"op": "report"}, {"op": "calm", "agent": "ann"})");
  EXPECT_EQ(reports[0]["agents"]["ann"]["emotions"], json({{"joy", 1}, {"fear", 0.25}}));
  EXPECT_EQ(reports[1]["agents"]["ann"]["emotions"], json::object());
}

TEST(LongStory, EmotionsAndUnpinnedLikingsHaveHalfLives) {
  const json reports =
      reports_with(R"(
      {"op": "relation", "from": "ann", "to": "bo", "like": 0.8},
      {"op": "relation", "from": "ann", "to": "cy", "like": 0.8},
      {"op": "pin_relation", "from": "ann", "to": "bo"},
      {"op": "feel", "agent": "ann", "emotion": "fear", "intensity": 1},
      {"op": "feel", "agent": "ann", "emotion": "distress", "intensity": 1},
      {"op": "decay", "ms": 2e6}, {"op": "report"},
      {"op": "unpin_relation", "from": "ann", "to": "bo"},
      {"op": "remove_relation", "from": "ann", "to": "cy"}, {"op": "decay", "ms": 1e6})",
                   R"("half_lives_ms": {"distress": 2e6}, "liking_half_life_ms": 1e6)");
  const json& ann = reports[0]["agents"]["ann"];
  EXPECT_EQ(ann["emotions"], json({{"distress", 0.5}}));
  EXPECT_EQ(ann["relations"]["bo"]["like"], 0.8);
  EXPECT_EQ(ann["relations"]["cy"]["like"], 0.2);
  EXPECT_EQ(reports[1]["agents"]["ann"]["relations"],
            json::parse(R"({"bo": {"like": 0.4, "emotions": {}}})"));
}

TEST(LongStory, NewSettingsChangeOnlyWhatTheyName) {
  const json ann = agents_after(R"(
      {"op": "relation", "from": "ann", "to": "bo", "like": 0.1},
      {"op": "relation", "from": "ann", "to": "cy", "like": 0.8},
      {"op": "settings", "engine": {"max_relations": 1}})")["ann"];
  EXPECT_EQ(ann["relations"], json::parse(R"({"cy": {"like": 0.8, "emotions": {}}})"));
  EXPECT_TRUE(ann.contains("memories"));
}

TEST(LongStory, GoalsAreRedefinedGivenUpAndDestroyed) {
  const json reports = reports_with(R"(
      {"op": "goal", "name": "win", "utility": 1, "prior": 0.5, "owners": ["ann", "bo"]},
      {"op": "redefine_goal", "name": "win", "utility": 0.5},
      {"op": "remove_goal", "agent": "bo", "goal": "win"},
      {"op": "appraise", "likelihood": 1, "affects": [{"goal": "win", "congruence": 1}]},
      {"op": "report"}, {"op": "destroy_goal", "goal": "win"})");
  EXPECT_EQ(reports[0]["agents"]["ann"]["emotions"]["joy"], 0.25);
  EXPECT_EQ(reports[0]["agents"]["bo"]["goals"], json::object());
  EXPECT_EQ(reports[1]["agents"]["ann"]["goals"], json::object());
}

TEST(LongStory, AgentsAreRenamedRemovedAndCleared) {
  const json reports = reports_with(R"(
      {"op": "event", "name": "x", "subject": "ann", "desirability": -1, "cause": "bo"},
      {"op": "rename", "agent": "ann", "name": "Ann"}, {"op": "remove_agent", "agent": "bo"},
      {"op": "tell", "agent": "cy", "event": "x"}, {"op": "report"}, {"op": "clear"})");
  EXPECT_EQ(reports[0]["agents"].size(), 2U);
  EXPECT_EQ(reports[0]["agents"]["cy"]["memories"][0]["subject"], "Ann");
  EXPECT_FALSE(reports[0]["agents"]["Ann"]["memories"][0].contains("cause"));
  EXPECT_EQ(reports[1]["agents"], json::object());
}

TEST(ColonyStory, AMistakenNameIsToldWhatItIsOrWhatIsLikeIt) {
  for (const auto& [step, words] : std::vector<std::pair<std::string, std::string>>{
           {R"({"op": "relation", "from": "ann", "to": "crew", "like": 1})",
            "a group, not an agent"},
           {R"({"op": "event", "subject": "ann", "cause": "crew", "desirability": 1})",
            "a group, not an agent"},
           {R"({"op": "group_relation", "from": "ann", "to": "crew", "like": 1})",
            "an agent, not a group"},
           {R"({"op": "retire", "agent": "Ann"})", R"(did you mean "ann"?)"}}) {
    const std::string steps = R"({"op": "group", "name": "crew", "members": ["bo"]}, )" + step;
    EXPECT_THAT([&] { reports_with(steps); }, test::throws<InputError>("step 5", words));
  }
}

TEST(ColonyStory, AnErrorNamesTheStepAndTheRemedy) {
  for (const auto& [step, words] : std::vector<std::pair<std::string, std::string>>{
           {R"({"op": "event", "subject": "ann"})", R"("desirability" is missing)"},
           {R"({"op": "event", "subject": "ann", "kind": "meal"})", R"(earlier "kind" step)"},
           {R"({"op": "kind", "name": ""})", "expected a name"},
           {R"({"op": "kind", "name": "meal", "stacks": 0})", "1 to 64"},
           {R"({"op": "kind", "name": "meal", "lasts_ms": -1})", "0 or more"},
           {R"({"op": "group", "name": "g", "members": ["di"]})", "member 1: unknown agent"},
           {R"({"op": "group_relation", "from": "g", "to": "g", "like": 1})", "unknown group"},
           {R"({"op": "morale_levels", "levels": [0.5, 0]})", "above the one before"},
           {R"({"op": "rename", "agent": "ann", "name": "bo"})", "no other agent"},
           {R"({"op": "report", "strongest_memory": {"kind": "meal"}})", "unknown kind"},
           {R"({"op": "settings", "engine": {"half_lives_ms": {"glee": 1}}})", "joy, distress"},
           {R"({"op": "settings", "engine": {"habituation": 2}})", "0 to 1"},
           {R"({"op": "settings", "engine": {"custom_decay": 1}})", "unknown key"}}) {
    const std::string steps = step;
    EXPECT_THAT([&] { reports_with(steps); }, test::throws<InputError>("step 4", words));
  }
}

}  // namespace
}  // namespace waiter
