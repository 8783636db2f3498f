#include <QCheckBox>
#include <QTabWidget>

#include "tests/ui/driver.hpp"
#include "ui/desktop/charts/export.hpp"

namespace test {
namespace {

using namespace waiter;
using testing::HasSubstr;
using testing::Not;

TEST_F(Window, TextGrowsWithTheWindowAndByItsKeys) {
  open("joy", 3);
  const auto size = [&] { return named<QLabel>(*window, "Headline").font().pointSizeF(); };
  const double usual = size();
  window->resize(1920, 1080);
  QApplication::processEvents();
  EXPECT_NEAR(size(), 1.5 * usual, 0.01);
  press_key(*window, Qt::Key_Minus, Qt::ControlModifier);
  EXPECT_NEAR(size(), 1.5 * usual / 1.125, 0.01);
  press_key(*window, Qt::Key_Plus, Qt::ControlModifier);
  window->resize(1280, 720);
  QApplication::processEvents();
  EXPECT_NEAR(size(), usual, 0.01);
}

TEST_F(Window, ThePresentationHasALargerBoardAndKeepsTheKeys) {
  open("joy", 3);
  const double usual = board().grid().cell;
  window->set_presenting(true);
  QApplication::processEvents();
  EXPECT_GT(board().grid().cell, usual);
  EXPECT_FALSE(timeline().isVisible());
  press_key(*window, Qt::Key_Right);
  press_key(*window, Qt::Key_F10);
  EXPECT_EQ(text("Round and step"), "Round 1, step 5");
  press_key(*window, Qt::Key_Escape);
  EXPECT_TRUE(timeline().isVisible());
}

TEST_F(Window, APinnedRunOutlastsAnyChangeAndShowsAnyField) {
  open("frustration", 29);
  named<QCheckBox>(*window, "Pin this run").click();
  choose(named<QComboBox>(*window, "Sequence"), "Joy");
  step(5);
  choose(named<QComboBox>(*window, "Timeline shows"), "Waiter feels fear");

  const Field& fear = field("waiter_feels_fear");
  const auto pinned = window->player().comparison().of(fear);
  ASSERT_EQ(pinned.size(), 30U);
  EXPECT_FLOAT_EQ(pinned[12],
                  play(scenario("frustration"))[12].feelings.emotions[appraisal::Emotion::fear]);
  step();
  EXPECT_EQ(lab().track().samples.of(fear).size(), 7U);
  EXPECT_THAT(timeline().chart()->whatsThis().toStdString(), HasSubstr("the pinned run"));

  named<QCheckBox>(*window, "Pin this run").click();
  EXPECT_EQ(window->player().comparison().size(), 0U);
  EXPECT_THAT(timeline().chart()->whatsThis().toStdString(), Not(HasSubstr("Faint")));
}

TEST_F(Window, TheLegendSaysWhatTheFaintLinesAre) {
  const auto drawn = [&] {
    QApplication::processEvents();
    ui::save_chart(*timeline().chart(), folder / "chart.svg");
    return content_of(folder / "chart.svg");
  };
  open("frustration", 12);
  EXPECT_THAT(drawn(), Not(testing::ContainsRegex("Run before|Pinned run")));
  show_tab("Settings");
  choose(named<QComboBox>(*window, "formulas"), "summary");
  EXPECT_THAT(drawn(), HasSubstr("Run before"));
  named<QCheckBox>(*window, "Pin this run").click();
  choose(named<QComboBox>(*window, "Timeline shows"), "PAD");
  EXPECT_THAT(drawn(), HasSubstr("Pinned run"));
}

TEST_F(Window, AnExportedChartHasNoCursor) {
  open("frustration", 29);
  ui::save_chart(*timeline().chart(), folder / "late.png");
  const QImage on_screen = ui::picture_of(*timeline().chart());
  window->player().seek(10);
  ui::save_chart(*timeline().chart(), folder / "early.png");
  EXPECT_TRUE(content_of(folder / "early.png") == content_of(folder / "late.png"));
  EXPECT_NE(ui::picture_of(*timeline().chart()), on_screen);
}

TEST_F(Window, SettingsCanBeChangedWhileWhyStaysInView) {
  open("frustration", 19);
  show_tab("Why");
  press_button(*window, "Show the working");
  press_key(*window, Qt::Key_F8);
  const std::string before = text("Formula of joy");
  type_into(named<QWidget>(named<QWidget>(*window, "Settings in view"), "Guess if cut off"), "3");
  EXPECT_TRUE(named<QLabel>(*window, "Formula of joy").isVisible());
  EXPECT_NE(text("Formula of joy"), before);
}

TEST_F(Window, AScenariosDescriptionIsOnShow) {
  open("two-friends");
  EXPECT_THAT(text("Description"), HasSubstr("Block her way"));
}

}  // namespace
}  // namespace test
