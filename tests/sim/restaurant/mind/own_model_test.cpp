// Variables, own emotions and the cost of cells.

#include <algorithm>
#include <cmath>
#include <set>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "sim/formats/recording_file.hpp"
#include "sim/formats/scenario_file.hpp"
#include "sim/formats/trace.hpp"
#include "sim/restaurant/explain/explanation.hpp"
#include "sim/restaurant/explain/headline.hpp"
#include "sim/restaurant/mind/warnings.hpp"
#include "sim/session/history.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/heap.hpp"
#include "tests/support/property.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

using appraisal::Emotion;
using appraisal::Pair;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

Mind mind_of(const std::string& members) {
  return read_mind_file(JsonNode::parse("{" + members + "}", "mind.json"), "");
}

Scenario with_mind(const std::vector<std::string>& rows, const std::string& members,
                   const std::vector<std::string>& settings = {}) {
  Scenario scenario = test::room(rows, settings);
  scenario.settings.mind = mind_of(members);
  return scenario;
}

std::vector<double> values_of(const test::Records& steps, std::size_t variable) {
  std::vector<double> values;
  for (const test::Step& step : steps) {
    values.push_back(step.variables.at(variable));
  }
  return values;
}

/// At each step but the first, as a variable.
std::vector<double> values_at_each_step(const std::string& expression, Scenario scenario,
                                        const std::vector<Click>& clicks = {}) {
  MindText text = scenario.settings.mind.text();
  text.variables = {{.name = "x", .next = expression}};
  scenario.settings.mind = Mind(text);
  const auto values = values_of(test::play(scenario, 1, {.max_steps = 12}, clicks), 0);
  return {values.begin() + 1, values.end()};
}

TEST(Variables, AreWorkedOutInOrderAfterEachStepAndLastFromRoundToRound) {
  const auto steps = test::play(with_mind({"W.T"}, R"("variables": [
      {"name": "old", "next": "count"}, {"name": "count", "start": 10, "next": "count + round"},
      {"name": "new", "next": "count"}])"),
                                2);
  EXPECT_THAT(values_of(steps, 1), ElementsAre(10, 11, 12, 12, 14, 16));
  EXPECT_THAT(values_of(steps, 0), ElementsAre(0, 10, 11, 11, 12, 14));
  EXPECT_THAT(values_of(steps, 2), ElementsAre(0, 11, 12, 12, 14, 16));
}

TEST(Variables, ReachRulesAndPairsAtTheNextStepAndOwnEmotionsAtOnce) {
  const auto steps = test::play(with_mind({"W...T"}, R"(
      "variables": [{"name": "n", "next": "n + 1"}], "formula": {"hope": "n / 10"},
      "emotions": {"fear": "n / 10"}, "coping": [{"when": "n == 2", "do": "wait"}])"));
  EXPECT_DOUBLE_EQ(steps[3].pairs[Pair::hope_despair], 0.2);
  EXPECT_FLOAT_EQ(steps[3].feelings.emotions[Emotion::fear], 0.3F);
  EXPECT_TRUE(steps[3].does(Action::wait));
  EXPECT_TRUE(steps[2].does(Action::go));
}

TEST(Variables, PerCellChangeWithinTheirRadiusAndAlongTheWayAreSummed) {
  waiter::Run run(with_mind({"W....T", "......"}, R"("variables": [
      {"name": "heat", "per_cell": true, "radius": 1, "next": "heat + 10 - distance + was_here / 2"},
      {"name": "ahead", "along_way": true, "next": "heat + 100 * distance"}])"),
                  {});
  run.step();
  const auto heat = run.values_of(0, 0);
  EXPECT_THAT(std::vector(heat.begin(), heat.end()),
              ElementsAre(9.5, 10, 9, 0, 0, 0, 0, 9, 0, 0, 0, 0));
  EXPECT_THAT(run.record().first_waiter().variables, ElementsAre(10, 9 + 100 * (1 + 2 + 3 + 4)));
}

