#include <nlohmann/json.hpp>

#include <algorithm>
#include "sim/formats/lesson_file.hpp"
#include "sim/formats/scenario_file.hpp"
#include "sim/platform/disk.hpp"
#include "sim/restaurant/scenario/editing.hpp"
#include "sim/restaurant/scenario/personalities.hpp"
#include "sim/session/storage.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/property.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

std::string with_waiters(const std::string& list) {
  return R"({"board": ["W.T", "W.T"], "waiters": [)" + list + "]}";
}

TEST(Waiters, EachFaultIsNamed) {
  for (const auto& [json, words] : std::vector<std::pair<std::string, std::string>>{
           {R"({"board": ["WWWWWWWWW.T"]})", "has 9 starts (W), but the limit is 8"},
           {R"({"board": ["W)" + std::string(33, 'T') + "\"]}",
            "has 33 tables (T), but the limit is 32"},
           {R"({"board": ["W.TT"]})",
            "table 2 at [0, 3] cannot be reached from the start at [0, 0]"},
           {R"({"board": ["W.T#W"]})",
            "table 1 at [0, 2] cannot be reached from the start at [0, 4]"},
           {with_waiters("{}, {}, {}"), "lists 3 waiters, but the board has 2 starts"},
           {with_waiters(R"({"name": "Ada"}, {"name": " ada"})"), R"(the name "ada" is repeated)"},
           {with_waiters(R"({"name": "User"})"), "kept for another role"},
           {with_waiters(R"({"name": "You"})"), "kept for another role"},
           {with_waiters(R"({"name": ")" + std::string(41, 'x') + "\"}"), "up to 40 characters"},
           {with_waiters(R"({"likes": {"Cy": 1}}, {"name": "Bo"})"),
            R"("Cy" is no one's name; a liking can be for "user" or "Bo")"},
           {with_waiters(R"({"name": "Ada", "likes": {"Ada": 1}})"), "this waiter itself"},
           {with_waiters(R"({"likes": {"user": 2}})"), "from -1 to 1"},
           {with_waiters(R"({"personality": "grump"})"), "optimist"}}) {
    const std::string text = json;
    EXPECT_THAT([&] { test::parse_scenario(text); }, test::throws<InputError>("room.json", words));
  }
}

TEST(Waiters, WhatOneLeavesOpenComesFromTheSettings) {
  Scenario scenario =
      test::parse_scenario(with_waiters(R"({"personality": "none", "mind": "classic"})"));
  scenario.settings = test::scenario("manual", {"personality=stoic", "mind=coper"}).settings;
  EXPECT_EQ(scenario.settings_of(0).personality, std::nullopt);
  EXPECT_EQ(scenario.settings_of(0).mind, Mind());
  EXPECT_EQ(scenario.settings_of(1), scenario.settings);
}

Scenario after_setting(const std::string& waiters, const std::vector<std::string>& settings) {
  Scenario scenario = test::parse_scenario(with_waiters(waiters));
  assign_strictly(scenario, parse_assignments(settings, choose_built_in_mind));
  return scenario;
}

TEST(Waiters, ASettingReachesEveryPersonalityAndEveryMind) {
  const std::string own = R"({"personality": "hothead", "mind": {"parameters": {"fuse": 1}}})";
  const Scenario chosen = after_setting(own, {"personality=stoic", "mind=coper"});
  EXPECT_EQ(chosen.settings_of(0), chosen.settings);

  const Scenario tuned =
      after_setting(own, {"personality.openness=1", "parameter.fuse=3", "formula.hope=0.5"});
  for (const std::size_t waiter : {0U, 1U}) {
    EXPECT_EQ(tuned.settings_of(waiter).personality.value().openness, 1);
    EXPECT_EQ(tuned.settings_of(waiter).mind.text().formulas[appraisal::Pair::hope_despair], "0.5");
  }
  EXPECT_LT(tuned.settings_of(0).personality.value().stability, 0);
  EXPECT_EQ(tuned.settings_of(0).mind.text().parameters.at("fuse"), 3);
  EXPECT_THAT(tuned.settings_of(1).mind.text().parameters, testing::IsEmpty());
}

