// Each claim in the questions and answers of the built-in lessons. That a challenge's own solution
// meets it is checked in lesson_test.cpp.

#include <algorithm>
#include <map>

#include <gmock/gmock.h>

#include "sim/formats/lesson_file.hpp"
#include "sim/study/examiner.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

using appraisal::Emotion;
using appraisal::Pair;
using test::add_at;
using test::remove_at;

const std::vector<Lesson>& lessons() {
  static const std::vector<Lesson> all = built_in_lessons();
  return all;
}

/// The task whose answer has these words, so that no claim changes without its test.
const Task& answered(std::string_view words) {
  for (const Lesson& lesson : lessons()) {
    for (const Task& task : lesson.tasks) {
      if (task.answer.find(words) != std::string::npos) {
        return task;
      }
    }
  }
  throw std::logic_error("no answer says: " + std::string(words));
}

test::Records play(const Recording& recording, const std::vector<Click>& clicks = {}) {
  return test::play(recording.scenario, 1, recording.options, clicks);
}

bool meets(const Task& task, const Recording& run) {
  return Examiner(task, run).judge_up_to(Challenge::max_steps) == Verdict::met;
}

bool meets(const Task& task, std::vector<Click> clicks) {
  Recording run = task.start;
  run.clicks = std::move(clicks);
  return meets(task, run);
}

float liking_for_user(const WaiterRecord& record) {
  return record.feelings.toward(Role::user).liking;
}

std::vector<Click> cut_off_at(int step) {
  return {add_at(step, {0, 6}), add_at(step, {1, 7})};
}

TEST(Answers, NoTaskIsLeftOutOfThisFile) {
  std::size_t tasks = 0;
  for (const Lesson& lesson : lessons()) {
    tasks += lesson.tasks.size();
  }
  EXPECT_EQ(tasks, 18U);
}

TEST(Answers, TheFourPairs) {
  const test::Records steps = play(answered("Joy while all goes well").start);
  std::vector<std::string_view> faces;
  for (const test::Step& step : steps) {
    if (faces.empty() || faces.back() != step.shown_face_name()) {
      faces.push_back(step.shown_face_name());
    }
  }
  EXPECT_THAT(faces, testing::ElementsAre("neutral", "joy", "disappointment", "frustration",
                                          "disappointment", "hope", "frustration", "despair",
                                          "relief", "frustration", "embarrassment"));

  const test::Step& asked = steps.at(answered("despair is new").start.steps);
  EXPECT_EQ(asked.pairs[Pair::joy_frustration], -1);
  EXPECT_NEAR(asked.pairs[Pair::hope_despair], -0.06, 0.005);
  EXPECT_EQ(asked.previous[Pair::hope_despair], 0);
  EXPECT_TRUE(steps[13].blocked());
  for (const test::Step& step : steps) {
    EXPECT_EQ(step.pairs[Pair::hope_despair] < 0,
              step.blocked() && step.situation.elapsed > step.situation.expected);
  }

  const Task& rescue = answered("beside the table by step 19");
  for (const Cell block : {Cell{0, 6}, Cell{1, 7}}) {
    EXPECT_TRUE(meets(rescue, {remove_at(19, block)}));
    EXPECT_FALSE(meets(rescue, {remove_at(20, block)}));
  }
}

TEST(Answers, TwoModels) {
  const Task& task = answered("They share a word, and not a definition");
  const test::Records steps = play(task.start);
  const test::Step& asked = steps.at(task.start.steps);
  EXPECT_GT(asked.pairs[Pair::hope_despair], 0.3);
  EXPECT_GT(asked.feelings.emotions[Emotion::fear], 0.2);
  EXPECT_LT(asked.feelings.emotions[Emotion::hope], 0.05);
  EXPECT_LT(steps[21].feelings.emotions[Emotion::fear], asked.feelings.emotions[Emotion::fear] / 2);

  for (int step = 1; step <= 4; ++step) {
    EXPECT_TRUE(meets(answered("in the first few steps"), cut_off_at(step))) << step;
  }
}

TEST(Answers, AnEnemyAndAFriend) {
  const Task& enemy = answered("A block beside its route, or one that leaves as short a way");
  const Cell on_its_route = play(enemy.start)[3].position;
  for (const Cell cell : {Cell{7, 7}, on_its_route}) {
    EXPECT_EQ(liking_for_user(play(enemy.start, {add_at(1, cell)}).back()), 0);
  }

  const Task& amends = answered("wins back less than half the liking");
  std::vector<Click> clicks = cut_off_at(2);
  clicks.push_back(remove_at(12, {0, 6}));
  const test::Records steps = play(amends.start, clicks);
  const auto toward_you = [&](std::size_t step) { return steps[step].feelings.toward(Role::user); };
  EXPECT_LT(toward_you(11).emotions[Emotion::anger], toward_you(2).emotions[Emotion::anger] / 4);
  EXPECT_NEAR(toward_you(11).liking, toward_you(2).liking, 0.02);

  clicks.back() = remove_at(3, {0, 6});
  const test::Records mended = play(amends.start, clicks);
  EXPECT_GT(mended[3].feelings.toward(Role::user).emotions[Emotion::gratitude], 0.1);
  EXPECT_GT(liking_for_user(mended[3]), liking_for_user(mended[2]));
  EXPECT_LT(liking_for_user(mended[3]), liking_for_user(mended[2]) / 2);

  const Task& favour = answered("Take one of them away");
  for (int row = 0; row < 3; ++row) {
    EXPECT_TRUE(meets(favour, {remove_at(2, {row, 5})})) << row;
  }
}

