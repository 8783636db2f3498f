#include "sim/session/course.hpp"

#include <gmock/gmock.h>

#include "sim/formats/lesson_file.hpp"
#include "sim/formats/scenario_file.hpp"
#include "sim/session/lesson_draft.hpp"
#include "tests/session/scripted_host.hpp"

namespace waiter {
namespace {

using testing::HasSubstr;

class Teaching : public testing::Test {
 protected:
  void step(int count) {
    for (int taken = 0; taken < count; ++taken) {
      session.step();
    }
  }

  void open(const std::string& tasks) {
    course.open(read_lesson(JsonNode::parse(R"({"tasks": [)" + tasks + "]}", "mine.json"), "Mine"));
    host.play();
  }

  test::ScriptedHost host;
  Session session{Lab({built_in_scenario("manual")}), true, host};
  Course course{session, Coursework(host, "work", "")};
  LessonDraft draft{host, {.name = "Mine"}};
};

const std::string a_prediction = R"({"text": "Which?", "answer": "A", "predict": true, "options": [
    {"text": "A", "reply": "Yes.", "right": true}, {"text": "B", "reply": "No."}]})";

TEST_F(Teaching, OnlyTheFirstChoiceCountsAndNoAnswerComesBeforeAPrediction) {
  open(a_prediction);
  EXPECT_TRUE(session.hides_feelings());
  course.show_answer();
  EXPECT_EQ(course.feedback(), "");
  course.choose(1);
  EXPECT_FALSE(session.hides_feelings());
  EXPECT_EQ(course.feedback(), "✗ B: No.\n\n✓ A: Yes.");
  course.choose(0);
  EXPECT_EQ(course.feedback(), "✓ A: Yes.");
  EXPECT_EQ(course.notes().choice, "B");
  course.restart();
  host.play();
  EXPECT_FALSE(session.hides_feelings());
  EXPECT_THAT(course.feedback(), testing::StartsWith("✗ B"));
}

TEST_F(Teaching, TheNextTasksRunIsNotTakenForAnAttempt) {
  const std::string click = R"("clicks": [{"round": 1, "step": 1, "remove": [0, 1]}])";
  const std::string room = R"("scenario": {"board": ["WoT"]}, )";
  open(R"({"text": "Deliver.", "goal": "delivered", )" + room + R"("solution": {)" + click +
       R"(}}, {"text": "So.", "steps": 2, )" + room + click + "}");
  struct Examining : Session {
    using Session::Session;
    Course* course = nullptr;
    void on_changed() override { course->examine(); }
  } examining(Lab({built_in_scenario("manual")}), true, host);
  Course watched(examining, Coursework(host));
  examining.course = &watched;
  watched.open(course.lesson());
  host.play();
  watched.go_on();
  host.play();
  EXPECT_EQ(watched.position(), "2 of 2");
  EXPECT_TRUE(watched.work().is_blank());
}

TEST_F(Teaching, AChallengeComesBackAsItWasLeftAndAMistakeDoesNotFollow) {
  open(R"({"text": "Open it.", "scenario": {"board": ["W.o.T", "..o.."]}, "goal": "delivered",
           "solution": {"clicks": [{"round": 1, "step": 1, "remove": [0, 2]}]}}, {"text": "End."})");
  const auto clicks_on_return = [this] {
    course.examine();
    course.go_on();
    host.play();
    EXPECT_THAT(session.lab().recording().clicks, testing::IsEmpty());
    course.go_back();
    host.play();
    return session.lab().recording().clicks.size();
  };
  session.click(Operation::add, {{1, 4}});
  EXPECT_EQ(clicks_on_return(), 1U);

  session.click(Operation::remove, {{0, 2}});
  step(4);
  course.examine();
  course.restart();
  host.play();
  EXPECT_THAT(session.lab().recording().clicks, testing::IsEmpty());
  EXPECT_EQ(clicks_on_return(), 2U);
  EXPECT_THAT(course.status().text, HasSubstr("✓ Met"));

  MindText broken = session.mind().text();
  broken.cost = "(";
  session.edit_mind(broken, no_gesture);
  host.play();
  course.go_on();
  host.play({"Discard"});
  EXPECT_FALSE(session.has_mistake());
}

TEST_F(Teaching, ATrialKeepsNoAnswer) {
  open(a_prediction);
  course.try_out(course.lesson(), 0);
  host.play();
  course.choose(0);
  EXPECT_TRUE(course.notes().is_done());
  EXPECT_TRUE(course.work().is_blank());
  EXPECT_FALSE(course.has_previous() || course.has_next());
}

