// The laws that feelings keep under the default settings and in a game.

#include "tests/engine/laws.hpp"

#include <algorithm>
#include <cmath>

namespace test {
namespace {

using namespace appraisal;
using namespace std::chrono_literals;
using enum Emotion;

std::optional<double> any_prior() {
  return pick(0, 3) == 0 ? std::nullopt : std::optional(pick(0, 8) / 8.0);
}

GoalKind any_goal_kind() {
  return toss() ? GoalKind::achievement : GoalKind::maintenance;
}

TEST(Law1, FirstNewsHasItsOwnSign) {
  check([] {
    const double utility = any_sign() * from_to(0.1, 1);
    const double congruence = toss() ? 1 : from_to(0.1, 1);
    const double likelihood = from_to(0.1, 0.99);
    Scene rising;
    Scene falling;
    const GoalId goal = rising.give_ann({.utility = utility});
    falling.give_ann({.utility = utility});
    rising.engine.appraise({.likelihood = likelihood, .effect = {goal, congruence}});
    falling.engine.appraise({.likelihood = likelihood, .effect = {goal, -congruence}});

    const auto [on_rise, on_fall] = utility > 0 ? std::pair(hope, fear) : std::pair(fear, hope);
    RC_ASSERT(falling.engine.emotions(falling.ann).strongest() == on_fall);
    RC_ASSERT(is_near(falling.felt(falling.ann, on_fall), rising.felt(rising.ann, on_rise)));
    RC_ASSERT(is_near(*falling.engine.likelihood(falling.ann, goal),
                      1 - *rising.engine.likelihood(rising.ann, goal)));
  });
}

TEST(Law1, ACongruenceOfZeroIsNoNews) {
  check([] {
    Scene scene;
    const auto prior = any_prior();
    const GoalId goal = scene.give_ann({.utility = 1, .prior = prior});
    scene.engine.appraise({pick(0, 4) / 4.0, scene.bob, {}, toss(), {goal, 0}});
    RC_ASSERT(scene.engine.emotions(scene.ann) == Emotions{});
    RC_ASSERT(scene.engine.likelihood(scene.ann, goal) == prior);
    RC_ASSERT(scene.engine.relations(scene.ann).empty());
  });
}

TEST(Law2, NoNumberOfScratchesSettlesAGoal) {
  check([] {
    Scene scene;
    const GoalId goal = scene.give_ann({.utility = 1, .prior = any_prior()});
    const double sign = any_sign();
    const double congruence = sign * from_to(0.001, 0.999);
    for (int count = toss() ? 1 : 2000; count > 0; --count) {
      scene.engine.appraise({.effect = {goal, congruence}});
    }
    RC_ASSERT(scene.felt(scene.ann, joy) + scene.felt(scene.ann, distress) == 0);
    scene.engine.appraise({.effect = {goal, -sign}});
    RC_ASSERT(*scene.engine.likelihood(scene.ann, goal) == (sign > 0 ? 0 : 1));
  });
}

TEST(Law2, PartialNewsMovesItsOwnWayAndNoFurtherForBeingUncertain) {
  check([] {
    const double prior = from_to(0, 1);
    const double congruence = any_sign() * from_to(0.001, 0.999);
    const auto progress_at = [&](double likelihood) {
      Scene scene;
      const GoalId goal = scene.give_ann({.utility = 1, .prior = prior});
      scene.engine.appraise({.likelihood = likelihood, .effect = {goal, congruence}});
      return (*scene.engine.likelihood(scene.ann, goal) - prior) / congruence;
    };
    const double doubtful = from_to(0.001, 0.999);
    RC_ASSERT(progress_at(doubtful) >= 0);
    RC_ASSERT(progress_at(doubtful) <= progress_at(toss() ? 1 : std::sqrt(doubtful)));
  });
}

/// Nothing that Ann, her friend Cy or Bob himself feels about Bob's deed has the other sign.
void assert_judged_as(const Scene& scene, bool helped) {
  for (const AgentId judge : {scene.ann, scene.cy}) {
    RC_ASSERT(scene.felt(judge, helped ? anger : gratitude) == 0);
    RC_ASSERT(scene.felt(judge, helped ? reproach : admiration) == 0);
    RC_ASSERT(scene.liking(judge, scene.bob) * (helped ? 1 : -1) >= 0);
  }
  RC_ASSERT(scene.felt(scene.bob, helped ? remorse : gratification) == 0);
}

TEST(Law3, ThanksAndBlameForAnEventFollowTheDeed) {
  check([] {
    Scene scene;
    scene.engine.set_liking(scene.cy, scene.ann, from_to(0.1, 1));
    const double desirability = any_sign() * from_to(0.01, 1);
    scene.engine.happen({scene.ann, desirability, from_to(-1, 1), scene.bob}, {scene.cy});
    assert_judged_as(scene, desirability > 0);
    RC_ASSERT(scene.felt(scene.ann, desirability > 0 ? gratitude : anger) > 0);
  });
}

TEST(Law3, LeavingAnExpectedHarmUndoneEarnsNoThanks) {
  check([] {
    Scene scene;
    const double gift = toss() ? 0 : from_to(0, 0.3);
    scene.engine.happen({scene.ann, gift, from_to(-1, -0.1), scene.bob});
    RC_ASSERT(scene.felt(scene.ann, relief) > 0);
    RC_ASSERT(is_near(scene.felt(scene.ann, gratitude), gift));
  });
}

TEST(Law3, ThanksAndBlameForABeliefFollowTheDeed) {
  check([] {
    Scene scene;
    scene.engine.set_liking(scene.cy, scene.ann, from_to(0.1, 1));
    scene.engine.set_liking(scene.bob, scene.ann, from_to(0.1, 1));
    const double utility = any_sign() * from_to(0.1, 1);
    const double congruence = any_sign() * (toss() ? 1 : from_to(0.1, 1));
    const GoalId goal = scene.give_ann({.utility = utility, .prior = any_prior()});
    scene.engine.appraise({from_to(0.1, 1), scene.bob, {}, toss(), {goal, congruence}});
    assert_judged_as(scene, utility * congruence > 0);
  });
}

// The twin hears all but the news of the goal that ends.
TEST(Law4, AnOutcomeEndsTheHopeAndFearOfItsOwnGoalAlone) {
  check([] {
    Scene scene;
    const double baseline = toss() ? 0 : from_to(0, 0.2);
    scene.engine.set_baseline(scene.ann, fear, baseline);
    std::vector<GoalId> goals(static_cast<std::size_t>(pick(1, 4)));
    for (GoalId& goal : goals) {
      goal = scene.give_ann({.utility = from_to(-0.1, 0.1), .kind = any_goal_kind(), .prior = 0.5});
    }
    Scene twin = scene;
    for (int count = pick(1, 8); count > 0; --count) {
      const GoalId goal = *rc::gen::elementOf(goals);
      const Belief news{.likelihood = from_to(0.1, 0.9), .effect = {goal, any_sign()}};
      const Seconds time(toss() ? from_to(0, 3) : 100 * pick(0, 1));
      const double scare = toss() ? 0 : from_to(0, 0.02);
      for (Scene* one : {&scene, &twin}) {
        if (one == &scene || goal != goals[0]) {
          one->engine.appraise(news);
        }
        one->engine.feel(one->ann, fear, scare);
        one->engine.decay(time);
      }
    }
    scene.engine.appraise({.effect = {goals[0], any_sign()}});
    RC_ASSERT(is_near(scene.felt(scene.ann, hope), twin.felt(twin.ann, hope)));
    RC_ASSERT(is_near(scene.felt(scene.ann, fear), twin.felt(twin.ann, fear)));
  });
}

TEST(Law4, OneTerrorOutlastsAnotherWithWhichItFilledTheScale) {
  check([] {
    Scene scene;
    const std::array utilities{from_to(-1, -0.6), from_to(-1, -0.6)};
    std::vector<GoalId> goals;
    for (const double utility : utilities) {
      goals.push_back(scene.give_ann({.utility = utility}));
      scene.engine.appraise({.likelihood = 0.8, .effect = {goals.back(), 1}});
    }
    const std::size_t ended = toss() ? 0 : 1;
    scene.engine.appraise({.effect = {goals[ended], -1}});
    RC_ASSERT(is_near(scene.felt(scene.ann, fear), -0.9 * utilities[1 - ended]));
    scene.engine.appraise({.effect = {goals[1 - ended], -1}});
    RC_ASSERT(scene.felt(scene.ann, fear) == 0);
  });
}

TEST(Law5, OnlySettingTheLikelihoodReopensAnAchievement) {
  check([] {
    Scene scene;
    Goal definition{.utility = 1, .prior = any_prior()};
    if (toss()) {
      definition.likelihood_half_life = Seconds(pick(1, 1000));
    } else {
      definition.likelihood_decay = from_to(0, 1);
    }
    const GoalId goal = scene.give_ann(definition);
    const double sign = any_sign();
    scene.engine.appraise({.effect = {goal, sign}});
    const Seconds time(from_to(0.001, 100));
    toss() ? scene.engine.decay(time) : scene.engine.decay(scene.ann, time);
    scene.engine.calm(scene.ann);
    scene.engine.appraise({.effect = {goal, -sign}});
    RC_ASSERT(*scene.engine.likelihood(scene.ann, goal) == (sign > 0 ? 1 : 0));
    RC_ASSERT(scene.engine.emotions(scene.ann) == Emotions{});

    scene.engine.set_likelihood(scene.ann, goal, sign > 0 ? 1 : 0);
    scene.engine.appraise({.effect = {goal, -sign}});
    RC_ASSERT(scene.felt(scene.ann, sign > 0 ? distress : joy) == 1);
  });
}

TEST(Law5, APriorOfZeroOrOneIsNoOutcome) {
  check([] {
    Scene scene;
    const double sign = any_sign();
    const GoalId goal = scene.give_ann({.utility = 1, .prior = sign > 0 ? 1 : 0});
    scene.engine.appraise({.incremental = true, .effect = {goal, sign * from_to(0, 1)}});
    scene.engine.appraise({from_to(0.1, 0.9), {}, {}, toss(), {goal, -sign}});
    RC_ASSERT(scene.felt(scene.ann, sign > 0 ? fear : hope) > 0.05);
  });
}

TEST(Law5, ACountThatIsBackAtItsPriorSettlesNothing) {
  check([] {
    Scene scene;
    const double away = any_sign();
    const GoalId goal = scene.give_ann({.utility = 1, .prior = away > 0 ? 0 : 1});
    const double step = away * from_to(0.01, 0.9);
    for (const double congruence : {step, -step, away}) {
      scene.engine.appraise({.incremental = true, .effect = {goal, congruence}});
    }
    RC_ASSERT(scene.felt(scene.ann, away > 0 ? joy : distress) == 1);
  });
}

TEST(Law3, NoOneAdmiresTheCauseOfARuinThatItShares) {
  check([] {
    Scene scene(game_settings());
    const double sign = any_sign();
    const GoalId goal = scene.give_ann({.utility = sign * from_to(0.1, 1)});
    scene.engine.add_goal(scene.cy, goal);
    scene.engine.set_liking(scene.ann, scene.cy, from_to(-1, -0.1));
    scene.engine.appraise({.likelihood = from_to(0.1, 1), .cause = scene.bob, .effect = {goal, 1}});
    RC_ASSERT(scene.felt(scene.ann, sign > 0 ? reproach : admiration) == 0);
  });
}

TEST(Law6, ASharedFateIsFeltOnce) {
  check([] {
    Scene scene;
    const GoalId raid = scene.give_ann({.utility = from_to(-1, -0.1), .prior = 0.1});
    const double rise = from_to(0.1, 0.8);
    double for_the_dearest = 0;
    for (const AgentId other : scene.engine.spawn_agents(static_cast<std::size_t>(pick(1, 30)))) {
      const double liking = from_to(0.05, 1);
      const double utility = from_to(-1, -0.1);
      scene.engine.add_goal(other, raid);
      scene.engine.set_utility(other, raid, utility);
      scene.engine.set_liking(scene.ann, other, liking);
      for_the_dearest = std::max(for_the_dearest, -utility * rise * liking);
    }
    const Belief belief{rise, scene.bob, {}, true, {raid, 1}};
    toss() ? scene.engine.appraise(belief) : scene.engine.appraise_witnessed(belief, {scene.ann});
    RC_ASSERT(is_near(scene.felt(scene.ann, pity), for_the_dearest));
    RC_ASSERT(scene.felt(scene.ann, reproach) < for_the_dearest + rounding);
  });
}

TEST(Law7, PleasureHasTheSignOfTheFeelingsAndFadesSmoothly) {
  check([] {
    const std::vector pleasant{joy,       hope,     satisfaction, relief,     gratification,
                               happy_for, gloating, gratitude,    admiration, pride};
    const std::vector unpleasant{distress, fear,  fear_confirmed, disappointment, remorse,
                                 pity,     anger, resentment,     reproach,       shame};
    Scene scene;
    const double sign = any_sign();
    scene.engine.feel(scene.ann, *rc::gen::elementOf(sign > 0 ? pleasant : unpleasant),
                      from_to(0.3, 1));
    scene.engine.feel(scene.ann, *rc::gen::elementOf(sign > 0 ? unpleasant : pleasant),
                      from_to(0.001, 0.05));
    for (float last = scene.engine.pad(scene.ann).pleasure; last != 0;) {
      RC_ASSERT(sign * last > 0);
      scene.engine.decay(250ms);
      const float next = scene.engine.pad(scene.ann).pleasure;
      RC_ASSERT(std::abs(next - last) < 0.1 * std::abs(last) + rounding);
      last = next;
    }
  });
}

TEST(Law13, AnOptimistHopesMoreThanAWorrierAndFearsLess) {
  check([] {
    Scene scene;
    scene.engine.set_temperament(scene.ann,
                                 temperament_of({from_to(0, 0.6), from_to(0, 0.4), from_to(0.5, 1),
                                                 from_to(0.4, 0.8), from_to(0.1, 0.5)}));
    scene.engine.set_temperament(
        scene.bob, temperament_of({from_to(-0.2, 0.2), from_to(0, 0.5), from_to(-0.8, -0.2),
                                   from_to(-0.3, 0.1), from_to(-1, -0.5)}));
    const double utility = any_sign() * from_to(0.05, 1);
    const GoalId goal = scene.give_ann({.utility = utility});
    scene.engine.add_goal(scene.bob, goal);
    scene.engine.appraise({.likelihood = from_to(0.01, 0.99), .effect = {goal, 1}});
    RC_ASSERT((utility > 0 ? scene.felt(scene.ann, hope) > scene.felt(scene.bob, hope)
                           : scene.felt(scene.ann, fear) < scene.felt(scene.bob, fear)));
  });
}

TEST(Law4, WhatWasFearedIsNoImprovementWhenItComes) {
  check([] {
    Scene scene;
    const double sign = any_sign();
    const GoalId goal =
        scene.give_ann({.utility = -sign * from_to(0.1, 1), .kind = any_goal_kind()});
    scene.engine.appraise({.likelihood = from_to(0.1, 0.99), .effect = {goal, sign}});
    const float dreading = scene.engine.pad(scene.ann).pleasure;
    scene.engine.appraise({.effect = {goal, sign}});
    RC_ASSERT(scene.felt(scene.ann, fear) == 0);
    RC_ASSERT(scene.engine.pad(scene.ann).pleasure < 0.9 * dreading);
  });
}

TEST(Law4, AnAchievementThatWasLongAnnouncedIsStillFelt) {
  check([] {
    Scene scene;
    const double utility = any_sign() * from_to(0.1, 1);
    const double sign = any_sign();
    const auto prior = toss() ? std::nullopt : std::optional(0.5 - sign * from_to(0.4, 0.5));
    const GoalId goal = scene.give_ann({.utility = utility, .prior = prior});
    scene.engine.appraise({.likelihood = from_to(0.1, 0.99), .effect = {goal, sign}});
    scene.engine.decay(24h);
    scene.engine.appraise({.effect = {goal, sign}});
    RC_ASSERT(scene.felt(scene.ann, sign * utility > 0 ? joy : distress) > std::abs(utility) / 3);
  });
}

TEST(Law5, DriftDoesNotDependOnTheFrameRate) {
  check([] {
    Scene whole;
    const GoalId goal =
        whole.give_ann({.prior = from_to(0, 1), .likelihood_decay = from_to(0.01, 0.9)});
    Scene in_frames = whole;
    const Seconds time(from_to(0.1, 5));
    const int frames = pick(2, 100);
    whole.engine.decay(time);
    for (int frame = 0; frame < frames; ++frame) {
      toss() ? in_frames.engine.decay(time / frames)
             : in_frames.engine.decay(in_frames.ann, time / frames);
    }
    RC_ASSERT(is_near(*whole.engine.likelihood(whole.ann, goal),
                      *in_frames.engine.likelihood(whole.ann, goal)));
  });
}

}  // namespace
}  // namespace test
