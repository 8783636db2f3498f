// What a room can hide from its waiters: slippery cells and regimes.

#include <algorithm>

#include <gmock/gmock.h>

#include "sim/formats/mind_file.hpp"
#include "sim/restaurant/explain/headline.hpp"
#include "sim/restaurant/run/idle_events.hpp"
#include "sim/restaurant/scenario/editing.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

using testing::ElementsAre;

std::vector<Outcome> outcomes_of(const Scenario& scenario, int rounds,
                                 const std::vector<Click>& clicks = {}) {
  std::vector<Outcome> outcomes;
  for (const test::Step& step : test::play(scenario, rounds, {}, clicks)) {
    if (step.outcome) {
      outcomes.push_back(*step.outcome);
    }
  }
  return outcomes;
}

std::string regimes_of(const Scenario& scenario, int rounds, std::uint64_t seed = 1) {
  std::string names;
  for (const StepRecord& step : test::play_all(scenario, rounds, {seed})) {
    names += step.moment.step == 0 ? step.regime : "";
  }
  return names;
}

Scenario three_regimes(const std::string& more) {
  return test::parse_scenario(R"({"board": ["W~T"], "slip_chance": 0, "regimes": [{"name": "a"},
      {"name": "b", "slip_chance": 1}, {"name": "c"}], )" +
                              more + "}");
}

TEST(SlipperyCells, SpillAtTheirChanceAndAreNotSeen) {
  const auto outcomes = outcomes_of(test::room({"W~T", "..."}, {"slip_chance=0.3"}), 1000);
  EXPECT_NEAR(static_cast<double>(std::ranges::count(outcomes, Outcome::spilled)), 300, 45);
  EXPECT_EQ(test::play(test::room({"W~T", "..."}, {"slip_chance=0"})),
            test::play(test::room({"W.T", "..."})));
}

TEST(SlipperyCells, StopOneWhoHurriesButNotOneWhoStandsOrHasNoDish) {
  const auto fallen =
      test::play(
          test::coping(test::room({"W~T"}, {"slip_chance=1", "spill_chance=0"}), {"hurry if 1"}))
          .back();
  EXPECT_EQ(fallen.position, (Cell{0, 1}));
  EXPECT_EQ(headline(fallen), "I slipped! The dish is on the floor.");

  const Scenario waits =
      test::coping(test::room({"W.T"}, {"slip_chance=1"}), {"wait if elapsed == 2"});
  EXPECT_THAT(outcomes_of(waits, 1, {{{1, 2}, {Operation::wet, {0, 1}}}}),
              ElementsAre(Outcome::delivered));

  const Scenario back = test::room({"T.W.T"}, {"slip_chance=1"});
  const auto steps = test::play(back, 1, {}, {{{1, 3}, {Operation::wet, {0, 1}}}});
  EXPECT_EQ(steps.back().tally, (Tally{2, 0}));
}

TEST(SlipperyCells, ComeAndGoByScriptInTheRoundsThatItNames) {
  const Scenario scenario =
      test::parse_scenario(R"({"board": ["W.~T"], "slip_chance": 1, "events": [
      {"step": 0, "dry": [0, 2], "first_round": 2}, {"step": 1, "wet": [0, 1], "first_round": 3, "last_round": 3}]})");
  using enum Outcome;
  EXPECT_THAT(outcomes_of(scenario, 4), ElementsAre(spilled, delivered, spilled, delivered));
  EXPECT_FALSE(scenario.is_scripted());
}

TEST(SlipperyCells, CanBePaintedAndOutlastAResize) {
  Scenario scenario = test::room({"Wo#T", "...."});
  for (const Cell cell : {Cell{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}}) {
    use_tool(scenario, Tool::slippery, cell, 1);
  }
  use_tool(scenario, Tool::floor, {1, 0}, 1);
  use_tool(scenario, Tool::dry_event, {1, 0}, 1);
  resize_board(scenario, 2, 5);
  EXPECT_THAT(scenario.board.to_rows(), ElementsAre("W~~T.", ".~..."));
  EXPECT_THAT(idle_events(scenario), ElementsAre("it is dry by then"));
}

TEST(Events, AtStepZeroAreNoNews) {
  const auto steps = test::play(
      test::parse_scenario(R"({"board": ["W.T", "..."], "events": [{"step": 0, "add": [0, 1]}]})"));
  EXPECT_EQ(steps[0].knowledge.remaining, 4);
  EXPECT_EQ(steps[1].pairs[appraisal::Pair::relief_disappointment], 0);
}

TEST(Regimes, TakeTurnsOrSwitchByChance) {
  const Scenario in_turn = three_regimes(R"("switch_every": 2)");
  EXPECT_EQ(regimes_of(in_turn, 7), "aabbcca");
  using enum Outcome;
  EXPECT_THAT(outcomes_of(in_turn, 5),
              ElementsAre(delivered, delivered, spilled, spilled, delivered));

  const std::string names = regimes_of(three_regimes(R"("switch_chance": 0.2)"), 2001);
  int switches = 0;
  for (std::size_t i = 1; i < names.size(); ++i) {
    switches += names[i] != names[i - 1] ? 1 : 0;
  }
  EXPECT_NEAR(switches, 400, 55);

  std::string firsts;
  for (std::uint64_t seed = 1; seed <= 300; ++seed) {
    firsts += regimes_of(three_regimes(R"("switch_chance": 0)"), 1, seed);
  }
  EXPECT_NEAR(static_cast<double>(std::ranges::count(firsts, 'c')), 100, 25);
}

TEST(Regimes, DoNotShowInWhatAWaiterKnows) {
  const auto steps = test::play(test::scenario("changing-luck", {"switch_every=1"}), 2);
  EXPECT_EQ(steps.front().odds, steps.back().odds);
  EXPECT_DOUBLE_EQ(steps.front().odds.spill_chance, 0.15);
}

TEST(Regimes, GiveWayToASettingForAll) {
  Scenario scenario = three_regimes(R"("switch_every": 1)");
  assign_strictly(scenario, parse_assignments(std::vector<std::string>{"slip_chance=0"}, {}));
  EXPECT_THAT(outcomes_of(scenario, 3), testing::Each(Outcome::delivered));
}

TEST(Regimes, HoldOnlySettingsOfTheRoomUnderDifferentNames) {
  const auto reading = [](const std::string& list) {
    return [=] { test::parse_scenario(R"({"board": ["WT"], "regimes": )" + list + "}"); };
  };
  EXPECT_THAT(reading(R"([{"personality": "stoic"}])"),
              test::throws<InputError>("regime 1", "personality", "spill_chance"));
  EXPECT_THAT(reading(R"([{"name": "a"}, {"name": "a"}])"), test::throws<InputError>("repeated"));
  EXPECT_THAT(reading(R"([{"spill_chance": 2}])"), test::throws<InputError>("from 0 to 1"));
}

}  // namespace
}  // namespace waiter
