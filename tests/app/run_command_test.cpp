#include <algorithm>

#include <nlohmann/json.hpp>

#include "tests/app/cli.hpp"

namespace test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

TEST_F(Cli, PrintsATable) {
  const Outcome outcome = cli("run frustration");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.out, testing::ContainsRegex("19  \\[2, 2\\] +0 -0.056 -1.000 +0  despair"));
}

TEST_F(Cli, JsonLinesHoldOneRecordAStep) {
  const auto lines = lines_of(cli("run Frustration --format JSONL").out);
  ASSERT_EQ(lines.size(), 30U);
  const json record = json::parse(lines[9]);
  EXPECT_EQ(record["round"], 1);
  EXPECT_EQ(record["step"], 9);
  EXPECT_EQ(record["changes"], json::parse(R"([{"add": [0, 2], "by": "script"}])"));
  EXPECT_EQ(record["position"], json::parse("[1, 1]"));
  EXPECT_EQ(record["blocked"], false);
  EXPECT_EQ(record["knowledge"]["estimated_time"], 11.571429);
  EXPECT_EQ(record["pairs"]["relief_disappointment"], -0.666667);
  EXPECT_EQ(record["face"], "disappointment");
  EXPECT_LT(record["pad"]["pleasure"], 0);
  EXPECT_EQ(json::parse(lines[29])["delivered"], true);
}

TEST_F(Cli, CsvHoldsTheSameValues) {
  ASSERT_EQ(cli("run frustration --format csv --output trace.csv").status, 0);
  const auto lines = lines_of(content_of(folder / "trace.csv"));
  ASSERT_EQ(lines.size(), 31U);
  EXPECT_THAT(lines[0], testing::StartsWith("round,step,changes,row,column,blocked,delivered,"));
  EXPECT_THAT(lines[10], testing::StartsWith(R"(1,9,"add [0, 2] by script",1,1,false,false,18,)"
                                             "11.571429,9,0.5,1,0.4375,-0.666667,0,-0.142857,0,"));
  EXPECT_EQ(std::ranges::count(lines[0], ','), std::ranges::count(lines[1], ','));
}

TEST_F(Cli, ARoundThatIsCutOffIsNoFailure) {
  folder.write("stuck.json", R"({"board": ["WoT"]})");
  const Outcome outcome =
      cli("run --set pad=paper stuck.json --rounds 2 --max-steps 3 --format jsonl");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(lines_of(outcome.out).size(), 8U);
}

TEST_F(Cli, BadUsageGetsOneMessage) {
  expect_bad_input("", "name a command");
  expect_bad_input("walk", "the commands are run");
  expect_bad_input("run", "SCENARIO is required");
  expect_bad_input("run nowhere.json", "no such file");
  expect_bad_input("run joy --seed -1", "--seed must be a whole number");
  expect_bad_input("run joy --rounds 0", "from 1 to");
  expect_bad_input("run joy --format xml", "table, jsonl or csv");
  expect_bad_input("run joy --set speed=1", "unknown setting");
  expect_bad_input("run joy --set pad", "NAME=VALUE");
  expect_bad_input("run joy --colour", "--colour");
}

TEST_F(Cli, BadInputLeavesTheOutputFileAlone) {
  folder.write("out", "precious");
  expect_bad_input("run joy --set pad=no --output out", "paper or balanced");
  EXPECT_EQ(content_of(folder / "out"), "precious");
}

TEST_F(Cli, UsersTextCannotSteerTheTerminal) {
  folder.write("room.json", R"({"name": "a\u001b[2J\nb", "board": ["WT"]})");
  EXPECT_THAT(cli("run room.json").out, testing::StartsWith("a [2J b, seed 1\n"));
}

TEST_F(Cli, AFailedWriteIsReported) {
  for (const char* arguments :
       {"run joy >/dev/full", "run joy --output /dev/full", "--help >/dev/full"}) {
    const Outcome outcome = cli(arguments);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("No space left"));
  }
  const Outcome piped = cli("run random --rounds 1000000000 | head -n 1; exit ${PIPESTATUS[0]}");
  EXPECT_EQ(piped.status, 1);
  EXPECT_THAT(piped.err, HasSubstr("Broken pipe"));
}

TEST_F(Cli, CtrlCLeavesWholeRows) {
  const Outcome outcome = interrupt("run random --rounds 1000000000 --format jsonl");
  EXPECT_EQ(outcome.status, 130);
  EXPECT_THAT(outcome.err, HasSubstr("out.partial"));
  EXPECT_THAT(folder.names(), testing::ElementsAre("out.partial"));
  EXPECT_TRUE(json::accept(lines_of(content_of(folder / "out.partial")).back()));
}

TEST_F(Cli, HelpListsSettingsAndExamples) {
  EXPECT_THAT(cli("run --help").out,
              testing::AllOf(HasSubstr("blocked_guess"), HasSubstr("Examples:")));
  EXPECT_EQ(cli("--version").out, "robot-waiter-cli " WAITER_VERSION "\n");
}

TEST_F(Cli, AReplaySaysWhenItIsOrMayBeAnotherRunThanWasRecorded) {
  const auto warning_on = [&](const std::string& fixture, const std::string& edit = "") {
    const Outcome outcome =
        shell("sed '" + edit + "' '" + project_file("tests/data/" + fixture).string() +
              "' | robot-waiter-cli replay -");
    EXPECT_EQ(outcome.status, 0);
    return outcome.err;
  };
  EXPECT_EQ(warning_on("recording-v3.json"), "");
  EXPECT_THAT(warning_on("recording-v3.json", R"(s/"step": 3/"step": 30/)"),
              testing::HasSubstr("The moves differ"));
  EXPECT_EQ(warning_on("recording-v1.json"), "") << "classic waiters move as they did";
  EXPECT_THAT(warning_on("recording-v2.json"), testing::HasSubstr("If an earlier release made"));
}

TEST_F(Cli, NumbersAndNamesMayBePastedFromADocument) {
  const Outcome pasted =
      cli("run random --seed '７\u202F' --set 'learning\u2011rate\u00A0=\u00A05e−1' "
          "--set 'formula.joy=k\u202F−\u202F0.1' --set parameter.k=−0.5");
  EXPECT_EQ(pasted.err, "");
  EXPECT_EQ(pasted.out, cli("run random --seed 7 --set learning_rate=0.5 "
                            "--set 'formula.joy=k - 0.1' --set parameter.k=-0.5")
                            .out);
}

TEST_F(Cli, ABadNameOfAParameterIsRefusedWithTheCause) {
  for (const std::string name : {"max", "not", "2a", "a.b", ""}) {
    expect_bad_input("run joy --set parameter." + name + "=1", "cannot name a parameter");
  }
}

}  // namespace
}  // namespace test