TEST(Answers, ExpectationAndTemperament) {
  const Task& pride = answered("Raise Expected time above the 29 steps");
  Recording run = pride.start;
  for (const double expected : {29, 30}) {
    run.scenario.settings.expected_time = expected;
    EXPECT_EQ(meets(pride, run), expected > 29);
  }

  const test::Records worrier = play(answered("The stoic feels less of everything").start);
  const test::Records stoic = test::play(test::scenario("frustration", {"personality=stoic"}));
  EXPECT_TRUE(std::ranges::equal(worrier, stoic, {}, &test::Step::position, &test::Step::position));
  for (const Emotion emotion : appraisal::all_emotions()) {
    const auto peak = [&](const test::Records& steps) {
      float most = 0;
      for (const test::Step& step : steps) {
        most = std::max({most, step.feelings.emotions[emotion], emotions_of(step.pairs)[emotion]});
      }
      return most;
    };
    EXPECT_LE(peak(stoic), peak(worrier)) << name(emotion);
  }
  EXPECT_GT(stoic[0].feelings.mood->pleasure, 0);
  EXPECT_LT(worrier[0].feelings.mood->pleasure, 0);
}

TEST(Answers, Coping) {
  const Task& crate = answered("When “frustration > 0.1”, push");
  Recording run = crate.start;
  run.scenario = test::coping(run.scenario, {"push if frustration > 0.1"});
  EXPECT_TRUE(meets(crate, run));

  struct Totals {
    double served = 0;
    double steps_to_serve = 0;
    int pushes = 0;
  };
  const auto with_temper = [](const std::string& temper) {
    const Recording& start = answered("about as many are served, and later").start;
    const Scenario room = test::scenario(start.scenario.name, {"parameter.temper=" + temper});
    Totals totals;
    for (const test::Step& step : test::play(room, 200)) {
      totals.served += step.delivered() ? 1 : 0;
      totals.steps_to_serve += step.delivered() ? step.situation.elapsed : 0;
      totals.pushes += step.does(Action::push) ? 1 : 0;
    }
    return totals;
  };
  const Totals hasty = with_temper("0.05");
  const Totals patient = with_temper("1");
  EXPECT_GT(patient.pushes, 0);
  EXPECT_NEAR(patient.served, hasty.served, 0.2 * hasty.served);
  EXPECT_GT(patient.steps_to_serve / patient.served, 1.15 * hasty.steps_to_serve / hasty.served);
}

TEST(Answers, Formulas) {
  // Each answer ends with the formula of its solution.
  for (const auto& [words, pair] : {std::pair{"One is:", Pair::hope_despair},
                                    {"For relief, write:", Pair::relief_disappointment}}) {
    const Task& task = answered(words);
    EXPECT_THAT(task.answer,
                testing::EndsWith(
                    task.challenge->solution.scenario.settings.mind.text().formulas[pair].value()));
  }
}

TEST(Answers, BuildARoom) {
  const Task& task = answered("open it again when it is too late");
  Recording run = task.challenge->solution;
  run.scenario.events.at(0).step = 2;
  EXPECT_FALSE(meets(task, run));
}

TEST(Answers, GossipReachesAFriendOnlyWhenItIsTold) {
  const Recording& run = answered("Bo feels nothing until she has told it").challenge->solution;
  const auto steps = test::play_all(run.scenario, 2, run.options, run.clicks);
  const auto minds = std::ranges::find_if(
      steps, [](const StepRecord& step) { return liking_for_user(step.waiters[1]) < 0; });
  ASSERT_NE(minds, steps.end());
  EXPECT_EQ(minds->waiters[1].shown.toward(), Role::user);
  EXPECT_EQ(minds->waiters[1].shown.reaction->raised.teller, Role::colleague(0));
}

TEST(Answers, AnEnemysEnemyIsAFriend) {
  const Recording& run = answered("Rex gloats, and warms to whoever did it").challenge->solution;
  const WaiterRecord rex = test::play_all(run.scenario, 1, run.options, run.clicks)[1].waiters[0];
  EXPECT_GT(rex.feelings.toward(Role::colleague(1)).emotions[Emotion::gloating], 0);
  EXPECT_GT(liking_for_user(rex), 0);
}

TEST(Answers, TheHotheadIsLikedLeastAlsoByThoseWhoOnlySawOrHeard) {
  const test::EveryStep steps(answered("Rex, the hothead, barges first").start);
  const Party rex = Role::colleague(3);
  std::optional<Party> first_barger;
  std::map<std::size_t, bool> was_harmed;
  bool turned_unharmed = false;
  for (std::size_t index = 0; index <= steps.last(); ++index) {
    for (const auto& [waiter, incident, teller, liking_change] : steps[index].impressions) {
      if (incident.kind == IncidentKinds::barged && !first_barger) {
        first_barger = incident.cause;
      }
      if (incident.cause == rex && incident.desirability < 0) {
        was_harmed[subject_of(incident)] = true;
        turned_unharmed |= liking_change < 0 && !was_harmed[waiter];
      }
    }
  }
  EXPECT_EQ(first_barger, rex);
  EXPECT_TRUE(turned_unharmed);

  std::vector<float> liked(4);
  for (const WaiterRecord& record : steps[steps.last()].waiters) {
    for (std::size_t other = 0; other < liked.size(); ++other) {
      liked[other] += record.feelings.toward(Role::colleague(other)).liking;
    }
  }
  EXPECT_EQ(std::ranges::min_element(liked) - liked.begin(), 3);
}

}  // namespace
}  // namespace waiter
