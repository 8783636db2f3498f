#include <QDialog>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSettings>
#include <QSlider>
#include <QTextEdit>

#include "sim/formats/scenario_file.hpp"
#include "tests/ui/dialogs.hpp"
#include "tests/ui/driver.hpp"
#include "ui/desktop/charts/results_window.hpp"
#include "ui/desktop/lesson/lesson_panel.hpp"
#include "ui/desktop/lesson/markup.hpp"
#include "ui/desktop/lesson/stored_work.hpp"

namespace test {
namespace {

using namespace waiter;
using testing::HasSubstr;

class Lessons : public Window {
 public:
  Lessons() { forget_all_work(); }
  ~Lessons() override { forget_all_work(); }

 protected:
  static void forget_all_work() {
    QSettings().clear();
    std::filesystem::remove_all(ui::notebook_folder());
  }

  QPlainTextEdit& answer() { return named<QPlainTextEdit>(*window, "Your answer"); }

  static Answer name(const QString& student) {
    return [=](QWidget& dialog) {
      auto* field = dialog.findChild<QLineEdit*>();
      field->setText(student);
      QTest::keyClick(field, Qt::Key_Return);
    };
  }

  ui::LessonPanel& panel() { return *window->findChild<ui::LessonPanel*>(); }

  /// Of the lesson of that name, from 1.
  void go_to(const QString& lesson, std::size_t task) {
    press_key(*window, Qt::Key_F2);
    panel().enter(static_cast<std::size_t>(named<QComboBox>(*window, "Lesson").findText(lesson)));
    while (panel().page().task != task - 1) {
      panel().page().task < task - 1 ? panel().go_on() : panel().go_back();
    }
  }

  void become(const QString& student) {
    answering({name(student)}, [&] {
      named<QAbstractButton>(*window, "Give your name, or change the student").click();
    });
  }

  std::string exported() {
    std::filesystem::remove(folder / "out.txt");
    std::vector<Answer> answers{file(folder / "out.txt")};
    if (panel().work().student().empty()) {
      answers.insert(answers.begin(), name("Cy"));
    }
    answering(answers, [&] { press_button(*window, "Hand in…"); });
    return content_of(folder / "out.txt");
  }

