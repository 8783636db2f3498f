// The laws that need memory or changing likings.

#include <algorithm>

#include "tests/engine/laws.hpp"

namespace test {
namespace {

using namespace appraisal;
using namespace std::chrono_literals;
using enum Emotion;

double any_trifle() {
  return from_to(0.02, 0.3);
}

std::uint32_t any_kind() {
  return static_cast<std::uint32_t>(pick(0, 50));
}

/// Leaves Ann calm, and maybe with no room for a lesser memory.
Scene any_game() {
  Scene scene(game_settings());
  for (int count = toss() ? 0 : 16; count > 0; --count) {
    scene.engine.happen({scene.ann, any_sign()});
  }
  scene.engine.calm(scene.ann);
  return scene;
}

TEST(Law8, ManyTellingsAreFeltAsTheMostCredibleAlone) {
  check([] {
    Scene often = any_game();
    often.engine.set_liking(often.ann, often.bob, any_sign() * from_to(0.1, 1));
    often.engine.set_liking(often.ann, often.cy, from_to(-1, 1));
    const Event event =
        often.engine.happen({.subject = often.bob,
                             .desirability = any_sign() * from_to(0.1, 1),
                             .cause = often.cy,
                             .kind = any_kind(),
                             .probability = from_to(0, 1),
                             .sacrifice = toss() ? std::optional(from_to(0, 1)) : std::nullopt});
    Scene once = often;
    double best = 0;
    for (int count = pick(2, 8); count > 0; --count) {
      const double credibility = from_to(0.01, 1);
      const bool was_news = often.engine.tell(often.ann, event, {.credibility = credibility});
      RC_ASSERT(was_news == (credibility > best));
      best = std::max(best, credibility);
    }
    once.engine.tell(once.ann, event, {.credibility = best});
    for (const Emotion emotion : occ_emotions()) {
      RC_ASSERT(is_near(often.felt(often.ann, emotion), once.felt(once.ann, emotion)));
    }
    RC_ASSERT(is_near(often.liking(often.ann, often.cy), once.liking(once.ann, once.cy)));
    RC_ASSERT(is_near(often.engine.memories(often.ann).front().intensity,
                      once.engine.memories(once.ann).front().intensity));
  });
}

TEST(Law8, WhatWasSeenNeverBecomesNewsAndTriflesMakeNothingGraveOldNews) {
  check([] {
    Scene scene = any_game();
    const Event unseen = scene.engine.happen({scene.bob, from_to(-1, -0.5)});
    std::vector<Event> seen(static_cast<std::size_t>(pick(1, 300)));
    for (Event& event : seen) {
      event = scene.engine.happen({scene.bob, any_trifle()}, {scene.ann});
    }
    for (const Event& event : seen) {
      RC_ASSERT(!scene.engine.tell(scene.ann, event));
    }
    RC_ASSERT(scene.engine.tell(scene.ann, unseen));
  });
}

TEST(Law9, OneGetsUsedToTheSameThingOnly) {
  check([] {
    Scene scene = any_game();
    const AgentId newcomer = scene.engine.spawn_agent();
    const Event insult{toss() ? scene.ann : scene.bob, from_to(-1, -0.05), 0, scene.cy, 1};
    const Seconds pause(pick(0, 60));
    const auto hurt_by = [&](Event event) {
      scene.engine.decay(pause);
      scene.engine.calm(scene.ann);
      scene.engine.happen(event, {scene.ann});
      return scene.felt(scene.ann, anger) / (event.subject == scene.ann ? 1 : 0.2);
    };
    const double first = hurt_by(insult);
    for (int count = pick(11, 40); count > 0; --count) {
      hurt_by(insult);
    }
    const double share = hurt_by(insult) / first;
    RC_ASSERT((share >= 0.2 && share <= 0.5));

    Event another = insult;
    if (toss()) {
      another.subject = newcomer;
    } else {
      another.cause = newcomer;
    }
    RC_ASSERT(hurt_by(another) > 0.9 * first);
  });
}

TEST(Law10, AnyNumberOfStrangersMealsIsNoGreatJoy) {
  check([] {
    Scene scene(game_settings());
    for (const AgentId stranger :
         scene.engine.spawn_agents(static_cast<std::size_t>(pick(40, 99)))) {
      scene.engine.happen({.subject = stranger, .desirability = any_trifle(), .kind = any_kind()},
                          {scene.ann});
    }
    RC_ASSERT((scene.felt(scene.ann, happy_for) > 0.1 && scene.felt(scene.ann, happy_for) < 0.4));
  });
}

TEST(Law10, SnacksDoNotCureAWidow) {
  check([] {
    Scene scene(game_settings());
    scene.engine.set_liking(scene.ann, scene.bob, from_to(0.9, 1));
    scene.engine.happen({scene.bob, -1}, {scene.ann});
    for (int count = pick(3, 12); count > 0; --count) {
      const double snack = any_trifle();
      scene.engine.happen({scene.ann, snack, toss() ? snack : 0,
                           toss() ? std::optional(scene.cy) : std::nullopt, any_kind()});
    }
    RC_ASSERT(scene.felt(scene.ann, joy) > 0);
    RC_ASSERT(scene.engine.pad(scene.ann).pleasure < -0.25);
  });
}

TEST(Law10, TriflesPushNoGraveMemoryOut) {
  check([] {
    Scene scene(game_settings());
    const Event grave = scene.engine.happen({scene.ann, any_sign() * from_to(0.5, 1)});
    scene.engine.decay(Seconds(pick(0, 20 * 3600)));
    for (int count = pick(16, 60); count > 0; --count) {
      scene.engine.happen({scene.ann, any_sign() * any_trifle(), 0, {}, any_kind()});
    }
    scene.engine.happen({scene.ann, 1});  // The room for this must be a trifle's too.
    RC_ASSERT(std::ranges::count(scene.engine.memories(scene.ann), grave, &Memory::event) == 1);
  });
}

TEST(Law11, OneGraveWrongOutweighsAnyNumberOfSmallFavours) {
  check([] {
    Scene scene(game_settings());
    const double favour = any_trifle();
    double last_gain = 1;
    for (int count = pick(1, 200); count > 0; --count) {
      const double before = scene.liking(scene.ann, scene.bob);
      scene.engine.happen({scene.ann, favour, 0, scene.bob});
      const double gain = scene.liking(scene.ann, scene.bob) - before;
      RC_ASSERT((gain >= 0 && gain < last_gain + rounding));
      last_gain = gain;
    }
    scene.engine.happen({scene.ann, from_to(-1, -0.51), 0, scene.bob});
    RC_ASSERT(scene.liking(scene.ann, scene.bob) < 0);
  });
}

TEST(Law11, AFewFavoursDoNotMendAGraveWrongNorDoesASlightEndAFriendship) {
  check([] {
    Scene scene(game_settings());
    scene.engine.happen({scene.ann, from_to(-1, -0.9), 0, scene.bob});
    for (int count = 0; count < 4; ++count) {
      scene.engine.happen({scene.ann, from_to(0.2, 0.3), 0, scene.bob});
    }
    RC_ASSERT(scene.liking(scene.ann, scene.bob) < -0.1);

    scene.engine.set_liking(scene.ann, scene.cy, from_to(0.9, 1));
    scene.engine.happen({scene.ann, -any_trifle(), 0, scene.cy});
    RC_ASSERT(scene.liking(scene.ann, scene.cy) > 0.5);
  });
}

TEST(Law12, KindnessNeverCools) {
  check([] {
    Settings settings = game_settings();
    settings.stranger_liking = toss() ? 0.2 : from_to(0, 0.5);
    settings.liking_half_life = toss() ? std::optional(Seconds(pick(60, 600))) : std::nullopt;
    Scene scene(settings);
    const AgentId stranger = scene.engine.spawn_agent();
    const double favour = toss() ? from_to(0.01, 0.1) : from_to(0.01, 0.9);
    scene.engine.happen({scene.ann, favour, 0, scene.bob});
    scene.engine.happen({scene.cy, favour + from_to(0.01, 0.1), 0, scene.bob});
    scene.engine.decay(100s);
    scene.engine.happen({scene.bob, from_to(-1, -0.1)}, {scene.ann, scene.cy, stranger});
    RC_ASSERT(scene.felt(scene.ann, pity) > scene.felt(stranger, pity));
    RC_ASSERT(scene.felt(scene.cy, pity) > scene.felt(scene.ann, pity));
  });
}

TEST(Law12, AJostleMakesNoOneGloat) {
  check([] {
    Scene scene(game_settings());
    scene.engine.happen({scene.ann, from_to(-0.06, -0.001), 0, scene.bob});
    scene.engine.happen({scene.bob, from_to(-1, -0.1)}, {scene.ann, scene.cy});
    RC_ASSERT(scene.felt(scene.ann, pity) > 0);
    RC_ASSERT(scene.felt(scene.ann, pity) < scene.felt(scene.cy, pity));
  });
}

TEST(Law12, AMildDislikeEnjoysASlightButWishesNoOneDead) {
  check([] {
    Scene scene(game_settings());
    const double dislike = from_to(0.1, 0.35);
    scene.engine.set_liking(scene.ann, scene.bob, -dislike);
    scene.engine.happen({scene.bob, -1, 0, scene.cy}, {scene.ann});
    RC_ASSERT((scene.felt(scene.ann, gloating) == 0 && scene.felt(scene.ann, pity) > 0));
    RC_ASSERT(scene.liking(scene.ann, scene.cy) < 0);

    const double slight = any_trifle();
    scene.engine.happen({scene.bob, -slight}, {scene.ann});
    RC_ASSERT(is_near(scene.felt(scene.ann, gloating), slight * dislike));
  });
}

}  // namespace
}  // namespace test
