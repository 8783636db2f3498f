#include <gmock/gmock.h>

#include "sim/formats/scenario_file.hpp"
#include "sim/session/documents.hpp"
#include "sim/session/storage.hpp"
#include "tests/session/scripted_host.hpp"

namespace waiter {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr auto joy = appraisal::Pair::joy_frustration;

/// Each test starts with a mistake in the shared mind of waiters 1 and 2. Waiter 3 has its own.
class Mistaken : public testing::Test {
 protected:
  Mistaken() {
    edit([](MindText& text) { text.formulas[joy] = "1 - elapsd"; });
  }

  static Scenario restaurant() {
    Scenario scenario{.board = Board::from_rows({"W..T", "W..T", "W..T"})};
    scenario.settings.mind = Mind(
        {.parameters = {{"limit", 3}}, .coping = {{"elapsed > limit", Action::wait}, {"blocked"}}});
    scenario.set_profile(2, {.mind = Mind()});
    return scenario;
  }

  void edit(const std::function<void(MindText&)>& change) {
    MindText text = session.typed_mind().text();
    change(text);
    session.edit_mind(text, no_gesture);
    host.play();
  }

  const MindText& running() const { return session.mind().text(); }

  test::ScriptedHost host;
  Session session{Lab({restaurant()}), true, host};
  Documents documents{session};
};

TEST_F(Mistaken, AVariableAnEmotionAndTheCostEachKeepTheirLastGoodExpression) {
  static constexpr auto fear = appraisal::Emotion::fear;
  edit([](MindText& text) {
    text.variables = {{.name = "n", .next = "n + 1"}};
    text.emotions[fear] = {"n / 9"};
    text.cost = "n";
  });
  const MindText good = running();
  edit([](MindText& text) { text.variables[0].next = text.emotions[fear].formula = "n +"; });
  EXPECT_EQ(session.typed_mind().places_of_mistakes(),
            "the formula for joy, the variable n and the emotion fear");
  EXPECT_EQ(running(), good);

  edit([](MindText& text) { text.variables.clear(); });
  EXPECT_THAT(session.typed_mind().places_of_mistakes(), HasSubstr("the emotion fear"));
  EXPECT_EQ(running(), good);
}

TEST_F(Mistaken, AnEditBesideAMistakeRunsAndOutlastsUndoingIt) {
  edit([](MindText& text) { text.coping[1].action = Action::push; });
  EXPECT_EQ(running().coping[1].action, Action::push);
  EXPECT_EQ(running().formulas[joy], std::nullopt);
  EXPECT_EQ(session.typed_mind().places_of_mistakes(), "the formula for joy");
  session.undo();
  EXPECT_EQ(session.typed_mind().text(), running());
  EXPECT_EQ(running().coping[1].action, Action::push);
}

TEST_F(Mistaken, EachRuleKeepsItsOwnLastGoodCondition) {
  edit([](MindText& text) { text.coping[0].when = ""; });
  edit([](MindText& text) { text.coping[1].when = ""; });
  EXPECT_EQ(session.typed_mind().places_of_mistakes(), "the formula for joy, rule 1 and rule 2");
  edit([](MindText& text) { text.coping[1].when = "blocke"; });
  edit([](MindText& text) { std::swap(text.coping[0], text.coping[1]); });
  EXPECT_THAT(running().coping,
              ElementsAre(Rule{"blocked"}, Rule{"elapsed > limit", Action::wait}));
  edit([](MindText& text) { text.coping.erase(text.coping.begin()); });
  EXPECT_THAT(running().coping, ElementsAre(Rule{"elapsed > limit", Action::wait}));
}

TEST_F(Mistaken, ARemovedParameterStaysWhileAnExpressionNeedsIt) {
  edit([](MindText& text) { text.parameters.clear(); });
  EXPECT_EQ(session.typed_mind().places_of_mistakes(), "the formula for joy and rule 1");
  EXPECT_EQ(running().parameters.size(), 1U);
  edit([](MindText& text) { text.coping[0].when = "1"; });
  EXPECT_EQ(running().parameters.size(), 0U);
}

TEST_F(Mistaken, SavingAndQuittingSayWhatCannotBeKept) {
  edit([](MindText& text) { text.description = "Copes now"; });
  documents.save(Ask::if_needed);
  host.play({"Cancel"});
  EXPECT_THAT(host.asked, ElementsAre(HasSubstr("mistake in the formula for joy")));
  documents.save(Ask::if_needed);
  host.play({"Save anyway", "run.json"});
  EXPECT_EQ(std::get<Recording>(load_document(host.memory, "run.json"))
                .scenario.settings.mind.text()
                .description,
            "Copes now");
  documents.confirm_close([] { ADD_FAILURE(); });
  host.play({"Cancel"});
}

TEST_F(Mistaken, EachCommandThatWouldDropItAsksFirst) {
  edit([](MindText& text) { text.name = "Mine"; });
  const MindText typed = session.typed_mind().text();
  session.follow(1);
  session.reset();
  host.play();
  for (const auto& command : std::vector<std::function<void()>>{
           [&] { session.follow(2); }, [&] { session.start(built_in_scenario("joy")); },
           [&] { session.open({built_in_scenario("joy")}, {}); },
           [&] { session.choose_mind(Mind()); }}) {
    command();
    host.play({"Cancel"});
    EXPECT_EQ(session.typed_mind().text(), typed);
    EXPECT_EQ(session.lab().followed(), 1U);
  }
  session.follow(2);
  host.play({"Discard"});
  EXPECT_EQ(session.typed_mind().text(), Mind().text());
}

}  // namespace
}  // namespace waiter
