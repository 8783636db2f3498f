#include "sim/formats/mind_file.hpp"

#include <nlohmann/json.hpp>

#include "sim/formats/recording_file.hpp"
#include "sim/formats/scenario_file.hpp"
#include "sim/platform/disk.hpp"
#include "sim/restaurant/explain/explanation.hpp"
#include "sim/restaurant/explain/headline.hpp"
#include "sim/session/storage.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/property.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

using enum appraisal::Pair;
using test::play;
using test::scenario;
using testing::HasSubstr;

TEST(Formulas, TheBuiltInTextsAreTheRulesThatRun) {
  test::check([] {
    Recording recording = test::any_recording();
    recording.scenario = test::coping(recording.scenario, {"push if elapsed > 3"});
    Scenario typed = recording.scenario;
    MindText text = typed.settings.mind.text();
    for (const appraisal::Pair pair : appraisal::all_pairs) {
      text.formulas[pair] = built_in_formula(pair, typed.settings.formulas);
    }
    typed.settings.mind = Mind(text);
    const auto built_in = play(recording.scenario, 2, recording.options, recording.clicks);
    const auto own = play(typed, 2, recording.options, recording.clicks);
    for (std::size_t i = 0; i < built_in.size(); ++i) {
      RC_ASSERT(own.at(i).pairs == built_in[i].pairs);
      RC_ASSERT(own.at(i).feelings == built_in[i].feelings);
    }
  });
}

TEST(Formulas, PreviousAndJoyAreClampedAndNotScaledByMood) {
  const auto steps = play(
      scenario("joy", {"personality=stoic", "formula.joy=previous + 0.4", "formula.hope=joy / 2"}));
  EXPECT_EQ(steps[0].pairs[joy_frustration], 0);
  EXPECT_DOUBLE_EQ(steps[2].derivations[joy_frustration].raw, 0.8);
  EXPECT_DOUBLE_EQ(steps[5].derivations[joy_frustration].raw, 1.4);
  EXPECT_DOUBLE_EQ(steps[5].pairs[hope_despair], 0.5 * steps[5].sensitivities[hope_despair]);
  EXPECT_LT(steps[5].sensitivities[hope_despair], 0.7);
  EXPECT_EQ(steps.back().derivations[pride_embarrassment].raw, 1)
      << "built-in pride takes this joy";
}

TEST(Formulas, TheCustomerKnowsNothingOfThem) {
  const auto plain = play(scenario("frustration"));
  const auto deluded = play(test::coping(scenario("frustration"), {"reframe if 1"}));
  const auto blissful = play(scenario("frustration", {"formula.joy=1"}));
  for (std::size_t i = 0; i < plain.size(); ++i) {
    EXPECT_EQ(deluded.at(i).customer, plain[i].customer) << i;
    EXPECT_EQ(blissful.at(i).customer, plain[i].customer) << i;
  }
  EXPECT_EQ(blissful.back().feelings.likelihood(Goals::timely_delivery), 0);
}

TEST(Formulas, AreExplainedWithTheirNumbers) {
  const auto steps = play(scenario("joy", {"formula.hope=k / (elapsed - 2)", "parameter.k=0.5"}));
  EXPECT_EQ(explain(steps[3]).pairs[hope_despair].working, "0.5 / (3 - 2) = 0.5");
  EXPECT_EQ(steps[2].pairs[hope_despair], 0);
  EXPECT_THAT(explain(steps[2]).pairs[hope_despair].working, HasSubstr("counts as 0"));
}

TEST(Rules, AreExplainedDownToTheOneThatWon) {
  const auto steps = play(test::coping(test::room({"WoT"}), {"wait if elapsed > 9", "hurry if 1",
                                                             "push if waited >= 1", "ask if 1"}));
  EXPECT_THAT(
      to_lines(explain(steps[2])),
      testing::IsSupersetOf({"The waiter pushes a block, by rule 3.",
                             "    Rule 1, wait: false. elapsed > 9, that is 2 > 9",
                             "    Rule 2, hurry: true, but no way is open. 1, that is 1",
                             "    Rule 3, push: true, and chosen. waited >= 1, that is 1 >= 1"}));
  EXPECT_EQ(explain(steps[2]).decision.rules.size(), 3U);
  EXPECT_THAT(explain(steps[3]).decision.sentence, HasSubstr("as rule 3 chose earlier"));
}