TEST_F(Teaching, AMomentAndWhatFollowsItBecomeAChallenge) {
  session.click(Operation::add, {{0, 6}, {1, 7}});
  step(6);
  session.seek(4);
  draft.add_moment(session.lab());
  const Recording moment = draft.lesson().tasks[0].start;
  EXPECT_EQ(moment.steps, 4U);
  EXPECT_EQ(moment.clicks.size(), 2U);
  EXPECT_THROW(draft.take_solution(0, session.lab()), InputError);

  session.click(Operation::remove, {{0, 6}});
  draft.take_solution(0, session.lab());
  draft.save(Ask::if_needed);
  host.play({"Cancel"});
  EXPECT_THAT(host.asked.at(0), HasSubstr("Task 1 is not finished. It needs a text."));

  draft.reword(0, "Let it through.", no_gesture);
  draft.save(Ask::if_needed);
  host.play({"mine.json"});
  const Task task = read_lesson(JsonNode::read(host.memory.open("mine.json")), "").tasks.at(0);
  EXPECT_EQ(task.start, moment);
  EXPECT_THAT(task.challenge->goals, testing::ElementsAre("delivered"));
  EXPECT_EQ(task.challenge->means, Means{.clicks = true});
}

TEST_F(Teaching, ASolutionThatOnlySavesTimeGetsThatAsItsGoalInItsOwnRound) {
  session.start(built_in_scenario("frustration"));
  host.play();
  step(13);
  draft.add_moment(session.lab());
  session.click(Operation::remove, {{1, 7}});
  step(25);
  ASSERT_EQ(session.lab().record().moment.round, 2);
  draft.take_solution(0, session.lab());
  const Challenge& challenge = *draft.lesson().tasks[0].challenge;
  EXPECT_THAT(challenge.goals, testing::ElementsAre("delivered and elapsed <= 20"));
  EXPECT_EQ(challenge.rounds, 1);
}

TEST_F(Teaching, ADraftKeepsEveryUnfinishedKindOfTaskAndIsNoLessonUntilItIsFinished) {
  const auto saved = [&] { return JsonNode::read(host.memory.open("mine.json")); };
  draft.save(Ask::if_needed);
  host.play({"Save a draft", "mine.json"});
  EXPECT_TRUE(read_unfinished_lesson(saved()).lesson.tasks.empty());

  for (const TaskKind kind : {TaskKind::choice, TaskKind::rating, TaskKind::challenge}) {
    draft.add_moment(session.lab());
    draft.set_kind(draft.lesson().tasks.size() - 1, kind);
  }
  draft.edit("", [](Lesson& lesson) {
    lesson.tasks[1].scales.clear();
    lesson.tasks[2].challenge->taboos.assign(Challenge::max_conditions + 1, "(");
  });
  draft.save(Ask::if_needed);
  host.play();
  EXPECT_EQ(read_unfinished_lesson(saved()).lesson.tasks, draft.lesson().tasks);
  EXPECT_THAT([&] { read_lesson(saved(), ""); },
              testing::ThrowsMessage<InputError>(HasSubstr("only a draft")));

  draft.edit("", [](Lesson& lesson) {
    lesson.tasks = {{.text = "Why?", .start = lesson.tasks[0].start}};
  });
  draft.save(Ask::if_needed);
  host.play();
  EXPECT_EQ(read_lesson(saved(), "").tasks.at(0).text, "Why?");

  draft.reword(0, "", no_gesture);
  draft.save(Ask::if_needed);
  host.play({"Save a draft", "other.json"});
  EXPECT_EQ(read_lesson(saved(), "").tasks.at(0).text, "Why?") << "students may be using it";
}

TEST_F(Teaching, OnlyATextThatWasSavedBecomesAFormerOne) {
  draft.add_moment(session.lab());
  draft.reword(0, "Why?", no_gesture);
  draft.set_kind(0, TaskKind::choice);
  draft.edit("", [](Lesson& lesson) { lesson.tasks[0].options = {{"Joy", "", true}, {"Fear"}}; });
  draft.save(Ask::if_needed);
  host.play({"mine.json"});
  draft.reword_option(0, 0, "Joy!", no_gesture);
  draft.reword_option(0, 0, "Joy!!", no_gesture);
  EXPECT_THAT(draft.finished().tasks[0].options[0].former_texts, testing::ElementsAre("Joy"));
  draft.reword(0, "Why s", no_gesture);
  draft.reword(0, "Why so?", no_gesture);
  EXPECT_THAT(draft.finished().tasks[0].former_texts, testing::ElementsAre("Why?"));
  draft.confirm_close([] { ADD_FAILURE(); });
  host.play({"Cancel"});
}

}  // namespace
}  // namespace waiter