  std::string verdict() { return text("Verdict"); }
};

TEST_F(Lessons, OneStartsCleanNoticesItsChallengeAndIsKeptAndHandedIn) {
  open({.scenario = scenario("frustration", {"mind=coper", "expected_time=50"})});
  go_to("The four pairs", 3);
  EXPECT_EQ(lab().recording(), Recording{built_in_scenario("frustration")});
  QTest::keyClicks(&named<QPlainTextEdit>(*window, "Your answer"), "Joy first");
  press_button(*window, "Next ›");
  EXPECT_EQ(lab().cursor(), 19U);
  press_button(*window, "Next ›");
  step(8);
  EXPECT_THAT(verdict(), HasSubstr("went wrong in round 1, step 19"));
  press_button(*window, "Hint");
  EXPECT_THAT(text("Hint or answer"), HasSubstr("Click a block"));

  press_button(*window, "Restart");
  click_cell(board(), {0, 6});
  step(3);
  EXPECT_THAT(verdict(), HasSubstr("Not met yet"));
  step(10);
  EXPECT_THAT(verdict(), HasSubstr("✓ Met"));

  EXPECT_EQ(text("Notice"), "You have met the challenge.");
  press_button(*window, "Next ›");
  EXPECT_THAT(text("Notice"), testing::Not(HasSubstr("challenge")));

  open("joy");
  press_key(*window, Qt::Key_F2);
  EXPECT_THAT(
      exported(),
      testing::AllOf(HasSubstr("Student: Cy"), HasSubstr("Done: 2 of 6"), HasSubstr("> Joy first"),
                     HasSubstr("Round 1, step 13: remove [0, 6]\n    The hint was opened before")));
}

TEST_F(Lessons, EveryPageOpensWithNoVerdictAndWithItsSubjectInView) {
  open("joy");
  press_key(*window, Qt::Key_F2);
  for (;; panel().go_on()) {
    SCOPED_TRACE(panel().lesson().name + ", " + panel().position());
    QTest::qWait(1);
    QTest::qWait(1);
    EXPECT_EQ(panel().status().outlook, Course::Status::Outlook::neutral);
    EXPECT_EQ(named<QScrollArea>(*window, "The task").verticalScrollBar()->maximum(), 0);
    if (const Task* task = panel().task(); task != nullptr && !task->focus.empty()) {
      EXPECT_FALSE(named<QWidget>(*window, task->focus.c_str()).visibleRegion().isEmpty());
    }
    if (!panel().has_next()) {
      break;
    }
  }
}

TEST_F(Lessons, TheRuleThatAddBringsMeetsNoChallenge) {
  open("joy");
  go_to("Coping", 1);
  named<QAbstractButton>(*window, "Add a rule").click();
  step(40);
  EXPECT_THAT(verdict(), HasSubstr("did not meet it"));
}

TEST_F(Lessons, ARatingHidesTheFeelingsUntilItIsGivenAndThenStandsBesideThem) {
  open("joy");
  go_to("What is appraisal?", 3);
  EXPECT_FALSE(timeline().isVisible());
  EXPECT_EQ(board().figures().waiters[0].face, art::FaceLook());
  EXPECT_FALSE(
      named<QWidget>(*window, "Show the model answer. Your hand-in says whether yours came first")
          .isVisible());
  auto& slider = named<QSlider>(*window, "Despair to Hope");
  QTest::mouseClick(&slider, Qt::LeftButton, {}, {1, slider.height() / 2});
  press_button(*window, "Compare with the model");
  EXPECT_EQ(text("Rating of hope"), "● You −1.00   ◆ Model +0.33");
  EXPECT_FALSE(slider.isEnabled());
  EXPECT_TRUE(timeline().isVisible());
  EXPECT_NE(board().figures().waiters[0].face, art::FaceLook());

  press_button(*window, "Next ›");
  EXPECT_FALSE(timeline().isVisible());
  named<QAbstractButton>(*window, "Close the lessons").click();
  EXPECT_TRUE(timeline().isVisible());
}

TEST_F(Lessons, ATasksExperimentOpensOnItsMeasure) {
  open("joy");
  window->documents().open(project_file("tests/data/lesson-v2.json"));
  go_to("Every kind", 2);
  press_button(*window, "Experiment…");
  answering({file(folder / "e.csv")},
            [&] { press_button(*window->findChild<QDialog*>(), "Run…"); });
  EXPECT_EQ(lines_of(content_of(folder / "e.csv")).size(), 11U);
  EXPECT_EQ(named<QComboBox>(*window->findChild<ui::ResultsWindow*>(), "Measure").currentData(),
            "proud");
}

TEST_F(Lessons, APresentationCanShowTheTaskAndTheTimeline) {
  open("joy");
  go_to("The four pairs", 3);
  window->set_presenting(true);
  EXPECT_TRUE(named<QLabel>(*window, "Task").isVisible());
  EXPECT_FALSE(answer().isVisible() || timeline().isVisible());
  press_key(*window, Qt::Key_F11, Qt::ShiftModifier);
  press_key(*window, Qt::Key_F2, Qt::ShiftModifier);
  EXPECT_TRUE(timeline().isVisible());
  EXPECT_FALSE(named<QLabel>(*window, "Task").isVisible());
}

TEST(Markup, FormatsAndLinksButLoadsAndRunsNothing) {
  EXPECT_THAT(
      ui::html_of("**a** *b* `c*d*` [e](https://example.org/?a&b)\n\n- f", false).toStdString(),
      testing::AllOf(HasSubstr("<b>a</b> <i>b</i> <code>c*d*</code>"), HasSubstr("• f"),
                     HasSubstr(R"(<a href="https://example.org/?a&amp;b">e</a>)")));
  for (const std::string text :
       {"![x](file:///tmp/x.png)", "<img src='x.png'>", "[x](file:///bin/sh)",
        "[x](javascript:go())", "<a href='https://example.org'>x</a>", "[x](notes.txt)",
        "<mailto:a@example.org>", "&lt;img src=x&gt;", "```\n<img src=x>\n```"}) {
    for (const bool is_plain : {false, true}) {
      EXPECT_THAT(ui::html_of(text, is_plain).toStdString(),
                  testing::Not(testing::ContainsRegex("<(a|img) ")));
    }
  }
  EXPECT_THAT(ui::html_of("a * b * c", true).toStdString(), HasSubstr("a * b * c"));
}

TEST_F(Lessons, AQuestionGivesBackTheKeysAndSaysWhenItsRunIsGone) {
  open("joy");
  go_to("The four pairs", 3);
  named<QPlainTextEdit>(*window, "Your answer").setFocus();
  press_button(*window, "Next ›");
  press_key(*window, Qt::Key_Left);
  EXPECT_EQ(lab().cursor(), 18U);

  const auto& warning = named<QLabel>(*window, "Verdict");
  EXPECT_TRUE(warning.isHidden());
  window->player().start(built_in_scenario("joy"));
  EXPECT_FALSE(warning.isHidden());
  press_button(*window, "Restart");
  EXPECT_TRUE(warning.isHidden());
}

TEST_F(Lessons, ATeachersFileOpensAndARunByOtherMeansDoesNotCount) {
  open("random");
  window->documents().open(project_file("tests/data/lesson-v1.json"));
  EXPECT_THAT(text("Task"), HasSubstr("How does it feel?"));
  press_button(*window, "Next ›");
  EXPECT_EQ(lab().followed(), 1U);
  choose(named<QComboBox>(*window, "Mind"), "Coper");
  EXPECT_THAT(verdict(), HasSubstr("you may only click on the floor or change settings"));
}

TEST_F(Lessons, AnswersOfVersionOneCarryOverAndAreHandedInAfterARestart) {
  folder.write("old.conf", content_of(project_file("tests/data/progress-v1.conf")));
  const QSettings old((folder / "old.conf").c_str(), QSettings::IniFormat);
  for (const QString& key : old.allKeys()) {
    QSettings().setValue(key, old.value(key));
  }
  open("joy");
  window->documents().open(project_file("tests/data/lesson-v1.json"));
  EXPECT_EQ(answer().toPlainText(), "Glad, I think.\nOr calm.");
  open("joy");
  press_key(*window, Qt::Key_F2);
  EXPECT_THAT(
      exported(),
      testing::AllOf(HasSubstr("Done: 2 of 2"),
                     HasSubstr("> Or calm.\n    The model answer was opened at some time."),
                     HasSubstr("step 2: remove [2, 1]\n    The hint was opened at some time.")));
}

TEST_F(Lessons, TheNextStudentStartsAfreshAndANotebookOfVersionOneOpens) {
  std::filesystem::copy(project_file("tests/data/notebook-v1.json"),
                        ui::notebook_folder() / "notebook-ann.json");
  open("joy");
  go_to("The four pairs", 3);
  QTest::keyClicks(&answer(), "Mine");
  become("ann");
  EXPECT_EQ(answer().toPlainText(), "");
  open("joy");
  press_key(*window, Qt::Key_F2);
  EXPECT_THAT(exported(), testing::AllOf(HasSubstr("Student: Ann"), HasSubstr("Done: 3 of 3"),
                                         HasSubstr("remove [0, 2]"), HasSubstr("Slowly")));
  become("");
  EXPECT_THAT(exported(), HasSubstr("> Mine"));
}

TEST_F(Lessons, TheNextStudentInheritsNoRoomMindOrUndo) {
  open("joy");
  press_key(*window, Qt::Key_F2);
  const int sequences = named<QComboBox>(*window, "Sequence").count();
  window->documents().edit(room({"W.T"})).hide();
  window->player().start(room({"W.T"}));
  window->player().choose_mind(Mind(MindText{.name = "Winner"}));
  become("Bob");
  EXPECT_FALSE(window->player().undo_stack().can_undo());
  EXPECT_EQ(named<QComboBox>(*window, "Mind").findText("Winner"), -1);
  EXPECT_EQ(named<QComboBox>(*window, "Sequence").count(), sequences);
  EXPECT_EQ(window->documents().edit(lab().recording().scenario).scenario(),
            lab().recording().scenario);
}

TEST_F(Lessons, AFailureToSaveIsShownAndQuittingAsks) {
  open("joy");
  go_to("The four pairs", 3);
  std::filesystem::create_directory(ui::notebook_folder() / "notebook.json");
  QTest::keyClicks(&answer(), "Mine");
  ASSERT_TRUE(QTest::qWaitFor([&] { return !text("Failure to save").empty(); }));
  answering({button("Cancel")}, [&] { EXPECT_FALSE(window->close()); });
  answering({button("Save"), file(folder / "out.txt")}, [&] { EXPECT_TRUE(window->close()); });
  EXPECT_THAT(content_of(folder / "out.txt"), HasSubstr("> Mine"));
}

TEST_F(Lessons, CancelKeepsATaskWhoseMindHasAMistake) {
  open("joy");
  go_to("The four pairs", 3);
  show_tab("Mind");
  type_into(named<QTextEdit>(*window, "Formula for hope"), "0.5");
  type_into(named<QTextEdit>(*window, "Formula for joy"), "elapsd");
  answering({button("Cancel")}, [&] { press_button(*window, "Next ›"); });
  EXPECT_EQ(text("Task number"), "3 of 6");
  EXPECT_EQ(named<QTextEdit>(*window, "Formula for joy").toPlainText(), "elapsd");
  answering({button("Discard")}, [&] { press_button(*window, "Next ›"); });
  EXPECT_EQ(text("Task number"), "4 of 6");
  EXPECT_EQ(text("Mistakes in the mind"), "");
}

TEST_F(Lessons, OnceTheyCloseHomeGoesToTheFirstStep) {
  open("joy");
  go_to("The four pairs", 3);
  step(2);
  answer().setFocus();
  named<QAbstractButton>(*window, "Close the lessons").click();
  press_key(*window, Qt::Key_Home);
  EXPECT_EQ(lab().recording().scenario, built_in_scenario("frustration"));
  EXPECT_EQ(lab().cursor(), 0U);
}

}  // namespace
}  // namespace test
