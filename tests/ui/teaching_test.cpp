#include <QCheckBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableWidget>

#include "sim/formats/hand_in_file.hpp"
#include "sim/formats/lesson_file.hpp"
#include "sim/platform/disk.hpp"
#include "sim/session/storage.hpp"
#include "tests/support/students.hpp"
#include "tests/ui/dialogs.hpp"
#include "tests/ui/driver.hpp"
#include "ui/desktop/teaching/lesson_editor.hpp"
#include "ui/desktop/teaching/marks_window.hpp"
#include "ui/desktop/window/autosave.hpp"

namespace test {
namespace {

using namespace waiter;
using testing::HasSubstr;

class Lecturer : public Window {
 protected:
  ui::LessonEditor& editor() { return *window->findChild<ui::LessonEditor*>(); }

  void add_moment() {
    window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window.get()));
    press_key(*window, Qt::Key_M, Qt::ControlModifier);
  }

  void write(const QString& field, const QString& words) {
    QTest::keyClicks(&named<QPlainTextEdit>(editor(), field), words);
  }

  std::string lack() { return named<QLabel>(editor(), "What the task lacks").text().toStdString(); }
};

TEST_F(Lecturer, WritesReordersTriesAndSavesALessonWithNoJson) {
  open("frustration", 12);
  add_moment();
  write("Text", "Let it **through** now.");
  choose(named<QComboBox>(editor(), "Kind"), "A challenge");
  EXPECT_THAT(lack(), HasSubstr("Take my solution"));
  click_cell(board(), {0, 6});
  step(3);
  press_button(editor(), "Take my solution");
  EXPECT_EQ(lack(), "");
  write("Never", "despiar > 0");
  EXPECT_THAT(lack(), HasSubstr("despair"));
  press_button(editor(), "Undo");
  EXPECT_EQ(named<QPlainTextEdit>(editor(), "Never").toPlainText(), "");

  add_moment();
  write("Text", "Which?");
  choose(named<QComboBox>(editor(), "Kind"), "A multiple choice");
  write("Option 1", "Joy");
  write("Option 2", "Relief");
  write("Reply to option 2", "Yes.");
  named<QCheckBox>(editor(), "Option 2 is right").click();
  named<QAbstractButton>(editor(), "Move the task up").click();
  press_button(editor(), "Try it");
  EXPECT_EQ(text("Task number"), "1 of 2");
  named<QAbstractButton>(*window, "Relief").click();
  EXPECT_THAT(text("Hint or answer"), HasSubstr("Yes."));

  answering({button("Save"), file(folder / "mine.json")}, [&] { EXPECT_TRUE(editor().close()); });
  const Lesson lesson = load_lesson(disk(), folder / "mine.json");
  ASSERT_EQ(lesson.tasks.size(), 2U);
  EXPECT_EQ(lesson.tasks[0].start.steps, 15U);
  EXPECT_EQ(lesson.tasks[1].text, "Let it **through** now.");
  EXPECT_THAT(lesson.tasks[1].challenge->solution.clicks,
              testing::ElementsAre(remove_at(13, {0, 6})));
}

TEST_F(Lecturer, LosesNoUnfinishedLessonToACrashOrToTheEndOfTheDay) {
  const auto close_editor = [&](const std::vector<Answer>& answers) {
    answering(answers, [&] { EXPECT_TRUE(editor().close()); });
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  };
  const auto goals = [&] { return editor().draft().lesson().tasks.at(0).challenge->goals; };
  open("frustration", 12);
  {
    ui::Autosave crashed(*window);
    add_moment();
    choose(named<QComboBox>(editor(), "Kind"), "A challenge");
    write("Goals, in order", "relief >");
    crashed.keep_now();
  }
  close_editor({button("Discard")});

  ui::Autosave next(*window);
  answering({button("Restore")}, [&] { next.offer_recovery(); });
  EXPECT_THAT(goals(), testing::ElementsAre("relief >"));
  close_editor({button("Save"), button("Save a draft"), file(folder / "mine.json")});

  window->documents().open(folder / "mine.json");
  EXPECT_THAT(goals(), testing::ElementsAre("relief >"));
  EXPECT_THAT(editor().windowTitle().toStdString(), HasSubstr("draft"));

  write("Aim", "Relief");
  answering({button("Save")}, [&] { window->documents().open(folder / "mine.json"); });
  QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  EXPECT_EQ(editor().draft().lesson().aim, "Relief") << "it reopens what it has just saved";
  close_editor({});
  window->close();
}

TEST_F(Lecturer, SeesAClassThatRatesAsTheModelDoesOnItsDiagonal) {
  const std::vector<Lesson> lessons = built_in_lessons();
  for (const std::string name : {"<b>Ann", "Bo", "Cy"}) {
    const MadeUpStudent student(name, std::span(lessons).first(2), 1, 0);
    folder.write(name.substr(name.size() - 1) + ".txt", hand_in_text(student.notebook, lessons, 0));
  }
  folder.write("notes.txt", "Remember the keys");
  ui::MarksWindow marks(folder.path(), lessons, nullptr);
  ASSERT_TRUE(marks.mark());
  marks.show();
  const auto& table = named<QTableWidget>(marks, "Marks");
  EXPECT_EQ(table.rowCount(), 3);
  EXPECT_EQ(table.item(0, 0)->text(), "<b>Ann");
  EXPECT_EQ(named<QPlainTextEdit>(marks, "Files that need a look").toPlainText(),
            "notes.txt: is no hand-in");
  EXPECT_THAT(
      named<QWidget>(marks, "Ratings against the model").accessibleDescription().toStdString(),
      HasSubstr("r = 1.00 for 6 class means, 1.00 for 18 single ratings"));
  EXPECT_THAT(named<QPlainTextEdit>(marks, "Written answers").toPlainText().toStdString(),
              testing::ContainsRegex("Model answer: [^\n]+\n\n• <b>Ann: =1"));
  answering({file(folder / "marks.csv")}, [&] { press_button(marks, "Save as CSV…"); });
  EXPECT_EQ(lines_of(content_of(folder / "marks.csv")).size(), 4U);
}

TEST_F(Window, APredictionHidesTheScenariosNameAndAPresentationCanShowATab) {
  open("frustration");
  window->player().hide_feelings(true);
  EXPECT_EQ(named<QComboBox>(*window, "Sequence").currentText(), "");
  EXPECT_THAT(window->windowTitle().toStdString(), testing::Not(HasSubstr("Frustration")));
  window->player().hide_feelings(false);
  EXPECT_EQ(named<QComboBox>(*window, "Sequence").currentText(), "Frustration");

  window->set_presenting(true);
  for (const bool shown : {true, false}) {
    QTest::keyClick(window.get(), Qt::Key_2, Qt::ControlModifier);
    EXPECT_EQ(named<QTabWidget>(*window, "Panels").isVisible(), shown);
  }
}

}  // namespace
}  // namespace test
