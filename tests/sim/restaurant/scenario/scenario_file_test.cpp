#include "sim/formats/scenario_file.hpp"

#include "sim/io/input.hpp"
#include "sim/platform/disk.hpp"
#include "sim/session/storage.hpp"
#include "sim/text/input_error.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

using test::parse_scenario;

template <typename... Words>
void expect_refusal(const std::string& json, const Words&... words) {
  EXPECT_THAT([&] { parse_scenario(json); }, test::throws<InputError>("room.json: ", words...))
      << json;
}

std::string with(const std::string& keys) {
  return R"({"board": ["W..", "..T"], )" + keys + "}";
}

TEST(ScenarioFile, ReadsTheSameAsPeopleTypeIt) {
  const Scenario clean = parse_scenario(
      with(R"("expected_time": 5, "formulas": "summary", "events": [{"step": 3, "add": [0, 1]}])"));
  EXPECT_EQ(clean.settings.expected_time, 5);
  EXPECT_EQ(parse_scenario("\xEF\xBB\xBF// mine\r\n{\"Board\": [\"w.. \", \"..t\"],\r\n"
                           R"("expectedTime": 5.0, "FORMULAS": "Summary", "version": 1.0, /* ! */
                              "Events": [{"Step": 3.0, "ADD": [0.0, 1]}]})"),
            clean);
}

TEST(ScenarioFile, EventsMayComeInAnyOrderAndKeepFileOrderWithinAStep) {
  const auto events = parse_scenario(with(R"("events": [{"step": 5, "remove": [0, 1]},
      {"step": 2, "add": [1, 0]}, {"step": 5, "add": [0, 1]}])"))
                          .events;
  EXPECT_EQ(events[0].step, 2);
  EXPECT_EQ(events[1].change.edit.operation, Operation::remove);
}

TEST(ScenarioFile, NamesThePlaceTheCauseAndWhatIsAllowed) {
  expect_refusal("", "line 1, column 1", "end of input");
  expect_refusal("{\n  \"board\": [\"WT\",]\n}", "line 2, column 18", "unexpected ']'");
  expect_refusal("{\n\"é€😀\": ]}", "line 2, column 8:");
  expect_refusal("\uFEFF]", "line 1, column 1:");
  expect_refusal(with(R"("learning_rate": NaN)"), "line 1", "NaN}`");
  expect_refusal(with(R"("name": "a")") + std::string(1, '\0') + "more", "NUL");
  expect_refusal("[]", "expected an object");
  expect_refusal("{}", R"("board" is missing)");
  expect_refusal(with(R"("bord": 1)"), R"(unknown key "bord")", "board, events");
  expect_refusal(with(R"("learning_rate": 0, "learningRate": 1)"), "learningRate", "repeated");
  expect_refusal(with(R"("learning_rate": 2)"), "from 0 to 1", "found 2");
  expect_refusal(with(R"("learning_rate": "0.5")"), "the text \"0.5\"");
  expect_refusal(with(R"("learning_rate": 1e999)"), "overflow");
  expect_refusal(with(R"("chance": 0.5)"), "add or remove");
  expect_refusal(with(R"("chance": {"ad": 0.5})"), R"("chance": unknown key "ad")");
  expect_refusal(with(R"("pad": "mean")"), "paper or balanced");
  expect_refusal(with(R"("format": "appraisal-story")"), "is a story, not a scenario");
  expect_refusal(with(R"("version": 4, "new_key": 0)"), "version 4", "up to version 3");
  expect_refusal(with(R"("events": [{"step": -1, "add": [0, 1]}])"), "event 1", "from 0 to");
  expect_refusal(with(R"("events": [{"step": 1.5, "add": [0, 1]}])"), "whole number");
  expect_refusal(with(R"("events": [{"step": 1, "add": [2, 0]}])"), "off the board", "[1, 2]");
  expect_refusal(with(R"("events": [{"step": 1}])"), "exactly one of");
}

TEST(ScenarioFile, RefusesABadBoard) {
  expect_refusal(R"({"board": []})", "0 rows");
  expect_refusal(R"({"board": ["W.", "..T"]})", "equal length");
  expect_refusal(R"({"board": ["W.x.T"]})", "[0, 2]", "o (block)");
  expect_refusal(R"({"board": ["W.."]})", "no table");
  expect_refusal(R"({"board": ["..T"]})", "no start");
  expect_refusal(R"({"board": ["W#T"]})", "walls cut the table off");
  expect_refusal(R"({"board": ["WT)" + std::string(255, '.') + R"("]})", "257 columns");
}

TEST(ScenarioFile, RefusesWhatIsPastTheLimits) {
  expect_refusal(with(R"("events": )" + std::string(100'000, '[')), "limit of 32");

  const test::Folder folder;
  const auto path = folder.write("big.json", "");
  std::filesystem::resize_file(path, max_document_bytes + 1);
  EXPECT_THAT([&] { load_scenario(disk(), path); }, test::throws<InputError>("16 MiB"));
  EXPECT_THAT([&] { load_scenario(disk(), folder.path()); },
              test::throws<InputError>("Is a directory"));
}

TEST(ScenarioFile, BuiltInNamesMatchInAnySpelling) {
  EXPECT_EQ(load_scenario(disk(), "RushHour").name, "Rush hour");
  EXPECT_THAT([] { load_scenario(disk(), "jyo"); },
              test::throws<InputError>("no such file", "joy"));
}

TEST(ScenarioSettings, TextSetsEachAndReadsBack) {
  ScenarioSettings settings;
  assign_shared(settings,
                parse_assignments(std::vector<std::string>{"Chance.Add = 0.25", "pad=PAPER",
                                                           "expected-time=7", "expected_time=auto"},
                                  minds_in(disk())));
  EXPECT_EQ(settings.chance_add, 0.25);
  EXPECT_EQ(settings.pad, appraisal::Aggregator::paper);
  EXPECT_EQ(settings.expected_time, std::nullopt);
  for (const Setting& setting : setting_table()) {
    EXPECT_EQ(setting.parse(to_text(setting.get(settings))), setting.get(settings));
  }
}

TEST(ScenarioSettings, RefuseWhatIsNotANumberInRange) {
  for (const char* text : {"nan", "inf", "0,5", "1.5", "", "0.5x"}) {
    EXPECT_THAT([&] { find_setting("chance.add").parse(text); },
                test::throws<InputError>("chance.add must be a number from 0 to 1"));
  }
}

}  // namespace
}  // namespace waiter
