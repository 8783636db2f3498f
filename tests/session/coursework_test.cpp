#include "sim/session/coursework.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include "sim/formats/hand_in_file.hpp"
#include "sim/formats/lesson_file.hpp"
#include "sim/formats/notebook_file.hpp"
#include "sim/study/examiner.hpp"
#include "tests/session/scripted_host.hpp"

namespace waiter {
namespace {

using testing::AllOf;
using testing::HasSubstr;

Lesson two_rooms() {
  return read_lesson(JsonNode::parse(R"({"tasks": [
    {"text": "Why?", "scenario": "joy"},
    {"text": "Why?", "scenario": "frustration"},
    {"text": "Deliver.", "scenario": {"board": ["W.o.T"]}, "goal": "delivered",
     "solution": {"clicks": [{"round": 1, "step": 1, "remove": [0, 2]}]}},
    {"text": "Deliver.", "scenario": {"board": ["Wo..T"]}, "goal": "delivered",
     "solution": {"clicks": [{"round": 1, "step": 1, "remove": [0, 1]}]}}]})",
                                     "lesson.json"),
                     "Two rooms");
}

class Studying : public testing::Test {
 protected:
  Coursework restarted(const std::string& student = "") { return {host, "work", student}; }

  void answer(Coursework& window, std::size_t task, const std::string& text) {
    window.answer(lesson, task, text);
    window.sync();
  }

  std::string stored_answer(std::size_t task, const std::string& student = "") {
    return restarted(student).notes_on(lesson, task).own_answer;
  }

  std::string exported() {
    Coursework later = restarted();
    later.ask_to_hand_in({}, [](const auto&) {});
    host.play({"out.txt"});
    return files.at("out.txt");
  }

  test::ScriptedHost host;
  std::map<std::filesystem::path, std::string>& files = host.memory.contents;
  Lesson lesson = two_rooms();
  Coursework work = restarted();
};

TEST_F(Studying, TasksWithOneTextShareNothingAndAnAttemptCanBeJudgedAgain) {
  work.meet(lesson, 2, lesson.tasks[2].challenge->solution, {1, 4});
  answer(work, 0, "Joy");
  const Coursework later = restarted();
  EXPECT_EQ(later.first_undone(lesson), 1U);
  EXPECT_EQ(later.notes_on(lesson, 3), TaskNotes());
  EXPECT_EQ(Examiner(lesson.tasks[2], later.notes_on(lesson, 2).attempt.value().run).judge_up_to(9),
            Verdict::met);
}

TEST_F(Studying, AHandInNeedsNoLessonFileAndKeepsAnswersToRewordedTasks) {
  work.reveal(lesson, 1, &TaskNotes::hint);
  answer(work, 1, "Stuck");
  work.reveal(lesson, 1, &TaskNotes::model_answer);
  lesson.tasks[1].text = "How so?";
  answer(work, 0, "Joy");
  EXPECT_THAT(
      exported(),
      AllOf(HasSubstr("Done: 1 of 4\n\nTask 1: Why?\n    > Joy\n"),
            HasSubstr("No longer in the lesson: Why?\n    > Stuck\n"
                      "    The hint was opened before the student's own answer.\n"
                      "    The model answer was opened after the student's own answer.\n")));
}

TEST_F(Studying, HandInsNameTheirNotebookWhichLastsOverARestart) {
  const auto notebook = [&] { return read_hand_in(Input::of_text("", exported())).notebook; };
  const std::string first = notebook();
  EXPECT_NE(first, "");
  EXPECT_EQ(notebook(), first);
  files.clear();
  EXPECT_NE(notebook(), first);
}

TEST_F(Studying, AHandInSaysWhenAnAnswerWasChangedAfterTheModelOneWasSeen) {
  answer(work, 0, "x");
  work.reveal(lesson, 0, &TaskNotes::model_answer);
  work.sync();
  answer(work, 0, "What the model said");
  EXPECT_THAT(exported(), HasSubstr("after the student's own answer, which was then changed."));
}