TEST(Waiters, ASettingForOneWaiterWinsInAnyOrderAndLeavesTheOthers) {
  std::vector<std::string> settings{"personality=stoic", "waiter.2.mind=coper",
                                    "waiter.dr. x.personality=hothead"};
  do {
    const Scenario scenario = after_setting(R"({"name": "Dr. X"})", settings);
    EXPECT_EQ(scenario.settings_of(0).personality, characters[3].personality);
    EXPECT_EQ(scenario.settings_of(0).mind, Mind());
    EXPECT_EQ(scenario.settings_of(1).personality, characters[2].personality);
    EXPECT_EQ(scenario.settings_of(1).mind, built_in_mind("coper"));
  } while (std::ranges::next_permutation(settings).found);

  for (const auto& [setting, words] : std::vector<std::pair<std::string, std::string>>{
           {"waiter.Cy.mind=coper", R"(no waiter "Cy"; expected "Ada" (1) or "Waiter 2" (2))"},
           {"waiter.3.personality=stoic", R"(no waiter "3")"},
           {"waiter.2.parameter.tolerance=1", R"(no parameter "tolerance")"},
           {"waiter.Ada.formula.hope=nonsense", "for Ada: "},
           {"waiter.Ada.chance.add=1", "is no setting of one waiter"}}) {
    const std::string text = setting;
    EXPECT_THAT([&] { after_setting(R"({"name": "Ada", "mind": "coper"})", {text}); },
                test::throws<InputError>(words));
  }
}

TEST(Waiters, ALessonOfVersionOneKeepsTheReachThatItHad) {
  const auto personality_in = [](const std::string& version) {
    const std::string text =
        "{" + version +
        R"("tasks": [{"text": "?", "scenario": "full-house", "set": ["personality=stoic"]}]})";
    return read_lesson(JsonNode::parse(text, "l.json"), "l")
        .tasks[0]
        .start.scenario.settings_of(3)
        .personality;
  };
  EXPECT_EQ(personality_in(""), characters[3].personality);
  EXPECT_EQ(personality_in(R"("version": 1,)"), characters[3].personality);
  EXPECT_EQ(personality_in(R"("version": 2,)"), characters[2].personality);
}

TEST(Waiters, ANumberedNameGivesWayToOneThatWasChosen) {
  const Scenario scenario = test::parse_scenario(with_waiters(R"({"name": "Waiter 2"})"));
  EXPECT_NE(scenario.name_of(1), scenario.name_of(0));
}

TEST(Waiters, ARestaurantOfVersionTwoStillOpens) {
  const Scenario scenario =
      load_scenario(disk(), test::project_file("tests/data/restaurant-v2.json"));
  EXPECT_EQ(scenario.board.tables.size(), 3U);
  EXPECT_EQ(
      scenario.profile_of(0),
      (WaiterProfile{"Ada", characters[3].personality, built_in_mind("coper"), {{1, 0.5}}, -0.25}));
  EXPECT_EQ(scenario.settings_of(1).personality, appraisal::Personality{.stability = -0.5});
  EXPECT_EQ(scenario.name_of(2), "Waiter 3");
  EXPECT_EQ(to_json(scenario)["version"], 3);
}

TEST(Waiters, ALoneWaiterRunsTheSameWhetherTheSettingsOrItsProfileDescribeIt) {
  test::check([] {
    const Recording by_settings = test::any_recording_with_a_mind();
    Recording by_profile = by_settings;
    ScenarioSettings& settings = by_profile.scenario.settings;
    by_profile.scenario.set_profile(0,
                                    {"Ada", std::optional(std::exchange(settings.personality, {})),
                                     std::exchange(settings.mind, {})});
    const std::size_t last = by_settings.steps;
    RC_ASSERT(test::EveryStep(by_settings)[last] == test::EveryStep(by_profile)[last]);
  });
}

TEST(Editing, AWaiterKeepsItsNameAndLikingsAsStartsAreRenumbered) {
  Scenario scenario = test::parse_scenario(
      R"({"board": ["...", "W.T", "W.T"],
          "waiters": [{"name": "Ada", "likes": {"Bo": 0.5}}, {"name": "Bo", "likes": {"Ada": -1}}]})");
  use_tool(scenario, Tool::new_start, {0, 0}, 1);
  EXPECT_EQ(scenario.profile_of(1), (WaiterProfile{.name = "Ada", .likes = {{2, 0.5}}}));
  use_tool(scenario, Tool::floor, {1, 0}, 1);
  EXPECT_EQ(scenario.board.to_rows(), (std::vector<std::string>{"W..", "..T", "W.T"}));
  EXPECT_EQ(scenario.profile_of(1), WaiterProfile{"Bo"});
  use_tool(scenario, Tool::start, {2, 1}, 1);
  EXPECT_EQ(scenario.board.starts, (std::vector<Cell>{{0, 0}, {2, 1}}));
}

TEST(Editing, AnyEditOfARestaurantLeavesADraftThatOpensAgain) {
  test::check([] {
    Scenario scenario = test::any_restaurant_recording().scenario;
    for (int count = 0; count < 30; ++count) {
      use_tool(scenario, static_cast<Tool>(test::pick(0, 8)), test::any_edit(scenario.board).cell,
               1);
      if (test::pick(0, 9) == 0) {
        resize_board(scenario, test::pick(1, 8), test::pick(1, 8));
      }
    }
    RC_ASSERT(read_draft(JsonNode::parse(to_json(scenario).dump(), "draft")) == scenario);
  });
}

}  // namespace
}  // namespace waiter