TEST(Captions, StayTrueWhateverTheMindFeels) {
  EXPECT_EQ(headline(play(scenario("joy", {"formula.joy=0.5", "expected_time=9"})).back()),
            "Served, but 5 steps late.");
  const auto pushing = [](const std::string& rule) {
    return headline(play(test::coping(test::room({"WoT"}, {"spill_chance=0"}), {rule}))[2]);
  };
  EXPECT_THAT(pushing("push if 1"), testing::EndsWith("That crate has to go."));
  EXPECT_THAT(pushing("push if waited > 0"), testing::EndsWith("I have waited long enough."));
}

TEST(Rules, SeeTheRoomAsItIsAndTheFeelingsOfTheStepBefore) {
  const auto first_true = [](const std::string& condition) {
    const auto steps = play(test::coping(scenario("frustration"), {"give_up if " + condition}));
    return steps.back().moment.step;
  };
  EXPECT_EQ(first_true("planned > before"), 9);
  EXPECT_EQ(first_true("detour == 4"), 9);
  EXPECT_EQ(first_true("disappointment > 0"), 10);
  EXPECT_EQ(first_true("occ_fear > 0"), 10);
  EXPECT_EQ(first_true("blocked"), 12);
  EXPECT_EQ(first_true("waited == 2"), 14);
}

TEST(MindFiles, AMistakeIsNamedWithItsPlace) {
  std::string many_rules = R"({"do": "go"})";
  for (int i = 0; i < 100; ++i) {
    many_rules += R"(, {"do": "go"})";
  }
  for (const auto& [json, words] : std::vector<std::pair<std::string, std::string>>{
           {R"({"coping": [{"do": "go"}, {"when": "1 + dispair", "do": "push"}]})",
            R"(rule 2, at character 5: unknown name "dispair"; the nearest is "despair")"},
           {R"({"coping": [{"when": "previous", "do": "go"}]})", "only in the formulas of pairs"},
           {R"({"coping": [{"do": "fly"}]})", "give_way or help"},
           {R"({"formula": {"hope": "despair"}})", "own formula cannot use"},
           {R"({"formula": {"hope": "pleasure"}})", "only in rules"},
           {R"({"formula": {"joy": "joy"}})", "previous"},
           {R"({"formula": {"anger": "1"}})", "relief, hope, joy or pride"},
           {R"({"parameters": {"elapsed": 1}})", "taken"},
           {R"({"parameters": {"max": 1}})", "no function"},
           {R"({"parameters": {"a b": 1}})", "letters"},
           {R"({"coping": [)" + many_rules + "]}", "limit is 100"},
           {R"({"version": 3})", "up to version 2"},
           {R"({"board": ["WT"]})", "is a scenario, not a mind"}}) {
    const JsonNode root = JsonNode::parse(json, "mine.json");
    EXPECT_THAT([&] { read_mind(root); }, test::throws<InputError>("mine.json: ", words));
  }
}

TEST(MindFiles, TheDefaultMindIsTheBuiltInClassic) {
  EXPECT_EQ(Mind(), built_in_mind("classic"));
}

TEST(MindFiles, SettingsApplyInAnyOrderAndAStrayParameterIsRefused) {
  std::vector<std::string> settings{"formula.hope=tolerance + k", "mind=coper",
                                    "parameter.Tolerance=0.7", "parameter.k=2"};
  const Mind first = scenario("joy", settings).settings.mind;
  EXPECT_EQ(first.text().parameters.at("tolerance"), 0.7);
  while (std::ranges::next_permutation(settings).found) {
    EXPECT_EQ(scenario("joy", settings).settings.mind, first);
  }
  EXPECT_THAT(
      [] {
        scenario("joy", {"mind=coper", "parameter.tolerence=1"});
      },
      test::throws<InputError>("no parameter \"tolerence\"", "tolerance"));
}

TEST(MindFiles, AParameterHidesANameThatExpressionsHaveGainedSince) {
  const Mind mind({.parameters = {{"occ_regret", 7}}, .coping = {{"occ_regret + occ_envy"}}});
  std::vector<double> readings;
  EXPECT_EQ(mind.conditions()[0].evaluate({}, readings), 7);
}

TEST(MindFiles, AScenarioNamesABuiltInMindAndARecordingEmbedsIt) {
  EXPECT_EQ(to_json(scenario("joy", {"mind=coper"}))["mind"], "coper");

  const test::Folder folder;
  save_recording(disk(), {scenario("joy", {"mind=coper"})}, folder / "run.json");
  const Json saved = Json::parse(test::content_of(folder / "run.json"));
  EXPECT_EQ(saved["scenario"]["mind"], to_json(built_in_mind("coper")));
}

}  // namespace
}  // namespace waiter
