#include "sim/session/lab.hpp"

#include <nlohmann/json.hpp>

#include "sim/formats/mind_file.hpp"
#include "sim/formats/recording_file.hpp"
#include "sim/formats/scenario_file.hpp"
#include "sim/platform/disk.hpp"
#include "sim/restaurant/scenario/editing.hpp"
#include "sim/session/storage.hpp"
#include "sim/text/input_error.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/heap.hpp"
#include "tests/support/property.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

using test::pick;

std::string trace_of(const History& history) {
  std::string trace;
  const test::EveryStep steps(history.recording());
  for (std::size_t i = 0; i < history.last(); ++i) {
    trace += trace_entry({TraceFormat::csv}, steps[i]);
  }
  return trace + trace_entry({TraceFormat::csv}, history.latest().record());
}

std::size_t any_index(const History& history) {
  return static_cast<std::size_t>(pick(0, static_cast<int>(history.last())));
}

TEST(Rewinding, ToAnyStepAndPlayingOnGivesTheSameRecords) {
  test::check([] {
    Recording recording = test::any_recording();
    // Opposite clicks in one step would cancel out when they are made again.
    recording.clicks.erase(std::ranges::unique(recording.clicks, {}, &Click::moment).begin(),
                           recording.clicks.end());
    recording.steps = static_cast<std::size_t>(pick(1, 600));  // Past two checkpoints.
    const History original(recording);
    History again = original;
    again.truncate(any_index(original));
    while (again.last() < original.last()) {
      // The user clicks again as before.
      const Moment next = again[again.last()].next_click_moment();
      for (const Click& click : recording.clicks) {
        if (click.moment == next && !again[again.last()].ends_round) {
          again.queue(click.edit);
        }
      }
      again.extend();
    }
    const std::size_t index = any_index(original);
    RC_ASSERT(again[index] == original[index]);
    RC_ASSERT(again[again.last()] == original[original.last()]);
    RC_ASSERT(again.tracks()[0].samples == original.tracks()[0].samples);
  });
}

TEST(Rewinding, ShowsTheBoardAndRouteAsTheyWere) {
  test::check([] {
    Recording recording = test::any_recording();
    recording.steps = 600;
    const History history(recording);
    waiter::Run run(recording.scenario, recording.options);
    const std::size_t index = any_index(history);
    for (std::size_t i = 0; i < index; ++i) {
      run.step(recording.clicks);
    }
    RC_ASSERT(history.at(index).board() == run.board());
    RC_ASSERT(history.at(index).waiters()[0].plan().route() == run.waiters()[0].plan().route());
    RC_ASSERT(history[index] == run.record());
  });
}

TEST(Branching, KeepsThePastAndDropsTheLaterClicks) {
  Lab lab({test::scenario("frustration"), {}, {test::add_at(20, {7, 7})}, 29});
  const History before = lab.history();
  lab.seek(8);
  EXPECT_EQ(lab.click({Operation::remove, {1, 2}}), ClickResult::branched);
  EXPECT_EQ(lab.history().last(), 8U);
  EXPECT_THAT(lab.recording().clicks, testing::ElementsAre(test::remove_at(9, {1, 2})));
  lab.step();
  EXPECT_GT(lab.record().first_waiter().pairs.items[0], before[9].first_waiter().pairs.items[0]);
}

TEST(Branching, ARefusedClickStartsNone) {
  Lab lab({.scenario = test::scenario("joy"), .steps = 10});
  lab.seek(0);
  EXPECT_EQ(lab.click({Operation::add, {7, 0}}), ClickResult::on_waiter);
  EXPECT_EQ(lab.history().last(), 10U);
}

TEST(Histories, KeepNoListOfChanges) {
  Recording recording{.scenario = test::room({"WT", ".."}), .steps = 600};
  for (int i = 0; i < 5000; ++i) {
    recording.scenario.events.push_back(
        {1, {{i % 2 == 0 ? Operation::add : Operation::remove, {1, 0}}}});
  }
  const double before = heap_bytes();
  const History history(recording);
  constexpr double one_list = 5000 * sizeof(ScriptedChange);
  EXPECT_LT(heap_bytes() - before, 10 * one_list);
  EXPECT_EQ(history[257].changes.size(), 5000U);
}

TEST(Histories, StopAtTheLimit) {
  Lab lab({.scenario = test::room({"WoT"}), .steps = max_recorded_steps - 1});
  EXPECT_TRUE(lab.step());
  EXPECT_FALSE(lab.step());
  EXPECT_EQ(lab.cursor(), max_recorded_steps);
}