TEST(Variables, ThatAreNotFiniteOrTooLargeAreReportedOnce) {
  waiter::Run run(with_mind({"W....T"}, R"json("variables": [
      {"name": "bad", "start": 3, "per_cell": true, "radius": 2, "next": "1 / 0"},
      {"name": "big", "start": -1, "next": "big * 1e6"}], "emotions": {"fear": "log(-1)"},
      "cost": "0 / 0")json"),
                  {});
  WarningFilter filter;
  std::vector<std::string> told;
  for (int step = 0; step < 4; ++step) {
    for (const Warning& warning : filter.new_in(run.step())) {
      told.push_back(warning.text());
    }
  }
  EXPECT_THAT(
      told,
      ElementsAre(
          "round 1, step 1: the variable bad, 1 / 0, is not a finite number, and counts as 0",
          HasSubstr("the emotion fear, log(-1), is not a finite"),
          HasSubstr("the cost, 0 / 0, is not a finite"),
          "round 1, step 2: the variable big, big * 1e6, is beyond a billion, and is held there"));
  EXPECT_THAT(run.record().first_waiter().variables, ElementsAre(0, -1e9));
}

TEST(Variables, MistakesAreNamedWithTheirPlace) {
  const auto refusal = [](const std::string& members, const char* words) {
    EXPECT_THAT([&] { mind_of(members); }, test::throws<InputError>(words)) << members;
  };
  const auto many = [](int count, const std::string& more) {
    std::string list;
    for (int i = 0; i < count; ++i) {
      list += (i > 0 ? R"(, {"name": "v)" : R"({"name": "v)") + std::to_string(i) +
              R"(", "next": 0)" + more + "}";
    }
    return R"("variables": [)" + list + "]";
  };
  refusal(R"("variables": [{"name": "risk", "next": "rsk + 1"}])",
          R"(the variable risk, at character 1: unknown name "rsk"; the nearest is "risk")");
  refusal(R"("variables": [{"name": "spilled", "next": 0}])", "taken");
  refusal(R"("parameters": {"a": 1}, "variables": [{"name": "A", "next": 0}])", "taken");
  refusal(R"("variables": [{"name": "a", "next": 0, "radius": 1}])", "per_cell");
  refusal(R"("variables": [{"name": "a", "next": 0, "per_cell": true, "radius": 33}])", "32");
  refusal(R"("emotions": {"dread": 1})", "dread");
  refusal(R"("emotions": {"fear": "previous"})", "only in the formulas of pairs");
  refusal(R"("cost": "1 +")", "the cost, at character");
  refusal(many(33, ""), "the limit is 32");
  refusal(many(9, R"(, "per_cell": true)"), "8 of them per cell");
  EXPECT_EQ(mind_of(many(32, "")).updates().size(), 32U);
}

