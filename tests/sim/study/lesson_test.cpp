#include <nlohmann/json.hpp>

#include "sim/formats/lesson_file.hpp"
#include "sim/formats/mind_file.hpp"
#include "sim/formats/scenario_changes.hpp"
#include "sim/platform/disk.hpp"
#include "sim/study/examiner.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/property.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

Task task_with(const std::string& keys) {
  const std::string lesson =
      R"({"tasks": [{"text": "?", "scenario": {"board": ["W.o.T"]}, )" + keys + "}]}";
  return read_lesson(JsonNode::parse(lesson, "mine.json"), "mine.json").tasks.at(0);
}

Lesson read_again(const Lesson& lesson) {
  return read_lesson(JsonNode::parse(document_text(to_json(lesson)), "again.json"), "");
}

const std::string clears_it =
    R"("solution": {"clicks": [{"round": 1, "step": 2, "remove": [0, 2]}]})";

TEST(Lessons, EachBuiltInChallengeIsMetByItsSolutionAndNotByDoingNothing) {
  const std::vector<Lesson> lessons = built_in_lessons();
  for (const Lesson& lesson : lessons) {
    EXPECT_FALSE(lesson.aim.empty() || lesson.theory.empty() || lesson.reading.empty());
    for (const Task& task : lesson.tasks) {
      if (task.kind == TaskKind::question || task.kind == TaskKind::challenge) {
        EXPECT_FALSE(task.hint.empty() || task.answer.empty()) << task.text;
      }
      if (task.challenge) {
        EXPECT_EQ(verdict_on(task, task.challenge->solution), Verdict::met) << task.text;
        EXPECT_EQ(task.challenge->fault, "");
        EXPECT_THAT(verdict_on(task, task.start), testing::AnyOf(Verdict::missed, Verdict::spoilt))
            << task.text;
      }
    }
  }
}

TEST(Lessons, GoalsCountInTheirOrderAndOnlyByTheMeansAllowed) {
  const Task task =
      task_with(R"("goal": ["relief > 0", "delivered"], "never": "elapsed > 9", )" + clears_it);
  Recording run = task.challenge->solution;
  Examiner examiner(task, run);
  EXPECT_EQ(examiner.judge_up_to(4), Verdict::open);
  EXPECT_EQ(examiner.judge_up_to(9), Verdict::met);
  EXPECT_EQ(examiner.moment(), (Moment{1, 5}));

  run.clicks = {test::remove_at(8, {0, 2})};
  EXPECT_EQ(verdict_on(task, run), Verdict::spoilt);
  run = task.challenge->solution;
  run.scenario.settings.learning_rate = 1;
  EXPECT_EQ(verdict_on(task, run), Verdict::unfair);
}

TEST(Lessons, ATeacherIsToldWhatIsWrong) {
  for (const auto& [keys, words] : std::vector<std::pair<std::string, std::string>>{
           {R"("goal": "blocked", )" + clears_it, "met by doing nothing"},
           {R"("goal": ["delivered", "relief > 0"], )" + clears_it, "does not meet the goal"},
           {R"("goal": "delivered", "using": ["mind"], )" + clears_it,
            R"(more than "using" allows)"},
           {R"("goal": "delivred", )" + clears_it, "delivered"},
           {R"("goal": [], )" + clears_it, "needs a condition"},
           {R"("goal": "delivered")", R"("solution" is missing)"},
           {R"("set": ["mind=other.json"])", "names no other file"},
           {R"("experiment": {"vary": "mind=coper,other.json"})", "names no other file"},
           {R"("rate": ["hoep"])", "hope"},
           {R"("rate": ["joy", "Joy"])", "repeats"},
           {R"("options": [{"text": "A"}, {"text": "B"}])", "marked as right"},
           {R"("options": [{"text": "A", "right": true}, {"text": "A"}])", "text of its own"},
           {R"("kind": "text", "rate": ["joy"])", "rate"},
           {R"("show": "everything")", "formula.hope"}}) {
    const std::string given = keys;
    EXPECT_THAT([&] { task_with(given); }, test::throws<InputError>("mine.json", "task 1", words));
  }
}

