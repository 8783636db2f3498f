#include <QDoubleSpinBox>
#include <QToolTip>

#include "tests/ui/driver.hpp"
#include "ui/desktop/panels/pad_plane.hpp"

namespace test {
namespace {

using namespace waiter;
using testing::HasSubstr;

TEST_F(Window, WhyExplainsTheStepOnShowAsTheCommandLineDoes) {
  open("frustration", 29);
  show_tab("Why");
  click_timeline(19);
  EXPECT_EQ(text("Formula of hope"), "(expected − elapsed) / estimated\n= (18 − 19) / 18 = −0.056");
  const std::string printed =
      run_shell(folder, PROGRAMS, "robot-waiter-cli run frustration --explain").out;
  EXPECT_THAT(text("Why this face"), HasSubstr("despair"));
  EXPECT_THAT(printed, HasSubstr(text("Why this face")));
  EXPECT_THAT(printed, HasSubstr(text("Why hope")));

  press_key(*window, Qt::Key_End);
  EXPECT_THAT(text("Reactions raised"), HasSubstr("The customer feels anger"));
}

TEST_F(Window, TheTimelineAndTheArrowsRewindTheWholeWindow) {
  open("frustration", 29);
  drag(timeline_canvas(), timeline().position_of(25), timeline().position_of(9));
  EXPECT_EQ(text("Emotion"), "Disappointment");
  EXPECT_EQ(text("Elapsed time"), "9 steps");
  EXPECT_EQ(board().scene().board.floor.at({0, 2}), Tile::block);

  press_key(*window, Qt::Key_Left);
  EXPECT_EQ(text("Round and step"), "Round 1, step 8");
  EXPECT_EQ(board().scene().board.floor.at({0, 2}), Tile::floor);
  EXPECT_THAT(text("Notice"), HasSubstr("the past"));
  press_key(*window, Qt::Key_Right);
  EXPECT_EQ(lab().cursor(), 9U);
  EXPECT_EQ(lab().history().last(), 29U);
}

TEST_F(Window, TheSliderReachesStepsThatAreOutOfView) {
  open("random", 5000);
  QTest::keyClick(&named<QSlider>(*window, "Step on show"), Qt::Key_Home);
  click_timeline(40);
  EXPECT_EQ(lab().cursor(), 40U);
  choose(named<QComboBox>(*window, "Timeline span"), "Whole run");
  click_timeline(4000);
  EXPECT_NEAR(static_cast<double>(lab().cursor()), 4000, 10);
}

TEST_F(Window, HoveringOverTheTimelineGivesValues) {
  open("frustration", 29);
  QTest::mouseMove(window->windowHandle(),
                   timeline_canvas().mapTo(window.get(), timeline().position_of(12)));
  EXPECT_THAT(QToolTip::text().replace(QChar::Nbsp, ' ').toStdString(),
              testing::AllOf(HasSubstr("step 12"), HasSubstr("Hope / despair: +0.33"),
                             HasSubstr("add [1, 7]")));
}

TEST_F(Window, AClickInThePastBranchesAndUndoReturns) {
  open("frustration", 29);
  QApplication::processEvents();
  const QImage before = timeline().chart()->grab().toImage();
  click_timeline(8);
  click_cell(board(), {1, 2});
  EXPECT_EQ(lab().history().last(), 8U);
  EXPECT_EQ(window->player().comparison().size(), 30U);
  step();
  EXPECT_EQ(text("Headline"), "“A detour of 2 cells.”");
  EXPECT_EQ(reading("Relief or disappointment"), "−0.33");

  press_button(*window, "Undo");
  press_key(*window, Qt::Key_End);
  EXPECT_EQ(text("Emotion"), "Embarrassment");
  QApplication::processEvents();
  EXPECT_EQ(timeline().chart()->grab().toImage(), before);
}

TEST_F(Window, ThePadPlaneMarksTheWaiter) {
  open("frustration", 9);
  show_tab("PAD");
  auto& plane = named<ui::PadPlane>(*window, "PAD plane");
  const QPoint then = plane.position_of(lab().record().first_waiter().pad).toPoint();
  const auto is_marked = [&] { return qGray(plane.grab().toImage().pixel(then)) < 60; };
  EXPECT_TRUE(is_marked());
  EXPECT_THAT(reading("PAD plane"), HasSubstr("dominance " + reading("Dominance")));
  press_key(*window, Qt::Key_Home);
  EXPECT_FALSE(is_marked());
}

TEST_F(Window, ASettingReplaysTheRunWithItsClicks) {
  open({scenario("manual"), {}, {add_at(2, {4, 0})}, 5});
  show_tab("Settings");
  const StepRecord before = lab().record();
  type_into(named<QDoubleSpinBox>(*window, "expected_time"), "10");
  choose(named<QComboBox>(*window, "formulas"), "summary");
  EXPECT_EQ(Step(lab().record()), play(scenario("manual", {"expected_time=10", "formulas=summary"}),
                                       1, {}, {add_at(2, {4, 0})})[5]);
  EXPECT_EQ(window->player().comparison().size(), 6U);

  press_button(*window, "Undo");
  EXPECT_EQ(lab().recording().scenario, scenario("manual", {"expected_time=10"}));
  press_button(*window, "Undo");
  EXPECT_EQ(lab().record(), before);
  EXPECT_EQ(named<QDoubleSpinBox>(*window, "expected_time").value(), 18);
}

TEST_F(Window, OneDragOfASliderIsOneChange) {
  open("frustration", 12);
  show_tab("Settings");
  auto& slider = named<QSlider>(*window, "personality.stability");
  const QPoint middle = slider.rect().center();
  QTest::mousePress(&slider, Qt::LeftButton, {}, middle);
  for (const int pixels : {10, 20, 30}) {
    QTest::mouseMove(&slider, middle + QPoint(pixels, 0));
  }
  QTest::mouseRelease(&slider, Qt::LeftButton, {}, middle + QPoint(30, 0));
  EXPECT_GT(lab().recording().scenario.settings.personality.value().stability, 0);
  press_button(*window, "Undo");
  EXPECT_FALSE(window->player().undo_stack().can_undo());
}

TEST_F(Window, AClickOnTheBoardTakesATypedSettingAndAResetLeavesItUnsaved) {
  open("manual", 3);
  show_tab("Settings");
  auto& field = named<QDoubleSpinBox>(*window, "expected_time");
  field.setFocus();
  field.selectAll();
  QTest::keyClicks(&field, "40");
  click_cell(board(), {0, 0});
  EXPECT_EQ(text("Round and step"), "Round 1, step 3");
  EXPECT_EQ(lab().recording().scenario.settings.expected_time, 40);
  press_key(*window, Qt::Key_Left);
  EXPECT_EQ(lab().cursor(), 2U);
  press_button(*window, "Reset");
  EXPECT_TRUE(window->isWindowModified());
}

TEST_F(Window, EverySettingHasAField) {
  open("manual");
  for (const Setting& setting : setting_table()) {
    EXPECT_NO_THROW(named<QWidget>(*window, QString::fromStdString(setting.name)));
  }
}

TEST_F(Window, UndoBringsBackARunThatWasReset) {
  open("manual", 3);
  click_cell(board(), {0, 0});
  press_button(*window, "Reset");
  press_key(*window, Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(board().scene().board.floor.at({0, 0}), Tile::block);
}

}  // namespace
}  // namespace test