TEST_F(Studying, NotesFollowATaskThatNamesItsFormerText) {
  answer(work, 1, "Stuck");
  lesson.tasks[1].former_texts = {std::exchange(lesson.tasks[1].text, "How so?")};
  work.carry_over(lesson, {});
  work.sync();
  EXPECT_EQ(stored_answer(1), "Stuck");
  EXPECT_THAT(exported(), testing::Not(HasSubstr("No longer")));
}

TEST_F(Studying, AnAttemptLapsesWhileItNoLongerMeetsTheChallenge) {
  work.meet(lesson, 2, lesson.tasks[2].challenge->solution, {1, 4});
  for (const std::string goal : {"delivered and elapsed > 9", "delivered"}) {
    lesson.tasks[2].challenge->goals = {goal};
    work.carry_over(lesson, {});
    work.sync();
    EXPECT_EQ(restarted().notes_on(lesson, 2).is_met(), goal == "delivered");
  }
}

TEST_F(Studying, WorkUnderNoNameCanBeKeptByTheFirstToGiveOne) {
  answer(work, 0, "Mine");
  work.change_student("Ann", {}, do_nothing);
  host.play({"Keep it"});
  EXPECT_EQ(stored_answer(0, "Ann"), "Mine");
  EXPECT_EQ(stored_answer(0), "");
}

TEST_F(Studying, ALessonNamedAfterAFileThatIsNotUtf8KeepsItsAnswers) {
  lesson = read_lesson(JsonNode::parse(R"({"tasks": [{"text": "?", "scenario": "joy"}]})", ""),
                       "le\xE7on");
  answer(work, 0, "Joy");
  EXPECT_EQ(stored_answer(0), "Joy");
}

TEST_F(Studying, TwoWindowsKeepEachOthersAnswers) {
  Coursework other = restarted();
  answer(work, 0, "First");
  answer(other, 1, "Second");
  work.reveal(lesson, 1, &TaskNotes::hint);
  work.sync();
  EXPECT_EQ(stored_answer(0), "First");
  EXPECT_EQ(stored_answer(1), "Second");
  answer(work, 0, "Here");
  answer(other, 0, "There");
  EXPECT_EQ(stored_answer(0), "Here\n\nThere");
  answer(other, 0, "");
  work.sync();
  EXPECT_EQ(stored_answer(0), "");
}

TEST_F(Studying, AFailureIsToldLosesNothingAndStopsLeaving) {
  answer(work, 0, "Old");
  host.memory.is_full = true;
  answer(work, 0, "New");
  EXPECT_THAT(work.failure(), HasSubstr("no room"));
  EXPECT_EQ(stored_answer(0), "Old");
  work.change_student("Bo", {}, [] { ADD_FAILURE(); });
  host.play({"Start afresh", "Save", "out.txt", "OK"});
  host.memory.is_full = false;
  work.sync();
  EXPECT_EQ(work.failure(), "");
  EXPECT_EQ(stored_answer(0), "New");
}

TEST_F(Studying, AFileThatCannotBeReadIsLeftAloneAndOneThatIsGoneIsWrittenAgain) {
  answer(work, 0, "Old");
  for (const std::string text : {"", "{", R"({"format": "waiter-notebook", "version": 2})"}) {
    files.at("work/notebook.json") = text;
    answer(work, 1, "New");
    EXPECT_THAT(work.failure(), HasSubstr("notebook.json"));
    EXPECT_EQ(files.at("work/notebook.json"), text);
  }
  files.clear();
  work.sync();
  EXPECT_EQ(stored_answer(0) + stored_answer(1), "OldNew");
}

TEST_F(Studying, EachStudentStartsAfreshAndCanComeBack) {
  const std::vector<std::string> names{"Ann Lee", "../Ann Lee", "Åsa", "-"};
  work.answer(lesson, 0, "Nobody's");
  for (const std::string& name : names) {
    work.change_student(name, {}, do_nothing);
    name == names.front() ? host.play({"Start afresh"}) : host.play();
    EXPECT_TRUE(work.is_blank()) << name;
    answer(work, 0, name);
  }
  EXPECT_EQ(stored_answer(0), "Nobody's");
  EXPECT_EQ(stored_answer(0, " ann lee"), "Ann Lee");
  for (const auto& [path, text] : files) {
    EXPECT_EQ(path.parent_path(), "work");
  }
}

