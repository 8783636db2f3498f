#include "sim/restaurant/explain/brief.hpp"

#include <algorithm>

#include <gmock/gmock.h>

#include "sim/restaurant/explain/explanation.hpp"
#include "sim/restaurant/explain/face_appraisal.hpp"
#include "tests/support/property.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

using testing::HasSubstr;

TEST(Brief, SaysWhatHappenedWhatThatMeansAndWhatFollows) {
  const test::Records steps = test::play(test::scenario("frustration"));
  EXPECT_EQ(why_in_brief(steps[12]),
            "A new block closed the waiter's way to the table, which puts the order at risk. So "
            "the waiter feels strong disappointment, and waits for a way.");
  EXPECT_EQ(why_in_brief(steps[19]),
            "The waiter's way to the table is closed, and the time that it expected to need has "
            "run out. So the waiter feels slight despair, and waits for a way.");
  EXPECT_EQ(why_in_brief(steps[29]),
            "The waiter served the food 11 steps late, which lets its customer down. So the waiter "
            "feels strong embarrassment.");
}

TEST(Brief, ComesFirstAndThenTheRuleThatWon) {
  const test::Records steps = test::play(test::coping(test::room({"W..o..T"}, {"expected_time=8"}),
                                                      {"hurry if 0", "push if frustration > 0.1"}));
  const auto push = std::ranges::find_if(steps, [](auto& step) { return step.does(Action::push); });
  const std::vector<std::string> lines = to_lines(explain(*push));
  EXPECT_THAT(lines.at(0), HasSubstr("feels hope; it also feels frustration, and so heads for"));
  EXPECT_THAT(lines.at(1), HasSubstr("Rule 2 won: push when frustration > 0.1"));
}

TEST(Appraisal, OfAWayThatYouCloseNamesYouAndWhatCanBeDone) {
  const Scenario room = test::room({"W.....T"}, {"mind=coper", "help_chance=0.25"});
  const test::Step step = test::play(room, 1, {}, {test::add_at(2, {0, 4})}).at(2);
  const FaceAppraisal appraisal = appraisal_behind_face(step).value();

  EXPECT_EQ(appraisal.event, "you closed the waiter's way to the table");
  EXPECT_EQ(appraisal.relevance, 1);
  EXPECT_EQ(appraisal.congruence, -1);
  EXPECT_EQ(appraisal.certainty, 1);
  EXPECT_EQ(appraisal.cause, Role::user);
  EXPECT_NEAR(appraisal.control.value(), 0.95 * 0.95 * 0.95 * 0.95, 1e-9);  // A push with no spill.
  EXPECT_THAT(appraisal.remedies,
              testing::IsSupersetOf({testing::Field(&Remedy::action, Action::push),
                                     testing::Field(&Remedy::action, Action::ask)}));
}

TEST(Appraisal, OfAWaiterWithNoRulesLeavesItNoControl) {
  const test::Records steps = test::play(test::scenario("frustration"));
  const FaceAppraisal hope = appraisal_behind_face(steps[13]).value();
  EXPECT_EQ(hope.congruence, -1);
  EXPECT_EQ(hope.cause, std::nullopt);
  EXPECT_EQ(hope.control, 0);
  EXPECT_THAT(hope.certainty, testing::AllOf(testing::Gt(0), testing::Lt(0.5)));

  EXPECT_EQ(appraisal_behind_face(steps[19])->certainty, 1);  // It is late already.
  EXPECT_EQ(appraisal_behind_face(steps[19])->relevance, 1);  // However slight its despair.
  EXPECT_EQ(appraisal_behind_face(steps[23])->control, std::nullopt);
  EXPECT_EQ(appraisal_behind_face(steps[29])->cause, Role::waiter);
  EXPECT_FALSE(appraisal_behind_face(steps[0]));
}

TEST(Appraisal, InCompanyNamesTheRightCauseAndRemedy) {
  int barges = 0;
  int closed_by_chance = 0;
  for (const StepRecord& step : test::play_all(test::scenario("full-house"), 5)) {
    for (const WaiterRecord& record : step.waiters) {
      const auto appraisal = appraisal_behind_face(record);
      if (appraisal && record.does(Action::barge) && appraisal->event.ends_with(" up")) {
        ++barges;
        EXPECT_EQ(appraisal->control, 1) << appraisal->event;
      }
      if (appraisal && appraisal->event.ends_with("way to the table is closed")) {
        ++closed_by_chance;
        EXPECT_EQ(appraisal->cause, std::nullopt);
      }
    }
  }
  EXPECT_GT(barges, 0);
  EXPECT_GT(closed_by_chance, 0);
}

TEST(Brief, JudgesADeliveryByThePromiseAndNotByTheReframing) {
  const auto served = [](const std::string& expected) {
    return why_in_brief(
        test::play(test::coping(test::room({"W.......T"}, {"expected_time=" + expected}),
                                {"reframe if 1"}))
            .back());
  };
  EXPECT_THAT(served("10"), HasSubstr("2 steps early"));
  EXPECT_THAT(served("6"), HasSubstr("2 steps late, but within the longer time"));
}

TEST(Appraisal, IsInRangeForEveryFaceOfAnyMind) {
  test::check([] {
    const test::EveryStep steps(test::any_restaurant_recording());
    for (std::size_t index = 0; index <= steps.last(); ++index) {
      for (const WaiterRecord& record : steps[index].waiters) {
        const auto appraisal = appraisal_behind_face(record);
        RC_ASSERT(appraisal.has_value() == record.shown.emotion.has_value());
        RC_ASSERT(why_in_brief(record).find(". So ") != std::string::npos);
        if (appraisal) {
          for (const double share :
               {appraisal->relevance, appraisal->certainty, appraisal->control.value_or(0)}) {
            RC_ASSERT((share >= 0 && share <= 1));
          }
        }
      }
    }
  });
}

}  // namespace
}  // namespace waiter
