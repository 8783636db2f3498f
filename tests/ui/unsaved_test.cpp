#include <fstream>

#include <QApplication>
#include <QProgressDialog>
#include <QTextEdit>

#include "sim/formats/recording_file.hpp"
#include "sim/platform/disk.hpp"
#include "tests/ui/dialogs.hpp"
#include "tests/ui/driver.hpp"
#include "ui/desktop/window/autosave.hpp"

namespace test {
namespace {

using namespace waiter;
using testing::HasSubstr;

class Unsaved : public Window {
 protected:
  void SetUp() override {
    open("manual", 3);
    click_cell(board(), {0, 0});
    clicked = lab().recording();
  }

  void command(Qt::Key key, const std::vector<Answer>& answers) {
    answering(answers, [&] { press_key(*window, key, Qt::ControlModifier); });
  }

  Recording saved(std::string_view name) {
    return read_recording(JsonNode::read(disk().open(folder / name)));
  }

  Recording clicked{scenario("manual")};
};

TEST_F(Unsaved, QuittingAsksAboutRunsThatWereLeft) {
  press_button(*window, "Reset");
  choose(named<QComboBox>(*window, "Sequence"), "Joy");
  command(Qt::Key_Q, {button("Cancel")});
  command(Qt::Key_Q, {button("Save"), file(folder / "left.json")});
  EXPECT_FALSE(window->isVisible());
  EXPECT_EQ(saved("left.json"), clicked);
}

TEST_F(Unsaved, ANameWithADotGetsItsSuffixAndReplacingIsConfirmed) {
  folder.write("room-0.5.json", "precious");
  command(Qt::Key_S, {file(folder / "room-0.5"), button("Cancel")});
  EXPECT_EQ(content_of(folder / "room-0.5.json"), "precious");
  command(Qt::Key_S, {file(folder / "room-0.5"), button("Replace")});
  EXPECT_EQ(saved("room-0.5.json"), clicked);
}

TEST_F(Unsaved, WorkOutlivesItsProgramUntilItIsRestoredAndClosed) {
  const auto autosave = [&] { return ui::Autosave(*window); };
  Scenario walled_off = room({"W.T"});
  walled_off.board.floor.set({0, 1}, Tile::wall);
  {
    ui::Autosave first = autosave();
    press_button(*window, "Reset");
    window->documents().edit(walled_off).mark_unsaved();
    first.keep_now();
    answering({}, [&] { autosave().offer_recovery(); });  // Its program is alive.
  }
  open("joy");
  answering({button("Not now")}, [&] { autosave().offer_recovery(); });
  {
    ui::Autosave second = autosave();
    answering({button("Restore")}, [&] { second.offer_recovery(); });
    EXPECT_EQ(lab().recording(), clicked);
    EXPECT_EQ(window->documents().unsaved_draft(), walled_off);
    answering({button("Discard"), button("Discard")}, [&] { window->close(); });
  }
  answering({}, [&] { autosave().offer_recovery(); });
}

TEST_F(Unsaved, AMindWithAMistakeIsRecoveredAsItWasTyped) {
  open("two-friends");
  window->player().follow(1);
  MindText typed = window->player().mind().text();
  typed.formulas[appraisal::Pair::joy_frustration] = "elapsd";
  window->player().edit_mind(typed, no_gesture);
  ui::Autosave{*window}.keep_now();
  open("joy");
  ui::Autosave next(*window);
  answering({button("Restore")}, [&] { next.offer_recovery(); });
  EXPECT_EQ(lab().followed(), 1U);
  EXPECT_EQ(named<QTextEdit>(*window, "Formula for joy").toPlainText(), "elapsd");
  answering({button("Quit"), button("Discard")}, [&] { window->close(); });
}

TEST_F(Unsaved, AFolderOfVersionOneIsRecoveredWhateverItsLockSays) {
  for (const char* lock : {"", "1\nrobot-waiter\nanother-machine\n0123\n4567\n"}) {
    const std::filesystem::path left = ui::RecoveryFolder().path();
    std::filesystem::create_directories(left);
    std::filesystem::copy(project_file("tests/data/recording-v2.json"), left / "run-1.json");
    std::filesystem::copy(project_file("tests/data/scenario-v2.json"), left / "draft.json");
    std::ofstream(left / "lock") << lock;
    auto claimed = ui::RecoveryFolder::claim_abandoned();
    ASSERT_TRUE(claimed) << lock;
    EXPECT_EQ(claimed->read().runs.size(), 1U);
    EXPECT_TRUE(claimed->read().draft);
    std::ofstream(left / "lock") << lock;
    EXPECT_FALSE(ui::RecoveryFolder::claim_abandoned());  // Its owner is alive.
    claimed->remove();
  }
}

TEST_F(Unsaved, ALongReplayCanBeCancelledAndChangesNothing) {
  Recording endless{.scenario = {.board = Board(256, 256, {{255, 0}}, {{0, 255}})},
                    .steps = 100'000};
  for (int i = 0; i < 100'000; ++i) {
    endless.scenario.events.push_back({1, {{Operation::add, {9, 9}}}});
  }
  endless.options.max_steps = 1;
  QTimer user;
  QObject::connect(&user, &QTimer::timeout, [] {
    if (auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
      press_button(*dialog, "Cancel");
    }
  });
  user.start(5);
  EXPECT_FALSE(ui::succeeds([&](const Then& then) { window->player().open(endless, {}, then); }));
  EXPECT_EQ(lab().recording(), clicked);
  EXPECT_FALSE(window->player().undo_stack().can_undo());
}

TEST_F(Unsaved, AnExceptionInAnyHandlerIsAMessageAndNotTheEnd) {
  std::string said;
  answering({message(said)}, [&] {
    QTimer::singleShot(0, window.get(), [] { throw std::bad_alloc(); });
    EXPECT_TRUE(QTest::qWaitFor([&] { return !said.empty(); }));
  });
  EXPECT_THAT(said, HasSubstr("not enough memory"));
  EXPECT_EQ(lab().recording(), clicked);
}

TEST_F(Unsaved, AScreenshotNeverReplacesItsInput) {
  folder.write("room.json", R"({"board": ["WT"]})");
  EXPECT_EQ(run_shell(folder, PROGRAMS, "robot-waiter room.json --screenshot ./room.json").status,
            2);
  EXPECT_EQ(content_of(folder / "room.json"), R"({"board": ["WT"]})");
}

}  // namespace
}  // namespace test
