// Variables and regimes in traces and experiments.

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "sim/formats/results_file.hpp"
#include "sim/platform/disk.hpp"
#include "tests/app/cli.hpp"

namespace test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

constexpr auto counter = R"({"variables": [{"name": "count", "start": 1000, "next": "count + 1"}],
                             "emotions": {"despair": 0.5}})";

TEST_F(Cli, TracesHaveVariablesAndTheRegime) {
  folder.write("counter.json", counter);
  const std::string run =
      "run changing-luck --set switch_every=1 --set mind=counter.json --max-steps 3 --format ";
  const auto last = nlohmann::json::parse(lines_of(cli(run + "jsonl").out).back());
  EXPECT_EQ(last["variables"], nlohmann::json({{"count", 1003}}));
  EXPECT_EQ(last["regime"], "safe");

  const auto rows = lines_of(cli(run + "csv").out);
  EXPECT_THAT(rows.front(), EndsWith(",variable_count,waiter_feels_despair,regime"));
  EXPECT_THAT(rows.back(), EndsWith(",1003,0.5,safe"));
}

TEST_F(Cli, AnExperimentMeasuresTheVariablesOfAnyOfItsMindsAndItsRowsRepeat) {
  folder.write("counter.json", counter);
  const Outcome done =
      cli("experiment joy --runs 2 --rounds 2 --vary mind=classic,counter.json --output e.csv");
  EXPECT_THAT(done.out, HasSubstr("final_variable_count"));

  const waiter::Results results = waiter::read_results(waiter::disk().open(folder / "e.csv"));
  const auto cell = [&](std::size_t row, const std::string& measure) {
    const auto column = std::ranges::find(results.measures(), measure) - results.measures().begin();
    return results.row(row).measures.at(static_cast<std::size_t>(column));
  };
  EXPECT_TRUE(std::isnan(cell(0, "final_variable_count")));
  EXPECT_EQ(cell(5, "final_variable_count"), 1028);
  EXPECT_EQ(cell(4, "mean_variable_count"), 1007.5);
  EXPECT_EQ(cell(4, "mean_despair"), 0.5);
  EXPECT_EQ(cli("replay e.csv --row 6").status, 0);
  EXPECT_EQ(cli("replay e.csv --row 1").status, 0);

  shell("sed -i s/,1028,/,1029,/ e.csv");
  expect_bad_input("replay e.csv --row 6", "final_variable_count is 1029 in the row");
}

}  // namespace
}  // namespace test