TEST(Recordings, ReopenToTheSameTraceWhateverTheUserDid) {
  const test::Folder folder;
  test::check([&] {
    Lab lab(test::any_recording());
    for (int count = pick(0, 40); count > 0; --count) {
      switch (pick(0, 9)) {
        case 0: lab.seek(any_index(lab.history())); break;
        case 3:
        case 4:
        case 5: lab.click(test::any_edit(lab.recording().scenario.board)); break;
        default: lab.step();
      }
    }
    save_recording(disk(), lab.recording(), folder / "run.json");
    const Recording reopened = read_recording(JsonNode::read(disk().open(folder / "run.json")));
    RC_ASSERT(reopened == lab.recording());
    RC_ASSERT(reopened.checksum == History(reopened).recording().checksum);
    RC_ASSERT(trace_of(History(reopened)) == trace_of(lab.history()));
  });
}

TEST(Recordings, VersionOneStillOpens) {
  const History history(read_recording(
      JsonNode::read(disk().open(test::project_file("tests/data/recording-v1.json")))));
  EXPECT_EQ(history.scenario().name, "Café <b>“one”</b>");
  EXPECT_EQ(history.recording().options, (RunOptions{18446744073709551615U, 40}));
  std::string moves;
  for (std::size_t i = 0; i <= history.last(); ++i) {
    moves += std::to_string(history[i].first_waiter().position.row) +
             std::to_string(history[i].first_waiter().position.column) +
             std::string(history[i].first_waiter().face_name().substr(0, 3)) + " ";
  }
  EXPECT_EQ(moves,
            "20neu 21hop 21dis 21fru 22rel 23fru 24fru 25fru 15joy 05pri 20neu 21hop 22joy 12joy "
            "13dis 03rel 04joy 05pri 20neu 21hop 22joy 23joy 24joy 25joy 15joy ");
}

TEST(Recordings, VersionTwoStillOpens) {
  const auto fixture = [](std::string_view name) {
    return test::project_file("tests/data") / name;
  };
  const Recording recording =
      read_recording(JsonNode::read(disk().open(fixture("recording-v2.json"))));
  EXPECT_EQ(recording.scenario.settings.mind, load_mind(disk(), fixture("mind-v1.json")));
  const History history(recording);
  std::string deeds;
  for (const Marks& marks : history.tracks()[0].marks) {
    deeds += marks.action ? name(*marks.action).front() : '|';
    deeds += marks.outcome ? std::string{'.', name(*marks.outcome).front()} : "";
  }
  EXPECT_EQ(deeds, "|arrpp.s|ahgggrrppgg.d|arrpp.s|arrppppgggg.d|arrppppppgg.d|ar");

  Scenario by_name = recording.scenario;
  by_name.settings.mind = built_in_mind("coper");
  EXPECT_EQ(read_scenario(JsonNode::read(disk().open(fixture("scenario-v2.json")))), by_name);
}

TEST(Recordings, EveryTruncationIsRefusedWithItsPlace) {
  const std::string whole = test::content_of(test::project_file("tests/data/recording-v1.json"));
  for (std::size_t length = 0; length <= whole.rfind('}'); ++length) {
    EXPECT_THAT([&] { read_recording(JsonNode::parse(whole.substr(0, length), "cut.json")); },
                test::throws<InputError>("cut.json: line "));
  }
}

TEST(Editing, LeavesAScenarioThatSavesAndReopensOrSaysWhyNot) {
  const test::Folder folder;
  test::check([&] {
    Scenario scenario = test::any_recording().scenario;
    for (int count = pick(0, 20); count > 0; --count) {
      if (pick(0, 4) == 0) {
        resize_board(scenario, pick(1, 6), pick(1, 6));
      } else {
        use_tool(scenario, static_cast<Tool>(pick(0, 6)), test::any_edit(scenario.board).cell,
                 pick(1, 9));
      }
    }
    if (unreachable_table(scenario.board)) {
      RC_ASSERT_THROWS_AS(save_scenario(disk(), scenario, folder / "room.json"), InputError);
      return;
    }
    save_scenario(disk(), scenario, folder / "room.json");
    RC_ASSERT(read_scenario(JsonNode::read(disk().open(folder / "room.json"))) == scenario);
  });
}

TEST(Scenarios, VersionOneStillOpens) {
  const auto path = test::project_file("tests/data/scenario-v1.json");
  Json upgraded = Json::parse(test::content_of(path));
  upgraded["version"] = 3;
  EXPECT_EQ(to_json(read_scenario(JsonNode::read(disk().open(path)))), upgraded);
}

}  // namespace
}  // namespace waiter