TEST(Names, ThatAreNewAreHiddenByAnOldMindsParameters) {
  const auto steps = test::play(with_mind({"W.T"}, R"(
      "parameters": {"round": 0.25, "random": 0.5, "row": 2}, "formula": {"hope": "round * random * row"})"));
  EXPECT_EQ(steps[1].pairs[Pair::hope_despair], 0.25);
}

TEST(Names, SayWhatHasJustHappened) {
  const Scenario shut = test::room({"Wo.T"}, {"help_chance=0", "spill_chance=0", "push_time=2"});
  const Scenario asks = test::coping(shut, {"ask if 1"});
  EXPECT_THAT(
      values_at_each_step("helped + 2 * did_ask + 4 * moved", asks, {test::remove_at(3, {0, 1})}),
      ElementsAre(2, 0, 5, 4, 4));
  const auto unanswered = values_at_each_step("unanswered", asks);
  EXPECT_EQ(std::ranges::find(unanswered, 1) - unanswered.begin(), 5);
  EXPECT_THAT(values_at_each_step("took_risk", test::coping(shut, {"push if 1"})),
              ElementsAre(1, 1, 0, 0, 0));
  EXPECT_THAT(
      values_at_each_step("spilled + slipped + lost", test::room({"W.~T"}, {"slip_chance=1"})),
      ElementsAre(0, 3));
  EXPECT_THAT(values_at_each_step("gave_up + lost", test::coping(shut, {"give_up if 1"})),
              ElementsAre(2));

  Scenario door = test::scenario("narrow-door");
  MindText text = door.settings_of(0).mind.text();
  text.variables = {{.name = "x", .next = "barged"}};
  door.settings.mind = Mind(text);
  int barges = 0;
  for (const StepRecord& step : test::play_all(door, 3)) {
    for (const WaiterRecord& waiter : step.waiters) {
      if (waiter.does(Action::barge)) {
        ++barges;
        EXPECT_EQ(step.waiters[*waiter.activity->other].variables.at(0), 1);
        EXPECT_EQ(waiter.variables.at(0), 0);
      }
    }
  }
  EXPECT_GT(barges, 0);
}

TEST(Names, AFormulaSeesTheOtherPairsOfThisStepUnlessTheirsComesLater) {
  const auto steps = test::play(with_mind({"W...T"}, R"("formula": {
      "relief": "elapsed / 10 + despair", "hope": "-relief / 2"})"));
  EXPECT_DOUBLE_EQ(steps[1].pairs[Pair::hope_despair], -0.05);
  EXPECT_DOUBLE_EQ(steps[2].pairs[Pair::relief_disappointment], 0.25);
}

TEST(Names, RandomIsSeededAndEachMentionHasItsOwnDraw) {
  const Scenario scenario = with_mind({"W.........T"}, R"("variables": [
      {"name": "one", "next": "random"}, {"name": "gap", "next": "random - random"}])");
  const auto draws = values_of(test::play(scenario, 100), 0);
  EXPECT_EQ(draws, values_of(test::play(scenario, 100), 0));
  EXPECT_NE(draws, values_of(test::play(scenario, 100, {2}), 0));
  EXPECT_NEAR(static_cast<double>(std::ranges::count_if(draws, [](double x) { return x < 0.25; })),
              275, 45);
  EXPECT_NE(test::play(scenario).back().variables[1], 0);
}

TEST(OwnEmotions, WithTheBuiltInBeliefsOffMakeAllOfPadAndTheFace) {
  Scenario scenario = test::scenario("frustration", {"personality=hothead", "customer_patience=1"});
  scenario.settings.mind = mind_of(R"("built_in_beliefs": false,
      "emotions": {"pride": {"formula": "elapsed / 100 + 0.1", "say": "Look at me."}})");
  const auto steps = test::play(scenario, 1, {}, {test::add_at(2, {5, 0})});
  ASSERT_TRUE(steps.back().failed());
  for (const test::Step& step : std::span(steps).subspan(1)) {
    appraisal::Emotions only;
    only[Emotion::pride] = static_cast<float>(step.situation.elapsed / 100 + 0.1);
    EXPECT_EQ(step.feelings.emotions, only);
    EXPECT_EQ(step.pad, aggregate(only, appraisal::Aggregator::balanced));
    EXPECT_EQ(step.pairs, appraisal::Pairs{});
    EXPECT_EQ(step.face_name(), "pride");
    EXPECT_FALSE(step.feelings.mood);
  }
  EXPECT_EQ(headline(steps[3]), "Look at me.");
  EXPECT_THAT(to_lines(explain(steps[3])),
              Contains("    elapsed / 100 + 0.1 = 3 / 100 + 0.1 = 0.13"));
}

TEST(OwnEmotions, ReplaceOnlyTheirNamesakesAndSeeEachOtherAStepLate) {
  const Scenario plain = test::scenario("frustration");
  Scenario own = plain;
  own.settings.mind = mind_of(R"("emotions": {"hope": "hope + 0.01", "fear": "hope"})");
  const auto usual = test::play(plain);
  const auto steps = test::play(own);
  EXPECT_NEAR(steps[20].feelings.emotions[Emotion::hope], 0.2, 1e-6);
  EXPECT_NEAR(steps[20].feelings.emotions[Emotion::fear], 0.19, 1e-6);
  EXPECT_EQ(steps[20].pairs, usual[20].pairs);
  EXPECT_GT(usual[20].feelings.emotions[Emotion::disappointment], 0);
  EXPECT_EQ(steps[20].feelings.emotions[Emotion::disappointment],
            usual[20].feelings.emotions[Emotion::disappointment]);
  EXPECT_EQ(steps[12].face_name(), "disappointment");
}

