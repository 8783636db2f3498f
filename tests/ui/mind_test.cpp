#include <QTextEdit>

#include "sim/formats/mind_file.hpp"
#include "tests/ui/dialogs.hpp"
#include "tests/ui/driver.hpp"

namespace test {
namespace {

using namespace waiter;
using testing::HasSubstr;

class MindTab : public Window {
 protected:
  void SetUp() override {
    open("frustration", 20);
    show_tab("Mind");
  }

  const MindText& mind() { return window->player().mind().text(); }
  QTextEdit& box(const QString& name) { return named<QTextEdit>(*window, name); }
  void press(const QString& name) { named<QAbstractButton>(*window, name).click(); }
};

TEST_F(MindTab, AnEditReplaysTheRunAsOneChangeWithTheOldOneToCompare) {
  EXPECT_THAT(box("Formula for hope").toPlainText().toStdString(),
              testing::EndsWith("blocked ? (expected - elapsed) / estimated : 0"));
  box("Formula for hope").setFocus();
  box("Formula for hope").selectAll();
  QTest::keyClicks(&box("Formula for hope"), "0.2");
  ASSERT_TRUE(QTest::qWaitFor([&] { return reading("Hope or despair") == "+0.20"; }));
  QTest::keyClicks(&box("Formula for hope"), "5");
  ASSERT_TRUE(QTest::qWaitFor([&] { return reading("Hope or despair") == "+0.25"; }));
  EXPECT_EQ(window->player().comparison().size(), 21U);
  EXPECT_EQ(named<QComboBox>(*window, "Mind").currentText(), "Classic (edited)");

  press_button(*window, "Undo");
  EXPECT_EQ(window->player().mind(), Mind());
  EXPECT_THAT(box("Formula for hope").toPlainText().toStdString(), HasSubstr("blocked ?"));
}

TEST_F(MindTab, AMistakeIsMarkedAndLeavesTheLastGoodMindRunning) {
  type_into(box("Formula for joy"), "0.5");
  type_into(box("Formula for joy"), "1 - elapsd");
  EXPECT_EQ(box("Formula for joy").extraSelections().value(0).cursor.selectedText(), "elapsd");
  EXPECT_EQ(reading("Joy or frustration"), "+0.50");
  std::string said;
  answering({message(said)}, [&] { press("Save the mind"); });
  EXPECT_THAT(said, HasSubstr("mistake"));
  answering({button("Cancel")}, [&] { window->close(); });

  press("Restore the built-in formula for joy");
  EXPECT_TRUE(box("Formula for joy").extraSelections().empty());
  EXPECT_EQ(window->player().mind(), Mind());
}

TEST_F(MindTab, EditsBesideMistakesRunAndEveryMistakeIsNamed) {
  type_into(box("Formula for joy"), "elapsd");
  type_into(box("Formula for pride"), "1 +");
  type_into(box("Formula for hope"), "0.5");
  type_into(box("Description of the mind"), "Always hopes");
  EXPECT_EQ(reading("Hope or despair"), "+0.50");
  EXPECT_EQ(mind().description, "Always hopes");
  EXPECT_FALSE(box("Formula for pride").extraSelections().empty());
  show_tab("Now");
  EXPECT_TRUE(named<QLabel>(*window, "Mistakes in the mind").isVisible());
  EXPECT_THAT(text("Mistakes in the mind"), HasSubstr("joy and the formula for pride"));
}

TEST_F(MindTab, RulesAndParametersCanBeBuiltSavedAndOpened) {
  const Answer name_it = [](QWidget& dialog) {
    type_into(*dialog.findChild<QLineEdit*>(), "limit");
  };
  answering({name_it}, [&] { press("Add a parameter"); });
  press("Add a rule");
  press("Add a rule");
  type_into(box("Condition of rule 2"), "elapsed > 10 * limit");
  choose(named<QComboBox>(*window, "Action of rule 2"), "wait");
  type_into(named<QLineEdit>(*window, "Caption of rule 2"), "<b>Rest");
  press("Try rule 2 earlier");
  press("Remove rule 2");
  EXPECT_THAT(mind().coping,
              testing::ElementsAre(Rule{"elapsed > 10 * limit", Action::wait, "<b>Rest"}));
  EXPECT_EQ(text("Headline"), "“Time has run out. <b>Rest”");
  EXPECT_EQ(text("Value of waited"), "15");
  QTest::keyClick(&named<QSlider>(*window, "Slider for limit"), Qt::Key_End);
  EXPECT_EQ(text("Value of waited"), "10");

  const MindText built = mind();
  answering({file(folder / "mine")}, [&] { press("Save the mind"); });
  choose(named<QComboBox>(*window, "Mind"), "Coper");
  EXPECT_EQ(box("Condition of rule 3").toPlainText(), "blocked");
  answering({file(folder / "mine.json")}, [&] { press("Open a mind"); });
  EXPECT_EQ(mind(), built);
}

TEST_F(MindTab, UndoOrTheDropdownTakesBackAnEditThatLeftAMistake) {
  auto& minds = named<QComboBox>(*window, "Mind");
  choose(minds, "Coper");
  press("Remove tolerance");
  press_button(*window, "Undo");
  EXPECT_EQ(minds.currentText(), "Coper");
  press("Remove tolerance");
  choose(minds, "Coper");
  EXPECT_TRUE(box("Condition of rule 2").extraSelections().empty());
}

TEST_F(MindTab, AResultThatIsNotFiniteIsToldWithItsStep) {
  type_into(box("Formula for hope"), "1 / (elapsed - 7)");
  EXPECT_THAT(text("Notice"), HasSubstr("step 7"));
  EXPECT_THAT(text("Warnings"), HasSubstr("1 / (elapsed - 7)"));
}

TEST_F(MindTab, AChosenMindComesAlongToAnotherRoom) {
  choose(named<QComboBox>(*window, "Mind"), "Clockwork");
  choose(named<QComboBox>(*window, "Sequence"), "Joy");
  EXPECT_EQ(mind().name, "Clockwork");
  choose(named<QComboBox>(*window, "Sequence"), "Storeroom");
  EXPECT_EQ(mind().name, "Coper");
  choose(named<QComboBox>(*window, "Sequence"), "Joy");
  EXPECT_EQ(mind().name, "Classic");
}

TEST_F(Window, WhyShowsTheRuleThatWonAndThoseAboveIt) {
  open({.scenario = coping(room({"W.o.T"}), {"wait if elapsed < 2", "push if blocked"}),
        .steps = 2});
  show_tab("Why");
  EXPECT_EQ(text("Headline"), "“I may get through yet. I have waited long enough.”");
  EXPECT_THAT(text("Why this action"),
              testing::AllOf(HasSubstr("Rule 1, wait: false"), HasSubstr("2 &lt; 2"),
                             HasSubstr("Rule 2, push: true, and chosen")));
}

TEST_F(Window, EachActionAndOutcomeLooksDifferentOnTheBoard) {
  open({room({".......", "..Wo..T", "......."})});
  const Scene scene = board().scene();
  const Cell crate{1, 3};
  std::vector<QImage> pictures;
  for (const ui::WaiterFigure& figure : std::vector<ui::WaiterFigure>{
           {},
           {.activity = {Action::wait}},
           {.activity = {Action::hurry}},
           {.activity = {.action = Action::push, .crate = crate, .pushed = 0.5}},
           {.activity = {Action::ask}, .asked_about = crate},
           {.activity = {.passage = Passage::was_barged}},
           {.outcome = waiter::Outcome::spilled},
           {.outcome = waiter::Outcome::gave_up},
           {.outcome = waiter::Outcome::walked_out}}) {
    Scene moved = scene;
    moved.waiters[0].came_from = {1, 1};
    const auto left_on =
        figure.outcome == waiter::Outcome::walked_out ? std::optional(0U) : std::nullopt;
    board().show_scene(moved, {{figure}, {{art::FaceLook{}, false, left_on}}});
    const QImage picture = ui::picture_of(board());
    EXPECT_THAT(pictures, testing::Not(testing::Contains(picture))) << pictures.size();
    pictures.push_back(picture);
  }
}

}  // namespace
}  // namespace test
