// Each claim in the questions and answers of the built-in lessons. That a challenge's own solution
// meets it is checked in lesson_test.cpp.

#include <algorithm>
#include <map>

#include <gmock/gmock.h>

#include "sim/formats/experiment_request.hpp"
#include "sim/formats/lesson_file.hpp"
#include "sim/formats/mind_file.hpp"
#include "sim/formats/scenario_file.hpp"
#include "sim/restaurant/explain/explanation.hpp"
#include "sim/study/examiner.hpp"
#include "sim/study/experiment.hpp"
#include "sim/study/scales.hpp"
#include "tests/support/runs.hpp"

namespace waiter {
namespace {

using appraisal::Emotion;
using appraisal::Pair;
using test::add_at;
using test::remove_at;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::Gt;
using testing::Lt;

const std::vector<Lesson>& lessons() {
  static const std::vector<Lesson> all = built_in_lessons();
  return all;
}

/// The task whose answer, or one of whose replies, has these words, so that no claim changes
/// without its test.
const Task& answered(std::string_view words) {
  for (const Lesson& lesson : lessons()) {
    for (const Task& task : lesson.tasks) {
      const auto says_it = [&](const std::string& text) {
        return text.find(words) != std::string::npos;
      };
      if (says_it(task.answer) || std::ranges::any_of(task.options, says_it, &Option::reply)) {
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
  return verdict_on(task, run) == Verdict::met;
}

bool meets(const Task& task, std::vector<Click> clicks) {
  Recording run = task.start;
  run.clicks = std::move(clicks);
  return meets(task, run);
}

/// The waiter, as the task opens.
WaiterRecord moment_of(std::string_view words) {
  const Task& task = answered(words);
  return test::EveryStep(task.start)[task.start.steps].waiters[task.waiter];
}

std::vector<double> rated(std::string_view words) {
  return model_ratings(answered(words));
}

bool meets_with_relief(const Task& task, const std::string& formula) {
  Recording run = task.start;
  run.scenario.settings.mind = test::scenario("joy", {"formula.relief=" + formula}).settings.mind;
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
  EXPECT_EQ(tasks, 48U);
}

TEST(Answers, WhatIsAppraisal) {
  const WaiterRecord untouched = moment_of("The crate does not touch its goal");
  EXPECT_EQ(untouched.pairs, play({built_in_scenario("manual")})[3].pairs);
  EXPECT_EQ(untouched.feelings.emotions[Emotion::anger], 0);
  EXPECT_EQ(untouched.shown_face_name(), "joy");

  EXPECT_THAT(rated("three things at once"), ElementsAre(-1, Gt(0.2), Lt(-0.5)));
  EXPECT_EQ(moment_of("It has time left, so the same crate").shown_face_name(), "hope");
  const std::size_t then = answered("It has time left, so the same crate").start.steps;
  EXPECT_EQ(play({test::scenario("frustration", {"expected_time=10"})})[then].shown_face_name(),
            "despair");

  Recording by_you = answered("Only agency would differ").start;
  const test::Step yours = play(by_you, by_you.clicks)[5];
  by_you.scenario.events = {{5, {{Operation::add, {0, 6}}}}, {5, {{Operation::add, {1, 7}}}}};
  const test::Step by_chance = play(by_you)[5];
  EXPECT_EQ(yours.pairs, by_chance.pairs);
  EXPECT_GT(yours.feelings.emotions[Emotion::anger], 0.2);
  EXPECT_EQ(by_chance.feelings.emotions[Emotion::anger], 0);
  const auto lines_of = [](const WaiterRecord& record) { return explain(record).appraisal; };
  for (std::size_t line = 0; line < 5; ++line) {
    EXPECT_EQ(lines_of(yours)[line].answer != lines_of(by_chance)[line].answer,
              lines_of(yours)[line].dimension == "Agency");
  }

  EXPECT_FALSE(meets(answered("on the top row and near the table"), {add_at(8, {0, 2})}));
}

TEST(Answers, RatingsOfTheFirstLessons) {
  EXPECT_THAT(rated("relief and frustration together"), ElementsAre(Gt(0.3), Lt(-0.3)));
  EXPECT_THAT(rated("The model is embarrassed"), ElementsAre(Lt(-0.5)));
  EXPECT_THAT(rated("its pity is about the customer"), testing::Each(Gt(0.05)));
  EXPECT_THAT(rated("only one step to fade"), testing::Each(Gt(0.1)));
  EXPECT_THAT(rated("displeased, stirred up and helpless"),
              ElementsAre(Lt(-0.3), Gt(0.3), Lt(-0.3)));
  EXPECT_THAT(rated("The model gloats"), ElementsAre(0, Gt(0.05)));

  const appraisal::Emotions no_one_to_blame =
      moment_of("With no one to reproach").feelings.emotions;
  EXPECT_GT(no_one_to_blame[Emotion::fear], 0.2);
  EXPECT_EQ(no_one_to_blame[Emotion::anger], 0);
  answered("The angry feel strong");
  EXPECT_GT(pad_point(Emotion::anger).dominance, 0);
  EXPECT_LT(pad_point(Emotion::fear).dominance, 0);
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
  const Task& crate = answered("`frustration > 0.1`, then push");
  Recording run = crate.start;
  run.scenario = test::coping(run.scenario, {"push if frustration > 0.1"});
  EXPECT_TRUE(meets(crate, run));

  const Recording& reframing = answered("measures itself against 28 steps").challenge->solution;
  const test::Step reframed = play(reframing).back();
  const test::Step plain = play(answered("It comes at step 29 either way").start).back();
  EXPECT_EQ(reframed.situation.elapsed, 29);
  EXPECT_NEAR(reframed.situation.expected, 28, 0.5);
  EXPECT_EQ(reframed.customer, plain.customer);

  struct Totals {
    double served = 0;
    double steps_to_serve = 0;
    int pushes = 0;
  };
  const auto with_tolerance = [](const std::string& tolerance) {
    const Recording& start = answered("about as many are served, and later").start;
    const Scenario room = test::scenario(start.scenario.name, {"parameter.tolerance=" + tolerance});
    Totals totals;
    for (const test::Step& step : test::play(room, 200)) {
      totals.served += step.delivered() ? 1 : 0;
      totals.steps_to_serve += step.delivered() ? step.situation.elapsed : 0;
      totals.pushes += step.does(Action::push) ? 1 : 0;
    }
    return totals;
  };
  const Totals hasty = with_tolerance("0.05");
  const Totals patient = with_tolerance("1");
  EXPECT_GT(patient.pushes, 0);
  EXPECT_NEAR(patient.served, hasty.served, 0.2 * hasty.served);
  EXPECT_GT(patient.steps_to_serve / patient.served, 1.15 * hasty.steps_to_serve / hasty.served);
}

TEST(Answers, Formulas) {
  // Each answer ends with the formula of its solution.
  for (const Lesson& lesson : lessons()) {
    for (const Task& task : lesson.tasks) {
      if (task.focus.starts_with("formula.")) {
        const Pair pair =
            task.focus == "formula.hope" ? Pair::hope_despair : Pair::relief_disappointment;
        const MindText& mind = task.challenge->solution.scenario.settings.mind.text();
        EXPECT_THAT(task.answer, testing::EndsWith(mind.formulas[pair].value() + "`"));
      }
    }
  }
  const Task& lingering = answered("For relief, write:");
  EXPECT_FALSE(meets_with_relief(lingering, "blocked ? -0.5 : 0"));
  EXPECT_FALSE(meets_with_relief(lingering, "(before - planned) / before + previous"));
}

TEST(Answers, RunAnExperiment) {
  const Task& task = answered("the Coper about 0.82");
  const Experiment experiment =
      ExperimentRequest{.varied = task.experiment->varied, .runs = task.experiment->runs}.on(
          task.start.scenario, choose_built_in_mind);
  std::vector<Summary> summaries;
  run_experiment(
      experiment, run_serially, {},
      {[](std::string_view) {}, [&](std::size_t, const Summary& one) { summaries.push_back(one); },
       ignore_progress});
  const MeasureList measures = experiment.measures();
  const auto at = [&](std::size_t mind, std::size_t tenths, const std::string& measure) {
    return summaries.at(5 * mind + tenths)
        .estimates.begin()[std::ranges::find(measures.items(), measure, &Measure::name) -
                           measures.items().begin()];
  };
  EXPECT_NEAR(at(1, 2, "delivered").mean(), 0.82, 0.005);
  answered("That is so only if nothing is ever spilled");
  EXPECT_EQ(at(1, 0, "delivered").mean(), 1);
  answered("about 0.60 against 0.48");
  EXPECT_NEAR(at(1, 0, "final_satisfaction").mean(), 0.60, 0.005);
  EXPECT_NEAR(at(0, 0, "final_satisfaction").mean(), 0.48, 0.005);
  for (std::size_t tenths = 0; tenths < 5; ++tenths) {
    const Estimate classic = at(0, tenths, "final_satisfaction");
    const Estimate coper = at(1, tenths, "final_satisfaction");
    EXPECT_EQ(coper.mean() - classic.mean() < *coper.margin() + *classic.margin(), tenths >= 2);
    EXPECT_EQ(at(0, tenths, "delivered").mean(), 1);
  }
}

TEST(Answers, LearningToFear) {
  Recording run = answered("Avoidance keeps the fear alive").start;
  const std::size_t dried = std::exchange(run.steps, 174);
  const test::EveryStep steps(run);
  EXPECT_EQ(steps[dried].moment, (Moment{6, 0}));
  EXPECT_EQ(steps[dried].waiters[0].tally, (Tally{.served = 2, .lost = 3}));
  const auto risk_at = [&](std::size_t index) {
    const waiter::Run& then = steps.at(index);
    const std::size_t risk = then.record().waiters[0].mind.find_variable("risk").value();
    return then.values_of(0, risk)[then.board().floor.index({3, 5})];
  };
  EXPECT_EQ(steps[104].moment.round, 8);
  EXPECT_EQ(risk_at(104), risk_at(dried));

  EXPECT_THAT(rated("The model is very afraid"), ElementsAre(Gt(0.8)));
  EXPECT_THAT(rated("Much less, but not free of it"), ElementsAre(DoubleNear(0.25, 0.1)));
  EXPECT_EQ(moment_of("The model is very afraid").round, 9);
  EXPECT_EQ(moment_of("Much less, but not free of it").round, 14);
  EXPECT_EQ(moment_of("The model is very afraid").position,
            moment_of("Much less, but not free of it").position);
  EXPECT_TRUE(meets(answered("Put a crate on the top row"), {add_at(2, {0, 8}, 6)}));
}

TEST(Answers, WhereTheModelIsWrong) {
  EXPECT_FALSE(meets(answered("two cells from the table"), {add_at(12, {0, 5})}));
  EXPECT_THAT(rated("as disappointed as it can be"), ElementsAre(-1));
  EXPECT_GT(moment_of("as disappointed as it can be").pairs[Pair::joy_frustration], 0);
  EXPECT_FALSE(meets_with_relief(answered("closed ? -1"), "(before - planned) / expected"));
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
