#include "tests/ui/dialogs.hpp"
#include "tests/ui/driver.hpp"
#include "ui/desktop/charts/results_window.hpp"

namespace test {
namespace {

using testing::HasSubstr;

TEST_F(Window, APersonalityHasANamedMoodAndSlidersAdjustIt) {
  open("frustration", 12);
  show_tab("Settings");
  auto& personality = named<QComboBox>(*window, "personality");
  auto& stability = named<QSlider>(*window, "personality.stability");
  choose(personality, "worrier");
  EXPECT_EQ(text("Mood"), "Mood: a little worse than usual");
  EXPECT_LT(stability.value(), 0);

  QTest::keyClick(&stability, Qt::Key_End);
  EXPECT_EQ(lab().recording().scenario.settings.personality->stability, 1);
  EXPECT_EQ(personality.currentIndex(), -1);
  show_tab("PAD");
  EXPECT_THAT(reading("PAD plane"), HasSubstr("mood docile"));
  show_tab("Why");
  EXPECT_THAT(text("Formula of joy"), HasSubstr("for personality and mood"));
}

TEST_F(Window, AnExperimentOpensAsAChartAndExports) {
  const auto path =
      folder.write("a.csv",
                   "pad,blocked_guess,seed,steps,proud\n"
                   "paper,2,1,10,1\npaper,2,2,12,1\npaper,3,1,20,0\nbalanced,2,1,30,0\n");
  open("joy");
  answering({file(path)}, [&] { press_key(*window, Qt::Key_O, Qt::ControlModifier); });
  auto* results = window->findChild<waiter::ui::ResultsWindow*>();
  ASSERT_NE(results, nullptr);
  const auto points = [&] {
    return named<QWidget>(*results, "Results").accessibleDescription().toStdString();
  };
  const auto note = [&] { return named<QLabel>(*results, "Note").text().toStdString(); };
  EXPECT_THAT(points(), HasSubstr("PAD formula = paper at 2: 11 ± 12.7062 (2 runs)"));
  EXPECT_THAT(note(), testing::Not(HasSubstr("Every seed")));
  EXPECT_THAT(note(), HasSubstr("different numbers of runs"));

  choose(named<QComboBox>(*results, "Measure"), "Share of orders ending proud");
  EXPECT_THAT(note(), HasSubstr("Every seed gave the same"));
  choose(named<QComboBox>(*results, "Against"), "PAD formula");
  EXPECT_EQ(named<QComboBox>(*results, "A line for each").currentText(), "Guess if cut off");
  choose(named<QComboBox>(*results, "A line for each"), "Nothing");
  EXPECT_THAT(points(), HasSubstr("ending proud at paper: 0.75"));
  EXPECT_THAT(note(), HasSubstr("Averaged over Guess if cut off"));

  answering({file(folder / "chart.svg")}, [&] { press_button(*results, "Export…"); });
  EXPECT_THAT(content_of(folder / "chart.svg"), HasSubstr("balanced"));
}

TEST_F(Window, AWordAmongNumbersGetsALabelOfItsOwnBesideTheirScale) {
  std::string rows = "expected_time,seed,steps\nauto,1,14\n";
  for (int time = 1; time <= 500; ++time) {
    rows += std::to_string(time) + ",1,14\n";
  }
  open("joy");
  window->documents().open(folder.write("a.csv", rows));
  auto& results = *window->findChild<waiter::ui::ResultsWindow*>();
  answering({file(folder / "chart.svg")}, [&] { press_button(results, "Export…"); });
  EXPECT_THAT(
      content_of(folder / "chart.svg"),
      testing::AllOf(HasSubstr(">auto<"), HasSubstr(">400<"), testing::Not(HasSubstr(">399<"))));
}

}  // namespace
}  // namespace test
