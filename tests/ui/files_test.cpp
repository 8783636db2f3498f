#include <QApplication>
#include <QMenuBar>
#include <QMimeData>
#include <QSettings>

#include "sim/formats/recording_file.hpp"
#include "sim/platform/disk.hpp"
#include "tests/ui/dialogs.hpp"
#include "tests/ui/driver.hpp"
#include "ui/desktop/base/theme.hpp"

namespace test {
namespace {

using namespace waiter;
using testing::HasSubstr;

class Files : public Window {
 protected:
  void SetUp() override {
    QSettings().clear();
    open({.scenario = scenario("random"), .options = {.seed = 5}, .steps = 20});
    drag_cells(board(), {0, 0}, {0, 6});
    step(20);
  }

  void command(Qt::Key key, const std::vector<Answer>& answers) {
    answering(answers, [&] { press_key(*window, key, Qt::ControlModifier); });
  }

  /// Picks from the menus by their underlined letters.
  void pick_from_menu(Qt::Key menu, std::initializer_list<Qt::Key> keys) {
    press_key(*window, menu, Qt::AltModifier);
    for (const Qt::Key key : keys) {
      ASSERT_NE(QApplication::activePopupWidget(), nullptr);
      QTest::keyClick(QApplication::activePopupWidget(), key);
    }
  }
};

TEST_F(Files, ARecordingReopensAndReplaysToTheExportedTrace) {
  const Recording made = lab().recording();
  command(Qt::Key_S, {file(folder / "run.json")});
  EXPECT_FALSE(window->isWindowModified());
  for (const std::string format : {"csv", "jsonl"}) {
    command(Qt::Key_T, {file(folder / ("trace." + format))});
    const Outcome replay =
        run_shell(folder, PROGRAMS, "robot-waiter-cli replay run.json --format " + format);
    EXPECT_THAT(replay.out, HasSubstr("user"));
    EXPECT_EQ(replay.out, content_of(folder / ("trace." + format)));
  }

  open("joy");
  command(Qt::Key_O, {file(folder / "run.json")});
  EXPECT_EQ(lab().recording(), made);
  EXPECT_EQ(named<QComboBox>(*window, "Sequence").currentText(), "Random");
}

TEST_F(Files, ARecordingOfAnotherReleaseSaysSoIfItsWaiterCopes) {
  open("joy");
  command(Qt::Key_O, {file(project_file("tests/data/recording-v3.json"))});
  EXPECT_THAT(text("Notice"), testing::Not(HasSubstr("release")));
  command(Qt::Key_O, {file(project_file("tests/data/recording-v2.json"))});
  EXPECT_THAT(text("Notice"), HasSubstr("If an earlier release made it"));
}

TEST_F(Files, AChallengeThatNoLongerWorksIsMarked) {
  open("joy");
  command(Qt::Key_O, {file(folder.write("old.json", R"({"tasks": [{"text": "Be adored.",
      "scenario": "joy", "goal": "likes_user > 0.9", "solution": {}}]})"))});
  EXPECT_THAT(text("Verdict"), HasSubstr("does not work in this release: its solution"));
}

TEST_F(Files, TheChartExportsAsPngAndAsVectors) {
  command(Qt::Key_P, {file(folder / "chart")});
  EXPECT_EQ(QImage((folder / "chart.png").c_str()).width(), 2 * timeline().chart()->width());
  command(Qt::Key_P, {file(folder / "chart.svg")});
  EXPECT_THAT(content_of(folder / "chart.svg"),
              testing::AllOf(HasSubstr("Hope / despair"), HasSubstr("served"),
                             testing::Not(HasSubstr("<image"))));
}

TEST_F(Files, ABadFileGivesAMessageAndLeavesTheWork) {
  const Recording work = lab().recording();
  for (const auto& [content, words] : std::vector<std::pair<std::string, std::string>>{
           {R"({"format": "waiter-recording", "scen)", "line 1"},
           {R"({"board": ["WT"], "<b>x": 1})", R"(unknown key "<b>x")"},
           {R"({"format": "waiter-recording", "version": 4})", "version 4"}}) {
    std::string said;
    command(Qt::Key_O, {file(folder.write("bad.json", content)), message(said)});
    EXPECT_THAT(said, testing::AllOf(HasSubstr("bad.json"), HasSubstr(words)));
    EXPECT_EQ(lab().recording(), work);
  }
}

TEST_F(Files, AFailedSaveLeavesTheOldFileAndTheWorkUnsaved) {
  command(Qt::Key_S, {file(folder / "run.json")});
  const std::string old = content_of(folder / "run.json");
  drag_cells(board(), {4, 0}, {4, 7});

  std::string full_disk;
  std::string read_only;
  {
    const FullDisk full(100);
    command(Qt::Key_S, {message(full_disk)});
  }
  {
    const ReadOnly locked(folder);
    command(Qt::Key_S, {message(read_only)});
  }
  EXPECT_THAT(full_disk, HasSubstr("cannot write"));
  EXPECT_THAT(read_only, HasSubstr("Permission denied"));
  EXPECT_EQ(content_of(folder / "run.json"), old);
  EXPECT_THAT(folder.names(), testing::ElementsAre("run.json"));
  EXPECT_TRUE(window->isWindowModified());
}

TEST_F(Files, ADroppedFileOpensOnceTheUserAgreesToLoseTheirClicks) {
  QMimeData data;
  data.setUrls({QUrl::fromLocalFile(folder.write("tiny.json", R"({"board": ["W.T"]})").c_str())});
  const auto drop = [&] {
    const QPoint at = timeline_canvas().mapTo(window.get(), QPoint(50, 50));
    QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent dropped(at, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(window->windowHandle(), &enter);
    QApplication::sendEvent(window->windowHandle(), &dropped);
  };
  answering({button("Cancel")}, drop);
  EXPECT_EQ(lab().recording().scenario.name, "Random");
  answering({button("Discard")}, drop);
  EXPECT_EQ(lab().recording().scenario.name, "tiny");
}

TEST_F(Files, RecentFilesAndTheLayoutAreRemembered) {
  window->keep_preferences();
  command(Qt::Key_S, {file(folder / "a&b.json")});
  show_tab("PAD");
  choose(named<QComboBox>(*window, "Speed"), "10 steps/s");
  pick_from_menu(Qt::Key_V, {Qt::Key_D});
  command(Qt::Key_Q, {});
  ui::apply_theme(ui::Theme::system);

  open("joy");
  window->keep_preferences();
  EXPECT_EQ(named<QTabWidget>(*window, "Panels").currentIndex(), 2);
  EXPECT_EQ(named<QComboBox>(*window, "Speed").currentText(), "10 steps/s");
  EXPECT_TRUE(ui::from_qt(QApplication::palette()).is_dark());
  ui::apply_theme(ui::Theme::system);
  pick_from_menu(Qt::Key_F, {Qt::Key_R, Qt::Key_Return});
  EXPECT_EQ(lab().history().last(), 40U);
}

}  // namespace
}  // namespace test
