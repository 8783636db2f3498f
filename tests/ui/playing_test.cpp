#include <QApplication>
#include <QElapsedTimer>
#include <QScreen>
#include <QTextBrowser>

#include "sim/formats/trace.hpp"
#include "tests/ui/driver.hpp"
#include "ui/art/faces.hpp"
#include "ui/desktop/paint/qt_canvas.hpp"

namespace test {
namespace {

using namespace waiter;
using testing::HasSubstr;

TEST_F(Window, ShowsTheStepOnEveryGauge) {
  open("frustration");
  step(12);
  EXPECT_EQ(text("Round and step"), "Round 1, step 12");
  EXPECT_EQ(text("Emotion"), "Disappointment");
  EXPECT_EQ(text("Headline"), "“The table is cut off.”");
  EXPECT_EQ(reading("Relief or disappointment"), "−1.00");
  EXPECT_EQ(reading("Hope or despair"), "+0.33");
  EXPECT_EQ(reading("Joy or frustration"), "−0.67");
  EXPECT_THAT(reading("Pleasure"), testing::StartsWith("−"));
  EXPECT_EQ(text("Way remaining"), "guesses 14 cells");
  EXPECT_EQ(text("Kind of feeling"), "How its errand stands: −1.00");
}

TEST_F(Window, FitsASmallScreen) {
  open("dining-room", 40);
  EXPECT_LE(window->minimumSizeHint().width(), 1280);
  EXPECT_LE(window->minimumSizeHint().height(), 640);
}

TEST_F(Window, AScriptedSequenceStopsAtItsDelivery) {
  open("random");
  choose(named<QComboBox>(*window, "Sequence"), "Joy");
  choose(named<QComboBox>(*window, "Speed"), "60 steps/s");
  press_button(*window, "Start");
  ASSERT_TRUE(QTest::qWaitFor([&] { return !window->player().is_running(); }, 30'000));
  EXPECT_EQ(text("Round and step"), "Round 1, step 14");
  EXPECT_EQ(text("Emotion"), "Pride");
}

TEST_F(Window, ManualRestsOnADeliveryAndThenGoesOn) {
  open("manual", 13);
  window->player().set_speed(60);
  QElapsedTimer since_start;
  since_start.start();
  press_key(*window, Qt::Key_Space);
  ASSERT_TRUE(QTest::qWaitFor([&] { return lab().record().moment.round == 2; }, 30'000));
  EXPECT_GT(since_start.elapsed(), 1000);
  press_button(*window, "Pause");
  EXPECT_FALSE(window->player().is_running());
}

TEST_F(Window, AClickRedrawsTheRouteAtOnceAndASecondTakesItBack) {
  open("manual", 2);
  const Route straight = board().scene().waiters[0].route;
  click_cell(board(), {3, 0});
  EXPECT_EQ(board().scene().board.floor.at({3, 0}), Tile::block);
  EXPECT_THAT(board().scene().waiters[0].route.cells(),
              testing::Not(testing::Contains(Cell{3, 0})));
  click_cell(board(), {3, 0});
  EXPECT_EQ(board().scene().waiters[0].route, straight);
}

TEST_F(Window, TheWaiterTakesThePreviewedRoute) {
  open("manual", 8);
  click_cell(board(), {0, 2});
  Route previewed = board().scene().waiters[0].route;
  step();
  EXPECT_EQ(lab().record().first_waiter().position, previewed.advance());
  EXPECT_EQ(board().scene().waiters[0].route, previewed);
  EXPECT_EQ(text("Emotion"), "Disappointment");
}

TEST_F(Window, ADragPaintsAndErasesWithoutGaps) {
  open("manual");
  drag_cells(board(), {3, 0}, {3, 7});
  EXPECT_EQ(board().scene().board.to_rows()[3], "oooooooo");
  EXPECT_FALSE(board().scene().waiters[0].route.is_open());
  drag_cells(board(), {3, 2}, {3, 5});
  EXPECT_EQ(board().scene().board.to_rows()[3], "oo....oo");
}

TEST_F(Window, SaysWhyAClickIsRefused) {
  open("dining-room");
  EXPECT_THAT(text("Notice"), HasSubstr("Click or drag"));
  click_cell(board(), {10, 0});
  EXPECT_EQ(text("Notice"), "A block cannot land on the waiter.");
  click_cell(board(), {0, 15});
  EXPECT_EQ(text("Notice"), "A block cannot land on the table.");
  click_cell(board(), {0, 4});
  EXPECT_EQ(text("Notice"), "Walls are permanent.");
  EXPECT_TRUE(lab().recording().clicks.empty());
}

TEST_F(Window, AClickDuringTheRestBelongsToTheNextRound) {
  open("joy", 14);
  click_cell(board(), {2, 2});
  EXPECT_THAT(text("Notice"), HasSubstr("anyway"));
  click_cell(board(), {6, 0});
  EXPECT_EQ(board().scene().waiters[0].route.cells().front(), (Cell{7, 1}));
  step(2);
  EXPECT_EQ(lab().record().moment, (Moment{2, 1}));
  EXPECT_THAT(lab().record().changes,
              testing::ElementsAre(Change{{Operation::add, {6, 0}}, Source::user}));
}

TEST_F(Window, TheBoardWorksByKeyboardAlone) {
  open("manual");
  for (int tabs = 0; tabs < 40 && !board().hasFocus(); ++tabs) {
    press_key(*window, Qt::Key_Tab);
  }
  for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Up, Qt::Key_Right, Qt::Key_Return}) {
    press_key(*window, key);
  }
  EXPECT_EQ(reading("Board"), "[5, 1]: block");
  press_key(*window, Qt::Key_F6);
  press_key(*window, Qt::Key_Right);
  EXPECT_EQ(lab().cursor(), 1U);
  press_key(*window, Qt::Key_F6);
  EXPECT_TRUE(board().hasFocus());
}

TEST_F(Window, ALargeBoardZoomsUntilItsCellsCanBeHit) {
  open({.scenario = {.board = Board(256, 256, {{255, 0}}, {{0, 255}})}});
  for (int presses = 0; presses < 6; ++presses) {
    QTest::keyClick(&board(), Qt::Key_Plus);
  }
  EXPECT_GT(board().grid().cell, 40);
  click_cell(board(), {253, 1});
  EXPECT_THAT(lab().recording().clicks, testing::ElementsAre(add_at(1, {253, 1})));
}

TEST_F(Window, ResetDrawsANewSeedUnlessOneIsFixed) {
  open({scenario("random")}, false);
  auto& seed = named<QLineEdit>(*window->findChildren<QToolBar*>().at(1), "Seed");
  press_button(*window, "Reset");
  EXPECT_NE(seed.text(), "1");
  EXPECT_EQ(seed.text().toULongLong(), lab().recording().options.seed);

  type_into(seed, "42");
  step(30);
  const StepRecord before = lab().record();
  press_key(*window, Qt::Key_R, Qt::ControlModifier);
  EXPECT_EQ(text("Round and step"), "Round 1, step 0");
  step(30);
  EXPECT_EQ(seed.text(), "42");
  EXPECT_EQ(lab().record(), before);
}

TEST_F(Window, GivesTheSameRunAsTheCommandLine) {
  for (const std::uint64_t seed : {1U, 77U, 123456U}) {
    open({scenario("rush-hour"), {.seed = seed}});
    std::string trace = trace_entry({TraceFormat::jsonl}, lab().record());
    while (!lab().record().ends_round || lab().record().moment.round < 3) {
      step();
      trace += trace_entry({TraceFormat::jsonl}, lab().record());
    }
    EXPECT_EQ(trace, run_shell(folder, PROGRAMS,
                               "robot-waiter-cli run rush-hour --format jsonl "
                               "--rounds 3 --seed " +
                                   std::to_string(seed))
                         .out);
  }
}

TEST_F(Window, HelpExplainsThePairs) {
  open("manual");
  press_key(*window, Qt::Key_F1);
  auto* help = window->findChild<QTextBrowser*>("help");
  ASSERT_NE(help, nullptr);
  EXPECT_THAT(help->toPlainText().toStdString(), HasSubstr("opponent-process"));
}

TEST_F(Window, TheProgramSavesAScreenshotWithNoDisplay) {
  const auto program = [&](const std::string& arguments) {
    return run_shell(folder, PROGRAMS,
                     "unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM; robot-waiter " + arguments);
  };
  ASSERT_EQ(program("frustration --seed 1 --steps 19 --screenshot a.png").status, 0);
  open("frustration", 19);
  EXPECT_EQ(QImage((folder / "a.png").c_str()),
            ui::picture_of(*window).convertToFormat(QImage::Format_RGB32));

  EXPECT_EQ(program("joy --set pad=none --screenshot b.png").status, 2);
  EXPECT_EQ(program("joy --screenshot missing/b.png").status, 1);
  EXPECT_THAT(program("joy").err, HasSubstr("no display"));
}

TEST(Faces, DifferInShapeAtBoardSize) {
  using enum appraisal::Emotion;
  std::vector<QImage> faces;
  for (const auto emotion : std::vector<std::optional<appraisal::Emotion>>{
           {}, joy, disappointment, despair, frustration, embarrassment}) {
    QImage image(32, 32, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    ui::QtCanvas canvas(painter);
    const art::Placement placement(canvas, {16, 16}, 32);
    canvas.draw(art::robot_head(art::face_of(emotion, 1)));
    faces.push_back(image.convertToFormat(QImage::Format_Grayscale8));
  }
  const auto is_ink = [](const QImage& face, int at) {
    return qGray(face.pixel(at % 32, at / 32)) < 100;
  };
  for (std::size_t a = 0; a < faces.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      int differing = 0;
      for (int at = 0; at < 32 * 32; ++at) {
        differing += static_cast<int>(is_ink(faces[a], at) != is_ink(faces[b], at));
      }
      EXPECT_GT(differing, 25) << a << " and " << b;
    }
  }
}

TEST_F(Window, DigitsFollowAStepThatIsTakenBackBeforeTheNeedlesMove) {
  open("frustration", 11);
  const auto on_screen = [&] {
    QApplication::processEvents();
    return window->screen()->grabWindow(window->winId()).toImage();
  };
  auto& dial = named<QWidget>(*window, "Joy or frustration");
  const QRect digits(dial.mapTo(window.get(), QPoint()), dial.size());
  const QImage before = on_screen().copy(digits);
  window->player().step();
  dial.repaint();
  window->player().seek(11);
  EXPECT_EQ(on_screen().copy(digits), before);
}

TEST_F(Window, AHugeDescriptionGivesAShortTooltip) {
  waiter::Scenario wordy = scenario("joy");
  wordy.description.assign(1'000'000, 'x');
  open({wordy});
  EXPECT_THAT(named<QComboBox>(*window, "Sequence").toolTip().size(),
              testing::AllOf(testing::Gt(100), testing::Lt(1000)));
}

}  // namespace
}  // namespace test