// Under additive relations, this solution left a liking of 0.18.
TEST(Lessons, AChallengeThatCorrectedFeelingsHaveSpoiltIsMarkedAndOpens) {
  const std::string solution = R"("solution": {"clicks": [{"round": 1, "step": 1, "remove": [0, 2]},
      {"round": 1, "step": 2, "add": [0, 3]}, {"round": 1, "step": 3, "remove": [0, 3]}]})";
  EXPECT_EQ(task_with(R"("goal": "likes_user > 0.3", )" + solution).challenge->fault, "");
  EXPECT_EQ(task_with(R"("goal": "delivered and likes_user > 0.17", )" + solution).challenge->fault,
            "its solution does not meet the goal");
}

TEST(Lessons, VersionOneStillOpens) {
  const auto path = test::project_file("tests/data/lesson-v1.json");
  const Lesson lesson = read_lesson(JsonNode::read(disk().open(path)), path);
  ASSERT_EQ(lesson.tasks.size(), 2U);
  EXPECT_EQ(lesson.tasks[0].start,
            (Recording{test::scenario("joy", {"personality=stoic"}), {7}, {}, 3}));
  EXPECT_EQ(lesson.tasks[0].tab, "PAD");
  EXPECT_EQ(lesson.tasks[1].waiter, 1U);
  EXPECT_EQ(lesson.tasks[1].challenge->rounds, 2);
  EXPECT_TRUE(lesson.has_plain_text);
  EXPECT_EQ(read_again(lesson), lesson);
}

TEST(Lessons, VersionOneStillSetsTheCopersTemper) {
  const Task task = task_with(R"("set": ["parameter.temper=0.7", "mind=coper"])");
  EXPECT_EQ(task.start.scenario.settings.mind.text().parameters.at("tolerance"), 0.7);
}

TEST(Lessons, VersionTwoOpensWithEveryKindOfTask) {
  const auto path = test::project_file("tests/data/lesson-v2.json");
  const Lesson lesson = read_lesson(JsonNode::read(disk().open(path)), path);
  ASSERT_EQ(lesson.tasks.size(), task_kind_names.size());
  for (std::size_t kind = 0; kind < lesson.tasks.size(); ++kind) {
    EXPECT_EQ(lesson.tasks[kind].kind, static_cast<TaskKind>(kind));
  }
  EXPECT_FALSE(lesson.has_plain_text);
  EXPECT_THAT(lesson.tasks[3].start.clicks, testing::ElementsAre(test::add_at(2, {0, 3})));
}

TEST(Lessons, EachBuiltInOneIsWrittenAndReadWithNoChange) {
  for (const Lesson& lesson : built_in_lessons()) {
    EXPECT_EQ(read_again(lesson), lesson) << lesson.name;
  }
}

TEST(Lessons, TheVersionFollowsOnlyWhatBearsOnMarks) {
  const Lesson given{.tasks = {task_with(R"("goal": "delivered", )" + clears_it)}};
  const auto changes_version = [&](const std::function<void(Task&)>& change) {
    Lesson changed = given;
    change(changed.tasks[0]);
    return version_of(changed) != version_of(given);
  };
  EXPECT_FALSE(changes_version([](Task& task) { task.hint = task.answer = "New"; }));
  EXPECT_FALSE(changes_version([](Task& task) { task.challenge->solution.clicks.clear(); }));
  EXPECT_TRUE(changes_version([](Task& task) { task.text = "New"; }));
  EXPECT_TRUE(changes_version([](Task& task) { task.challenge->goals = {"lost"}; }));
  EXPECT_TRUE(changes_version([](Task& task) { task.start.options.seed = 2; }));
}

TEST(ScenarioChanges, ReadAsWordsAndRefuseWhatIsNoChange) {
  const Scenario given = test::scenario("joy", {"personality=stoic"});
  EXPECT_THAT(changes_between(&given, test::scenario("joy", {"expected_time=40"})),
              testing::ElementsAre("expected_time = 40", "personality = default"));
  for (const std::string line :
       {"board", "board > 999999999 = 1", "name = [", "colour = 1", " = 1"}) {
    EXPECT_THROW(with_changes(given, {line}), InputError) << line;
  }
}

TEST(ScenarioChanges, TurnAnyScenarioIntoAnyOther) {
  test::check([] {
    const Scenario given = test::any_learning_recording().scenario;
    Scenario used = test::any_learning_recording().scenario;
    used.name = "a > b = \"c\"\n";
    RC_ASSERT(with_changes(given, changes_between(&given, used)) == used);
    RC_ASSERT(with_changes(given, changes_between(nullptr, used)) == used);
  });
}

}  // namespace
}  // namespace waiter
