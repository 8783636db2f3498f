// The window with a mind that learns.

#include <QDoubleSpinBox>
#include <QTextEdit>

#include "tests/ui/driver.hpp"
#include "ui/desktop/gauges/dial.hpp"
#include "ui/desktop/paint/qt_canvas.hpp"

namespace test {
namespace {

using namespace waiter;
using testing::HasSubstr;

class Learning : public Window {
 protected:
  /// In a corner of the cell, clear of any puddle, number or figure.
  QColor color_of(Cell cell) {
    const QRectF square = ui::to_qt(board().grid().rect(cell));
    return board().grab().toImage().pixelColor((square.bottomRight() - QPointF(3, 3)).toPoint());
  }

  QComboBox& box(const QString& name) { return named<QComboBox>(*window, name); }
  QTextEdit& field(const QString& name) { return named<QTextEdit>(*window, name); }
  const MindText& mind() { return window->player().mind().text(); }
};

TEST_F(Learning, ARedPatchGrowsWhereItSlippedAndTheFaceTurnsAnxiousBeforeIt) {
  open("wet-floor");
  const QColor plain = color_of({3, 6});
  step(9);
  EXPECT_EQ(text("Emotion"), "Fear");
  EXPECT_LT(color_of({3, 6}).green(), plain.green() - 40);
  EXPECT_THAT(reading("Its own emotions"), HasSubstr("Fear 0.2"));
  EXPECT_FALSE(window->findChild<ui::Dial*>()->isVisible());

  choose(box("Heat map"), "No heat map");
  EXPECT_EQ(color_of({3, 6}), plain);
  choose(box("Heat map"), "Heat map: risk");
  window->player().seek(2);
  EXPECT_EQ(color_of({3, 6}), plain);

  choose(box("Mind"), "Classic");
  EXPECT_FALSE(box("Heat map").isVisible());
  EXPECT_TRUE(window->findChild<ui::Dial*>()->isVisible());
}

TEST_F(Learning, TheTimelineAndWhyHaveItsVariables) {
  open("wet-floor", 9);
  EXPECT_EQ(box("Timeline shows").currentText(), "Its own emotions");
  choose(box("Timeline shows"), "Variable threat");
  show_tab("Why");
  EXPECT_THAT(text("Why, in brief"), HasSubstr("from threat 0.29"));
  EXPECT_THAT(text("Its variables and own emotions"), HasSubstr("confidence = 0.36"));

  choose(box("Mind"), "Classic");
  EXPECT_EQ(box("Timeline shows").currentText(), "Four pairs");
  press_button(*window, "Undo");
  EXPECT_EQ(box("Timeline shows").currentText(), "Variable threat");
}

TEST_F(Learning, TheMindTabEditsVariablesEmotionsAndTheCost) {
  open("wet-floor", 9);
  show_tab("Mind");
  EXPECT_EQ(text("Value of confidence"), "now 0.36");
  type_into(named<QDoubleSpinBox>(*window, "Start of confidence"), "0.9");
  EXPECT_EQ(text("Value of confidence"), "now 0.81");

  type_into(field("Next value of danger"), "rsk");
  EXPECT_EQ(field("Next value of danger").extraSelections().value(0).cursor.selectedText(), "rsk");
  type_into(field("Next value of danger"), "2 * risk");
  type_into(field("Formula for the emotion fear"), "0.75");
  type_into(field("Cost of a cell"), "1");
  named<QAbstractButton>(*window, "Remove the emotion hope").click();
  named<QAbstractButton>(*window, "Built-in beliefs and pairs").click();
  choose(box("Kind of danger"), "per cell");

  EXPECT_EQ(mind().variables.at(6), (Variable{"danger", 0, "2 * risk", Variable::Kind::per_cell}));
  EXPECT_EQ(mind().cost, "1");
  EXPECT_TRUE(mind().built_in_beliefs);
  EXPECT_THAT(reading("Its own emotions"),
              testing::AllOf(HasSubstr("Fear 0.75"), testing::Not(HasSubstr("Hope"))));
  EXPECT_GE(box("Heat map").findText("Heat map: danger"), 0);
}

TEST_F(Learning, TheEditorPaintsSlipperyCellsAndScriptsThem) {
  open({room({"W...T"})});
  press_key(*window, Qt::Key_E, Qt::ControlModifier);
  auto* editor = window->findChild<ui::ScenarioEditor*>();
  ASSERT_TRUE(QTest::qWaitForWindowActive(editor));
  auto& canvas = named<ui::BoardView>(*editor, "Board");
  press_button(*editor, "Slippery");
  click_cell(canvas, {0, 2});
  press_button(*editor, "Only in rounds");
  type_into(named<QDoubleSpinBox>(*editor, "Last round of new events"), "4");
  press_button(*editor, "Dries");
  click_cell(canvas, {0, 2});
  EXPECT_THAT(editor->scenario().board.to_rows(), testing::ElementsAre("W.~.T"));
  EXPECT_THAT(editor->scenario().events,
              testing::ElementsAre(ScriptedChange{1, {{Operation::dry, {0, 2}}}, {1, 4}}));
}

}  // namespace
}  // namespace test
