#include <nlohmann/json.hpp>

#include "sim/formats/results_file.hpp"
#include "sim/platform/disk.hpp"
#include "tests/app/cli.hpp"

namespace test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

TEST_F(Cli, ATraceGivesEachActionAndTheOutcome) {
  folder.write("mine.json", R"({"coping": [{"when": "elapsed > 1", "do": "give_up"}]})");
  const auto lines = lines_of(cli("run joy --set mind=mine.json --format jsonl").out);
  ASSERT_EQ(lines.size(), 3U);
  EXPECT_EQ(json::parse(lines[0]).at("action"), nullptr);
  EXPECT_EQ(json::parse(lines[1]).at("action"), "go");
  EXPECT_EQ(json::parse(lines[1]).at("outcome"), nullptr);
  EXPECT_EQ(json::parse(lines[2]).at("outcome"), "gave_up");
  EXPECT_THAT(cli("run joy --set mind=mine.json --format csv").out, HasSubstr(",give_up,gave_up,"));
}

TEST_F(Cli, AnExperimentVariesMindsParametersAndFormulas) {
  folder.write(
      "=1+1.json",
      R"({"parameters": {"limit": 0}, "coping": [{"when": "elapsed > limit", "do": "give_up"}]})");
  ASSERT_EQ(
      cli("experiment joy --runs 1 --vary mind=Classic,=1+1.json --vary parameter.limit=3:23:20 "
          "--vary 'formula.hope=-1,blocked ? 1 : max(0, 0.5)' --output e.csv")
          .status,
      0);
  EXPECT_THAT(content_of(folder / "e.csv"), HasSubstr("\n'=1+1.json,3,'-1,1,1,gave_up,0,4,"));

  const waiter::Results results = read_results(waiter::disk().open(folder / "e.csv"));
  const auto mean = [&](const std::string& measure, std::size_t across,
                        const waiter::SettingValue& at) {
    const auto column = std::ranges::find(results.measures(), measure) - results.measures().begin();
    return results.curves(static_cast<std::size_t>(column), {across}).at(0).points.at(at).mean();
  };
  EXPECT_EQ(mean("gave_up", 0, "=1+1.json"), 0.5);
  EXPECT_EQ(mean("action_give_up", 0, "=1+1.json"), 0.125);
  EXPECT_EQ(mean("delivered_steps", 0, "=1+1.json"), 14);
  EXPECT_NEAR(mean("final_satisfaction", 0, "=1+1.json"), 18.0 / 14 / 4, 1e-6);
  EXPECT_EQ(mean("mean_hope_despair", 2, "blocked ? 1 : max(0, 0.5)"), 0.5);
}

TEST_F(Cli, ABadMindGetsOneMessageAndCostsNothing) {
  folder.write("out", "precious");
  folder.write("bad.json", R"({"formula": {"hope": "0,5"}})");
  folder.write("good.json", "{}");
  expect_bad_input("run joy --set mind=bad.json --output out", "bad.json: the formula for hope");
  expect_bad_input("run joy --set mind=copper --output out",
                   "classic, coper, clockwork or learner");
  expect_bad_input("experiment joy --runs 1 --vary mind=coper,bad.json --output out",
                   "with a point");
  expect_bad_input("experiment joy --runs 1 --vary formula.joy=1,x --output out", "unknown name");
  expect_bad_input("experiment joy --runs 1 --vary mind=classic,coper --vary parameter.x=1,2",
                   "no parameter");
  expect_bad_input("run joy --set mind=good.json --output good.json", "both the input");
  expect_bad_input("experiment joy --runs 1 --vary mind=coper,good.json --output good.json",
                   "both the input");
  expect_bad_input("run joy --set push_time=1.5", "whole number");
  EXPECT_EQ(content_of(folder / "out"), "precious");
}

TEST_F(Cli, AResultThatIsNotFiniteIsToldOnce) {
  for (const std::string command : {"run joy --rounds 3", "experiment joy --runs 500 --output e"}) {
    const Outcome outcome = cli(command + " --set 'formula.hope=log(3 - elapsed)'");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(
        lines_of(outcome.err),
        testing::ElementsAre(HasSubstr("round 1, step 3: the formula for hope, log(3 - elapsed)")));
  }
}

}  // namespace
}  // namespace test
