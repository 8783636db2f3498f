#include <sstream>

#include <QApplication>

#include "appraisal/engine.hpp"
#include "sim/platform/disk.hpp"
#include "tests/ui/dialogs.hpp"
#include "tests/ui/driver.hpp"
#include "ui/desktop/inspector/inspector_window.hpp"

namespace test {
namespace {

using namespace waiter;
using testing::HasSubstr;

class Inspecting : public Window {
 protected:
  void inspect(const std::filesystem::path& file) {
    open("joy");
    window->documents().open(file);
    for (QMainWindow* child : window->findChildren<QMainWindow*>()) {
      shown = dynamic_cast<ui::InspectorWindow*>(child);
    }
    ASSERT_NE(shown, nullptr);
  }

  std::string label(const QString& role) {
    return named<QLabel>(*shown, role).text().toStdString();
  }
  double bar(const QString& name) { return named<ui::SignedBar>(*shown, name).value(); }

  ui::InspectorWindow* shown = nullptr;
};

std::string story_with(const std::string& last_steps) {
  return R"({"format": "appraisal-story", "version": 3, "engine": {"preset": "game"}, "steps": [
    {"op": "agent", "name": "ann"}, {"op": "agent", "name": "<b>bo"},
    {"op": "kind", "name": "insult", "desirability": -0.3, "lasts_ms": 1e6},
    {"op": "event", "kind": "insult", "subject": "ann", "cause": "<b>bo"})" +
         last_steps + "]}";
}

TEST_F(Inspecting, AStoryShowsEachReasonAndCanBeRewound) {
  inspect(folder.write("story.json", story_with("")));
  EXPECT_EQ(label("Agent"), "ann");
  EXPECT_NEAR(bar("Morale"), -0.3, 1e-6);
  EXPECT_THAT(label("Reasons for morale"), HasSubstr("1 insult -0.30"));
  EXPECT_LT(bar("Liking for <b>bo"), 0);
  EXPECT_THAT(label("Reasons for liking 1"), HasSubstr("1 insult"));
  EXPECT_THAT(label("Memories"), HasSubstr("caused by &lt;b&gt;bo"));

  press_button(*shown, "Back");
  EXPECT_EQ(bar("Morale"), 0);
  EXPECT_THAT(label("Step of the story"), HasSubstr("Step 3 of 4"));
  press_button(*shown, "First");
  EXPECT_FALSE(named<QLabel>(*shown, "Agent").isVisible());
  press_button(*shown, "Last");
  EXPECT_NEAR(bar("Morale"), -0.3, 1e-6);
}

TEST_F(Inspecting, AChangedFileIsLoadedAgainAndAFaultyOneLosesNothing) {
  const auto file = folder.write("story.json", story_with(""));
  inspect(file);
  disk().replace(file, story_with(R"(, {"op": "nonsense"})"));
  ASSERT_TRUE(QTest::qWaitFor([&] { return !label("Fault in the file").empty(); }));
  EXPECT_THAT(label("Fault in the file"), HasSubstr("nonsense"));
  EXPECT_NEAR(bar("Morale"), -0.3, 1e-6);

  folder.write("story.json", story_with(R"(, {"op": "decay", "ms": 2e6})"));
  ASSERT_TRUE(QTest::qWaitFor([&] { return shown->inspector().step_count() == 5; }));
  EXPECT_EQ(bar("Morale"), 0);
  EXPECT_EQ(label("Fault in the file"), "");
}

TEST_F(Inspecting, AnotherFileIsOpenedInItsPlaceAndFollowed) {
  const auto open_there = [&](const std::filesystem::path& path) {
    // press_key would take it for active while its parent still is.
    shown->activateWindow();
    ASSERT_TRUE(QTest::qWaitFor([&] { return QApplication::activeWindow() == shown; }));
    answering({file(path)}, [&] { press_key(*shown, Qt::Key_O, Qt::ControlModifier); });
  };
  inspect(folder.write("story.json", story_with("")));
  open_there(folder.write("bad.json", "a,b"));
  EXPECT_THAT(label("Fault in the file"), HasSubstr("neither a story"));
  EXPECT_EQ(label("Agent"), "ann");

  open_there(folder.write("other.json", R"({"steps": [{"op": "agent", "name": "zoe"}]})"));
  EXPECT_EQ(label("Agent"), "zoe");
  EXPECT_EQ(label("Fault in the file"), "");
  folder.write("other.json", story_with(""));
  EXPECT_TRUE(QTest::qWaitFor([&] { return shown->inspector().step_count() == 4; }));
}

TEST_F(Inspecting, MemoriesStayInViewBesideManyLikings) {
  std::string friends;
  for (int number = 0; number < 40; ++number) {
    friends += QString(R"(, {"op": "agent", "name": "%1"},
        {"op": "relation", "from": "ann", "to": "%1", "like": 0.5})")
                   .arg(number)
                   .toStdString();
  }
  inspect(folder.write("story.json", story_with(friends)));
  QTest::qWait(50);  // For the layout.
  EXPECT_FALSE(named<QLabel>(*shown, "Memories").visibleRegion().isEmpty());
  EXPECT_TRUE(named<QLabel>(*shown, "Reasons for liking 40").visibleRegion().isEmpty());
}

TEST_F(Inspecting, InASavedTownAnyoneIsFoundByNameOrByMorale) {
  appraisal::Engine town(appraisal::game_settings());
  std::vector<appraisal::AgentId> people;
  people.reserve(20'000);
  for (int person = 0; person < 20'000; ++person) {
    people.push_back(town.create_agent(QString("person %1").arg(person).toStdString()));
  }
  town.define_kind(1, {.name = "loss", .desirability = -0.5, .lasts = appraisal::Seconds(100)});
  town.happen({.subject = people[12'345], .kind = 1});
  std::ostringstream saved;
  town.save(saved);
  inspect(folder.write("town.save", saved.str()));
  EXPECT_FALSE(named<QSlider>(*shown, "Place in the story").isVisible());

  choose(named<QComboBox>(*shown, "Order"), "Lowest morale first");
  EXPECT_EQ(label("Agent"), "person 12345");
  QTest::keyClicks(&named<QLineEdit>(*shown, "Find"), "SON 1999");
  EXPECT_EQ(label("Agents found"), "11 agents");
  EXPECT_EQ(label("Agent"), "person 1999");
}

}  // namespace
}  // namespace test
