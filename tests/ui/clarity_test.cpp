// Whether a stranger can tell from the window what is going on.

#include <QToolBar>

#include "tests/ui/driver.hpp"
#include "ui/desktop/paint/qt_canvas.hpp"
#include "ui/desktop/team/liking_diagram.hpp"
#include "ui/paint/bubble.hpp"

namespace test {
namespace {

using namespace waiter;
using testing::StartsWith;

TEST_F(Window, WhyOpensInPlainWordsAndKeepsTheWorkingOneClickAway) {
  open("frustration", 12);
  show_tab("Why");
  EXPECT_THAT(text("Why, in brief"), StartsWith("A new block closed the waiter's way"));
  EXPECT_EQ(text("Congruence"), "it hinders (-1)");
  EXPECT_EQ(text("Agency"), "no one");

  const QLabel& formula = named<QLabel>(*window, "Formula of hope");
  EXPECT_FALSE(formula.isVisible());
  press_button(*window, "Show the working");
  EXPECT_TRUE(formula.isVisible());
}

TEST_F(Window, TheFaceIsAlwaysOneMarkedLineOfTheListsInNow) {
  open("full-house");
  show_tab("Now");
  int reactions = 0;
  for (int steps = 0; steps < 120; ++steps) {
    step();
    const ShownFace& face = lab().waiter().shown;
    const auto is_marked = [&](const QString& list) {
      return reading(list).find("(on its face)") != std::string::npos;
    };
    ASSERT_EQ(is_marked("How its errand stands"), face.emotion && !face.reaction) << steps;
    ASSERT_EQ(is_marked("Its passing reactions"), face.reaction.has_value()) << steps;
    reactions += face.reaction ? 1 : 0;
  }
  EXPECT_GT(reactions, 10);
}

TEST_F(Window, TheTallyCountsEveryWaitersOrders) {
  open({.scenario = scenario("narrow-door"), .steps = 300});
  Tally counted;
  const EveryStep steps(lab().recording());
  for (std::size_t index = 0; index <= steps.last(); ++index) {
    for (const WaiterRecord& record : steps[index].waiters) {
      counted.served += record.delivered() && record.table ? 1 : 0;
      counted.lost += record.failed() ? 1 : 0;
    }
  }
  ASSERT_GT(counted.lost, 0);
  EXPECT_EQ(
      text("Tally"),
      QString("Orders: %1 served, %2 lost").arg(counted.served).arg(counted.lost).toStdString());
}

TEST_F(Window, TheTimelineMarksWhatWasDoneToTheWaiter) {
  open({.scenario = room({"W.....T"}),
        .clicks = {add_at(2, {0, 4}), remove_at(4, {0, 4})},
        .steps = 5});
  std::vector<Treatment> marked;
  for (const Marks& marks : lab().history().tracks()[0].marks) {
    marked.push_back(marks.treatment);
  }
  using enum Treatment;
  EXPECT_THAT(marked, testing::ElementsAre(none, none, harm, none, kindness, none));
}

TEST_F(Window, InCompanyTheTimelineShowsLikingsUntilAnotherIsChosen) {
  open("full-house");
  auto& content = named<QComboBox>(*window, "Timeline shows");
  EXPECT_EQ(content.currentText(), "Likings");
  window->player().start(scenario("joy"));
  EXPECT_EQ(content.currentText(), "Four pairs");
  choose(content, "Feelings about others");
  window->player().start(scenario("two-friends"));
  EXPECT_EQ(content.currentText(), "Feelings about others");
}

TEST_F(Window, TheWelcomeLeadsToTheLessons) {
  open("random");
  window->welcome();
  EXPECT_TRUE(named<QLabel>(*window, "Welcome").isVisible());
  press_button(*window, "Lessons (F2)");
  EXPECT_FALSE(named<QLabel>(*window, "Welcome").isVisible());
  EXPECT_EQ(text("Task number"), "Introduction");
}

TEST_F(Window, TheBoardHasOverAThirdOfALargeWindow) {
  open("frustration");
  window->resize(1920, 1080);
  QTest::qWait(0);
  const double side = 8 * board().grid().cell;
  EXPECT_GT(side * side, 1920 * 1080 / 3);
}

TEST_F(Window, NoControlHidesInAToolbarsOverflow) {
  open({.scenario = scenario("full-house"), .options = {.seed = UINT64_MAX}});
  for (const QSize size : {QSize(1280, 720), QSize(1920, 1080), QSize(800, 480)}) {
    window->resize(size);
    QTest::qWait(0);
    for (const QToolBar* bar : window->findChildren<QToolBar*>()) {
      for (QAction* action : bar->actions()) {
        EXPECT_EQ(bar->widgetForAction(action)->isVisible(), action->isVisible())
            << bar->widgetForAction(action)->metaObject()->className() << " at " << size.width();
      }
    }
  }
}

TEST_F(Window, NoLabelsOfTheTeamDiagramOverlap) {
  Scenario crowd = room({"W.W.W.W.", "........", "W.W.W.W.", "........", "T.T.T.T."});
  for (std::size_t waiter = 0; waiter < 8; ++waiter) {
    WaiterProfile profile{.name = std::string(30, 'W') + std::to_string(waiter), .likes_user = 0.5};
    for (std::size_t other = 1; other < 8; ++other) {
      profile.likes[(waiter + other) % 8] = other % 2 == 0 ? 0.7 : -0.7;
    }
    crowd.set_profile(waiter, profile);
  }
  for (const Recording& recording :
       {Recording{crowd}, Recording{.scenario = scenario("full-house"), .steps = 300}}) {
    open(recording);
    show_tab("Team");
    for (std::size_t waiter = 0; waiter < lab().record().waiters.size(); ++waiter) {
      window->player().follow(waiter);
      const auto labels =
          window->findChild<ui::LikingDiagram*>()->picture().labels(ui::QtMetrics(QFont()));
      EXPECT_GT(labels.size(), lab().record().waiters.size());
      for (std::size_t one = 0; one < labels.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
          EXPECT_FALSE(labels[one].box.intersects(labels[other].box))
              << labels[one].text << " and " << labels[other].text;
        }
      }
    }
  }
}

TEST(Bubbles, GrowToHoldAllTheirWords) {
  const auto area_for = [](std::size_t words) {
    std::string text;
    for (std::size_t word = 0; word < words; ++word) {
      text += "word ";
    }
    const art::Size size = ui::bubble_size(ui::QtMetrics(QFont()), {{text, Tone::angry}});
    return size.width * size.height;
  };
  EXPECT_GT(area_for(24), 1.4 * area_for(12));
}

}  // namespace
}  // namespace test
