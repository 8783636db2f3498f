#include "tests/app/cli.hpp"

namespace test {
namespace {

namespace fs = std::filesystem;

constexpr auto mind =
    R"({"parameters": {"fuse": 0.1}, "coping": [{"when": "frustration > fuse", "do": "push"}]})";

TEST_F(Cli, ARowIsReplayedToTheEndOfItsRoundWithTheScenarioAndTheMindGone) {
  folder.write("room.json", R"({"board": ["W....", ".#..T"], "chance": {"add": 0.4}})");
  folder.write("=mine.json", mind);
  const std::string options = " --set personality=hothead --max-steps 20";
  ASSERT_EQ(cli("experiment room.json --runs 2 --first-seed 5 --rounds 3 --output e.csv "
                "--vary mind=Coper,=mine.json --vary chance.remove=0.1:0.3:0.2" +
                options)
                .status,
            0);
  const Outcome expected =
      cli("run room.json --seed 6 --rounds 2 --format jsonl "
          "--set mind==mine.json --set chance.remove=0.3" +
          options);
  ASSERT_EQ(expected.status, 0);
  fs::remove(folder / "room.json");
  fs::remove(folder / "=mine.json");
  EXPECT_EQ(cli("replay e.csv --row 23 --format jsonl").out, expected.out);

  // A row is known by its cells, so the file may have been sorted or filtered.
  const auto rows = lines_of(content_of(folder / "e.csv"));
  folder.write("e.csv", rows[0] + "\r\n\r\n" + rows[23] + "\r\n");
  EXPECT_EQ(cli("replay e.csv --row 1 --format jsonl").out, expected.out);
}

TEST_F(Cli, ARowThatCannotBeReplayedSaysWhy) {
  cli("experiment joy --runs 2 --output e.csv");
  cli("experiment joy --runs 2 --first-seed 3 --output other.csv");
  expect_bad_input("replay e.csv", "which --row");
  expect_bad_input("replay e.csv --row 3", "has 2 rows of results");
  expect_bad_input("replay e.csv --row 1 --output e.csv.json", "e.csv.json");
  expect_bad_input("run e.csv.json", "replay FILE.csv --row N");
  fs::rename(folder / "other.csv.json", folder / "e.csv.json");
  expect_bad_input("replay e.csv --row 1", "another experiment");
  expect_bad_input("replay other.csv --row 1", "other.csv.json is missing");
}

TEST_F(Cli, TheFileBesideACsvReplacesNoInputAndAPipeGetsNone) {
  folder.write("e.csv.json", R"({"board": ["W.T"]})");
  expect_bad_input("experiment e.csv.json --runs 1 --output e.csv", "e.csv.json");
  cli("experiment joy --runs 1 --output -");
  EXPECT_THAT(folder.names(), testing::Not(testing::Contains("-.json")));
}

TEST_F(Cli, AnExperimentsRecordOfVersionOneStillOpens) {
  const std::string csv = project_file("tests/data/experiment-v1.csv");
  EXPECT_EQ(
      cli("replay '" + csv + "' --row 4 --format csv").out,
      cli("run joy --seed 7 --rounds 2 --set mind=clockwork --set expected_time=5 --format csv")
          .out);
}

}  // namespace
}  // namespace test