TEST(Costs, AreWalkedRoundIfThatIsCheaperWithNoDisappointment) {
  const auto play = [](const std::string& steps) {
    return test::play(with_mind({"W...T", "....."},
                                R"("cost": "row == 0 and column == 2 ? )" + steps + R"( : 0")"));
  };
  EXPECT_EQ(play("1.9").back().situation.elapsed, 4);
  const auto round = play("2.1");
  EXPECT_EQ(round.back().situation.elapsed, 6);
  EXPECT_EQ(round.front().knowledge.remaining, 6);
  for (const test::Step& step : round) {
    EXPECT_EQ(step.pairs[Pair::relief_disappointment], 0);
  }
}

TEST(Costs, ShuttingTheSafeWayIsBadNewsThoughTheOtherIsShorter) {
  const Scenario scenario =
      with_mind({"W...T", ".###.", "....."}, R"("cost": "row == 0 and column == 2 ? 20 : 0",
      "coping": [{"when": "elapsed == 1", "do": "ask"}, {"when": "elapsed == 1", "do": "push"}])");
  const auto steps = test::play(scenario, 1, {}, {test::add_at(2, {2, 2})});
  EXPECT_THAT(steps[1].thought.obstacles,
              ElementsAre("no block is in its way", HasSubstr("no quicker")));
  EXPECT_LT(steps[2].pairs[Pair::relief_disappointment], 0);
  EXPECT_GT(steps[2].feelings.emotions[Emotion::anger], 0);
  EXPECT_TRUE(steps.back().delivered());
}

/// By relaxing every edge until none improves.
double least_price(const Floor& floor, Cell from, Cell goal, const std::vector<double>& costs) {
  std::vector<double> prices(floor.size(), INFINITY);
  prices[floor.index(from)] = 0;
  for (std::size_t pass = 0; pass < floor.size(); ++pass) {
    for (std::size_t i = 0; i < floor.size(); ++i) {
      for (const Cell move : directions) {
        if (const Cell next = floor.cell_at(i) + move; floor.is_open(next) || next == goal) {
          double& price = prices[floor.index(next)];
          price = std::min(price, prices[i] + 1 + costs[floor.index(next)]);
        }
      }
    }
  }
  return prices[floor.index(goal)];
}

TEST(Costs, TheWayIsAlwaysTheCheapestByWhatItHasLearned) {
  test::check([] {
    Recording recording = test::any_recording();
    recording.scenario.settings.mind =
        mind_of(R"("cost": "6 * heat + (round == 2) * row", "variables": [
        {"name": "heat", "per_cell": true, "radius": 2, "next": "random < 0.3 ? random : heat"}])");
    waiter::Run run(recording.scenario, recording.options);
    for (int step = 0; step < 20; ++step) {
      const bool is_second = run.step(recording.clicks).moment.round == 2;
      const Floor& floor = run.board().floor;
      std::vector<double> costs(floor.size());
      for (std::size_t i = 0; i < costs.size(); ++i) {
        costs[i] = 6 * run.values_of(0, 0)[i] + (is_second ? floor.cell_at(i).row : 0);
      }
      const Plan& plan = run.waiters()[0].plan();
      double price = plan.way().is_open() ? 0 : INFINITY;
      for (const Cell cell : plan.way().cells()) {
        price += 1 + costs[floor.index(cell)];
      }
      const double least = least_price(floor, plan.cell(), run.board().tables[0], costs);
      RC_ASSERT((price == least || std::abs(price - least) < 1e-5));
    }
  });
}

