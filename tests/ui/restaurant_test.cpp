#include <QCheckBox>
#include <QListWidget>
#include <QTabWidget>

#include "sim/formats/mind_file.hpp"
#include "tests/support/property.hpp"
#include "tests/ui/driver.hpp"
#include "ui/desktop/editor/scenario_editor.hpp"
#include "ui/desktop/paint/qt_canvas.hpp"
#include "ui/desktop/team/liking_diagram.hpp"
#include "ui/paint/bubble_layout.hpp"

namespace test {
namespace {

using namespace waiter;
using testing::HasSubstr;

TEST_F(Window, AClickOnAWaiterOrADigitFollowsItAndLaysNoBlock) {
  open("two-friends", 3);
  EXPECT_EQ(text("Waiter followed"), "Ada, for table 1");
  const Cell bo = lab().record().waiters[1].position;
  drag_cells(board(), bo, bo + Cell{0, 2});
  EXPECT_EQ(text("Waiter followed"), "Bo, for table 2");
  EXPECT_THAT(lab().recording().clicks, testing::IsEmpty());
  show_tab("PAD");
  EXPECT_THAT(reading("PAD plane"), HasSubstr("mood exuberant"));

  press_key(*window, Qt::Key_1);
  EXPECT_THAT(reading("PAD plane"), HasSubstr("mood anxious"));
  const ui::Grid grid = board().grid();
  QTest::mouseClick(&board(), Qt::LeftButton, {},
                    ui::to_qt(grid.centre(bo) - art::Point{0, 0.6 * grid.cell}).toPoint());
  EXPECT_EQ(lab().followed(), 1U) << "its hat";
  press_key(*window, Qt::Key_1);
  press_key(*window, Qt::Key_3);
  EXPECT_EQ(lab().followed(), 0U);
}

TEST_F(Window, TheFriendScowlsAndWhyAndTheDiagramSayWhoToldIt) {
  open({.scenario = scenario("two-friends", {"chance.add=0"}), .steps = 6});
  click_cell(board(), {0, 5});
  while (lab().record().waiters[1].feelings.toward(Role::user).liking == 0) {
    step();
  }
  const std::size_t told_at = lab().cursor();
  EXPECT_EQ(board().figures().waiters[1].face.expression, art::FacialExpression::scowling);
  step(20);

  auto& diagram = named<ui::LikingDiagram>(*window, "Who likes whom");
  QTest::mouseClick(&diagram, Qt::LeftButton, {},
                    ui::to_qt(diagram.picture().position_of(ui::Tie{1, Role::user})).toPoint());
  EXPECT_EQ(lab().cursor(), told_at);
  EXPECT_EQ(text("Emotion"), "Anger at you");
  EXPECT_THAT(named<QListWidget>(*window, "Events").item(0)->text().toStdString(),
              HasSubstr("Ada told Bo that you blocked Ada's way."));
  show_tab("Why");
  EXPECT_THAT(text("Why this face"), HasSubstr("Ada told it that you blocked Ada's way"));
  press_key(*window, Qt::Key_End);
  EXPECT_THAT(text("What it remembers most"), HasSubstr("Ada told it that you blocked Ada's way"));
}

TEST_F(Window, TheTeamTabIsThereOnlyWithSeveralWaiters) {
  open("random");
  const auto& tabs = named<QTabWidget>(*window, "Panels");
  EXPECT_FALSE(tabs.isTabVisible(5));
  choose(named<QComboBox>(*window, "Sequence"), "Full house");
  EXPECT_EQ(tabs.tabText(tabs.currentIndex()), "Team");
  press_key(*window, Qt::Key_4);
  choose(named<QComboBox>(*window, "Sequence"), "Joy");
  EXPECT_EQ(tabs.tabText(tabs.currentIndex()), "Now");
  EXPECT_EQ(lab().followed(), 0U);
}

TEST_F(Window, AMindIsSharedUntilAWaiterIsGivenItsOwn) {
  open("narrow-door", 5);
  const auto minds = [&] {
    return title_of(lab().record().waiters[0].mind) + " " +
           title_of(lab().record().waiters[1].mind);
  };
  auto& choice = named<QComboBox>(*window, "Mind");
  choose(choice, "Clockwork");
  EXPECT_EQ(minds(), "Clockwork Clockwork");
  press_key(*window, Qt::Key_2);
  show_tab("Mind");
  named<QCheckBox>(*window, "A mind of its own").click();
  choose(choice, "Classic");
  EXPECT_EQ(minds(), "Clockwork Classic");
  press_key(*window, Qt::Key_1);
  EXPECT_EQ(choice.currentText(), "Clockwork");
}

TEST_F(Window, EveryCustomerShowsItsOwnFaceAndAChairIsEmptyUntilItsTableOrders) {
  open({.scenario = room({"W.o..T", "##.###", "W....T", "##T###"}), .steps = 1});
  step(8);
  const auto& tables = board().figures().tables;
  EXPECT_EQ(tables[0].customer.value().expression, art::FacialExpression::downcast);
  EXPECT_EQ(tables[1].customer.value().expression, art::FacialExpression::happy);
  EXPECT_TRUE(tables[1].served);
  EXPECT_EQ(tables[2].customer, std::nullopt);
}

TEST_F(Window, TheEditorAddsAWaiterAndGivesItANameAPersonalityAMindAndLikings) {
  open("joy");
  ui::ScenarioEditor editor(room({"W..T", "...."}), nullptr);
  editor.show();
  auto& floor = named<ui::BoardView>(editor, "Board");
  press_button(editor, "New start");
  click_cell(floor, {1, 0});
  press_button(editor, "New table");
  click_cell(floor, {1, 3});
  editor.findChild<QTabWidget*>()->setCurrentIndex(2);
  auto& name = named<QLineEdit>(editor, "Name of the waiter");
  type_into(name, "Ada");
  click_cell(floor, {1, 0});
  type_into(name, "ada");
  EXPECT_EQ(editor.scenario().name_of(1), "Waiter 2");
  type_into(name, "Bo");
  choose(named<QComboBox>(editor, "Personality of the waiter"), "stoic");
  choose(named<QComboBox>(editor, "Mind of the waiter"), "Coper");
  type_into(named<QWidget>(editor, "Liking for Ada"), "-0,5");

  EXPECT_EQ(editor.scenario(), parse_scenario(R"({"name": "Room", "board": ["W..T", "W..T"],
      "waiters": [{"name": "Ada"},
                  {"name": "Bo", "personality": "stoic", "mind": "coper", "likes": {"Ada": -0.5}}]})"));
}

TEST(Bubbles, NoneCoversAFaceOrAnotherOrLiesNearerToSomeoneElse) {
  int placed = 0;
  check([&] {
    const art::Rect bounds{0, 0, 450, 400};
    std::vector<art::Rect> faces;
    for (int count = pick(1, 12); count > 0; --count) {
      faces.push_back({10.0 + 45 * pick(0, 9), 10.0 + 45 * pick(0, 8), 30, 28});
    }
    ui::BubbleLayout layout(bounds, faces, {});
    std::vector<art::Rect> covered = faces;
    for (const art::Rect& speaker : faces) {
      if (const auto place = layout.place({130, 26}, speaker, false)) {
        ++placed;
        RC_ASSERT(bounds.encloses(place->box));
        RC_ASSERT(std::ranges::none_of(
            covered, [&](const art::Rect& area) { return area.intersects(place->box); }));
        covered.push_back(place->box);
        int reach = 0;
        const auto within_reach = [&](const art::Rect& face) {
          return place->box.grown(reach).intersects(face);
        };
        while (std::ranges::none_of(faces, within_reach)) {
          ++reach;
        }
        RC_ASSERT(within_reach(speaker));
      }
    }
  });
  EXPECT_GT(placed, 200);
}

}  // namespace
}  // namespace test