TEST_F(Studying, OldNotesCarryOverOnceAndNotToANamedStudent) {
  const auto old = [](const std::string&, const std::string& task) {
    return task == "Why?" ? TaskNotes{.own_answer = "Old"} : TaskNotes{.attempt_in_words = "Met."};
  };
  work.carry_over(lesson, old);
  EXPECT_EQ(work.notes_on(lesson, 0).own_answer, "Old");
  EXPECT_TRUE(work.notes_on(lesson, 2).is_met());
  EXPECT_FALSE(work.notes_on(lesson, 3).is_met());
  answer(work, 0, "");
  work.carry_over(lesson, old);
  EXPECT_EQ(work.first_undone(lesson), 0U);
  Coursework named = restarted("Bo");
  named.carry_over(lesson, old);
  EXPECT_TRUE(named.is_blank());
}

TEST_F(Studying, AnOldAttemptInWordsCanBeReplayed) {
  work.carry_over(lesson, [](const std::string&, const std::string&) {
    return TaskNotes{.attempt_in_words =
                         "Met in round 1, at step 3.\nRound 1, step 1: remove [0, 1]\n"
                         R"(Scenario: {"board": ["Wo.T"]})"};
  });
  const Recording run = work.notes_on(lesson, 2).attempt.value().run;
  EXPECT_EQ(run.scenario.board, Board::from_rows({"Wo.T"}));
  EXPECT_THAT(run.clicks, testing::ElementsAre(Click{{1, 1}, {Operation::remove, {0, 1}}}));
}

TEST(Means, ASolutionsRoomNeedNotRepeatTheTasksSettings) {
  const Lesson lesson = read_lesson(JsonNode::parse(R"({"tasks": [{"text": "Build.",
    "scenario": {"board": ["WoT"]}, "set": ["personality=worrier"], "goal": "delivered",
    "using": ["room"], "solution": {"scenario": {"board": ["W.T"]}}}]})",
                                                    "l.json"),
                                    "L");
  EXPECT_EQ(lesson.tasks[0].challenge->fault, "");
}

TEST(TaskKeys, TasksWithOneTextAreToldApartByTheirScenariosWhenOneIsRemoved) {
  Lesson lesson =
      read_lesson(JsonNode::parse(R"({"tasks": [{"text": "Why?", "scenario": "frustration"},
    {"text": "Why?", "scenario": "joy"}]})",
                                  "l.json"),
                  "L");
  Notebook notebook;
  notebook.add(lesson).tasks[1].notes.own_answer = "Joy";
  notebook = read_notebook(JsonNode::parse(document_text(to_json(notebook)), "n.json"));
  lesson.tasks.erase(lesson.tasks.begin());
  EXPECT_EQ(notebook.add(lesson).tasks[0].notes.own_answer, "Joy");
}

TEST(Means, TheRoomIsNoSettingAndNoMind) {
  const Task task = read_lesson(JsonNode::parse(R"({"tasks": [{"text": "Build.",
    "scenario": {"board": ["W.T"]}, "goal": "relief > 0", "using": ["room"],
    "solution": {"set": ["formula.relief=1"]}}]})",
                                                "old.json"),
                                "Old")
                        .tasks[0];
  EXPECT_THAT(task.challenge->fault, HasSubstr(R"(more than "using" allows)"));
  const auto is_fair = [&](const std::function<void(Scenario&)>& change) {
    Recording run = task.start;
    change(run.scenario);
    return Examiner(task, run).judge_up_to(0) != Verdict::unfair;
  };
  const Mind idle({.coping = {{"1", Action::wait}}});
  EXPECT_TRUE(is_fair([](Scenario& used) { used.board = Board::from_rows({"Wo.T", "W..T"}); }));
  EXPECT_FALSE(is_fair([](Scenario& used) { used.settings.expected_time = 1; }));
  EXPECT_FALSE(is_fair([&](Scenario& used) { used.settings.mind = idle; }));
  EXPECT_FALSE(is_fair([&](Scenario& used) { used.set_profile(0, {.mind = idle}); }));
  EXPECT_FALSE(is_fair(
      [](Scenario& used) { used.set_profile(0, {.personality = appraisal::Personality()}); }));
}

}  // namespace
}  // namespace waiter