TEST(OwnModels, RewindAndRecordingsAreExact) {
  test::check([] {
    const Recording recording = test::any_learning_recording();
    const Recording reopened =
        read_recording(JsonNode::parse(document_text(to_json(recording)), "r"));
    RC_ASSERT(reopened == recording);
    waiter::Run run(recording.scenario, recording.options);
    waiter::Run rewound(reopened.scenario, reopened.options);
    for (std::size_t step = 0; step < std::min<std::size_t>(recording.steps, 40); ++step) {
      rewound = rewound.checkpoint();
      RC_ASSERT(rewound.step(reopened.clicks) == run.step(recording.clicks));
    }
  });
}

TEST(OwnModels, StayInRangeAndEveryStepCanBeTracedAndExplained) {
  test::check([] {
    const Recording recording = test::any_learning_recording();
    const auto commas = [](const std::string& line) {
      bool quoted = false;
      return std::ranges::count_if(
          line, [&](char c) { return (quoted ^= c == '"', c == ',' && !quoted); });
    };
    const auto columns = commas(trace_header({TraceFormat::csv}, recording.scenario, {}));
    waiter::Run run(recording.scenario, recording.options);
    for (std::size_t step = 1; step <= std::min<std::size_t>(recording.steps, 30); ++step) {
      const StepRecord& record = run.step(recording.clicks);
      std::set<Cell> taken;
      for (const WaiterRecord& waiter : record.waiters) {
        RC_ASSERT((!waiter.on_floor || taken.insert(waiter.position).second));
        RC_ASSERT(!headline(waiter).empty());
      }
      if (step % 6 == 0 || record.ends_round) {
        RC_ASSERT(std::ranges::all_of(record.waiters, test::is_in_range));
        RC_ASSERT(!trace_entry({TraceFormat::table, true}, record).empty());
        RC_ASSERT(commas(trace_entry({TraceFormat::csv}, record)) ==
                  columns * std::ssize(record.waiters));
      }
    }
  });
}

TEST(OwnModels, AHistoryThatHasThinnedItsCheckpointsStillRewindsExactly) {
  Scenario scenario{.board = Board(256, 256, {{0, 0}, {0, 1}, {0, 2}, {0, 3}}, {{255, 255}})};
  MindText text;
  for (const char* name : {"a", "b", "c", "d", "e", "f", "g", "h"}) {
    text.variables.push_back({name, 0, "a + 1", Variable::Kind::per_cell});
  }
  scenario.settings.mind = Mind(text);
  waiter::Run run(scenario, {});
  const std::size_t steps = 256 * (History::max_checkpoint_bytes / run.bytes_of_cells() + 1);
  const auto before = heap_bytes();
  const History history({.scenario = scenario, .steps = 2 * steps});
  EXPECT_LE(heap_bytes() - before,
            static_cast<double>(History::max_checkpoint_bytes + 2 * run.bytes_of_cells()));
  for (std::size_t step = 0; step < 300; ++step) {
    run.step();
  }
  EXPECT_EQ(history[300], run.record());
}

TEST(OwnModels, TheFilesOfTheirFirstVersionsOpen) {
  const auto fixture = [](const std::string& name) {
    return JsonNode::parse(test::content_of(test::project_file("tests/data/" + name)), name);
  };
  const MindText mind = read_mind_file(fixture("mind-v2.json"), "").text();
  EXPECT_THAT(mind.variables,
              ElementsAre(Variable{"risk", 0.1, "risk + spilled", Variable::Kind::per_cell, 2},
                          Variable{"ahead", 0, "risk", Variable::Kind::along_way}));
  EXPECT_EQ(mind.emotions.at(Emotion::fear), (OwnEmotion{"ahead", "Not there!"}));
  EXPECT_EQ(mind.cost, "5 * risk");
  EXPECT_FALSE(mind.built_in_beliefs);

  const Scenario scenario = read_scenario(fixture("scenario-v3.json"));
  EXPECT_TRUE(scenario.board.is_slippery({0, 2}));
  EXPECT_THAT(scenario.events, ElementsAre(ScriptedChange{0, {{Operation::dry, {0, 2}}}, {3, 4}}));
  EXPECT_EQ(scenario.regimes.at(1).applied_to({}).chance_add, 0.5);
  EXPECT_EQ(scenario.settings.switch_every, 2);
}

}  // namespace
}  // namespace waiter
