// Sixty days in a colony that uses kinds, morale, groups and gossip.

#include <algorithm>
#include <cmath>
#include <deque>
#include <random>
#include <set>

#include "tests/engine/colony.hpp"
#include "tests/support/heap.hpp"

namespace test {
namespace {

using namespace appraisal;
using namespace std::chrono_literals;

/// A game. One who has broken down insults whomever it meets, until it has recovered.
class Settlement {
 public:
  Settlement() {
    engine.define_kind(meal, {"meal", 0.1, 12h, 2});
    engine.define_kind(hunger, {"hunger", -0.1, 24h, 3});
    engine.define_kind(chat, {"chat", 0.05, 12h, 3});
    engine.define_kind(insult, {"insult", -0.15, 24h, 3});
    engine.define_kind(wound, {"wound", -0.6, 48h, 2});
    engine.define_kind(death, {"death", -1, 96h, 3});
    engine.set_morale_levels({breaking_point, recovery_point});
    engine.set_group_liking(settlers_, settlers_, 0.3);
    engine.set_group_liking(settlers_, raiders_, -0.8);
    while (living.size() < 24) {
      living.push_back(arrive(settlers_));
    }
  }

  void live_an_hour() {
    if (++hour_ % 8 == 0) {
      const Kind fare = hour_ / 24 % 10 == 7 ? hunger : meal;
      for (const AgentId settler : living) {
        engine.happen({.subject = settler, .kind = fare});
      }
    }
    if (hour_ % 72 == 0) {
      raid();
    }
    for (int count = 0; count < 3; ++count) {
      meet();
    }
    engine.decay(1h);
    follow_crossings();
  }

  static constexpr double breaking_point = -0.5;
  static constexpr double recovery_point = -0.125;

  Engine engine{settings()};
  std::vector<AgentId> living;
  std::set<AgentId> broken;
  int breakdowns = 0;
  int recoveries = 0;

 private:
  enum Kind : std::uint8_t { meal = 1, hunger, chat, insult, wound, death };

  static Settings settings() {
    Settings settings = game_settings();
    settings.memory_half_life = 2h;
    settings.liking_half_life = std::chrono::days(20);
    settings.max_relations = 12;
    return settings;
  }

  std::size_t any_place() { return lots_() % living.size(); }
  AgentId anyone() { return living[any_place()]; }

  AgentId arrive(GroupId group) {
    const AgentId agent = engine.spawn_agent();
    engine.join_group(agent, group);
    return agent;
  }

  /// The dead are talked of for a while.
  void bury(AgentId agent) {
    engine.retire(buried_.emplace_back(agent));
    broken.erase(agent);
    if (buried_.size() > 6) {
      engine.remove_agent(buried_.front());
      buried_.pop_front();
    }
  }

  void meet() {
    const std::size_t place = any_place();
    const AgentId speaker = living[place];
    const AgentId listener = living[(place + 1 + lots_() % 3) % living.size()];
    const Kind words = broken.contains(speaker) || place % 8 == 0 ? insult : chat;
    engine.happen({.subject = listener, .cause = speaker, .kind = words}, {anyone(), anyone()});
    if (const auto news = engine.strongest_memory(speaker, {.news_to = listener})) {
      engine.tell(listener, news->event, {.teller = speaker, .credibility = 0.75});
    }
  }

  void raid() {
    for (int count = 0; count < 2; ++count) {
      const AgentId raider = arrive(raiders_);
      engine.happen({.subject = anyone(), .cause = raider, .kind = wound}, {anyone(), anyone()});
      if (lots_() % 8 == 0) {
        AgentId& victim = living[any_place()];
        engine.happen({.subject = victim, .cause = raider, .kind = death}, living);
        bury(std::exchange(victim, arrive(settlers_)));
      }
      engine.happen({.subject = raider, .cause = anyone(), .kind = death}, {anyone(), anyone()});
      bury(raider);
    }
  }

  void follow_crossings() {
    std::array<MoraleCrossing, 32> room;
    for (const MoraleCrossing& crossing : engine.read_morale_crossings(room)) {
      if (crossing.band == 0 && broken.insert(crossing.agent).second) {
        ++breakdowns;
      } else if (crossing.band == 2 && broken.erase(crossing.agent) == 1) {
        ++recoveries;
      }
    }
  }

  std::minstd_rand lots_{1};  // NOLINT(bugprone-random-generator-seed): it must repeat.
  GroupId settlers_ = engine.create_group("settlers");
  GroupId raiders_ = engine.create_group("raiders");
  std::deque<AgentId> buried_;
  int hour_ = 0;
};

constexpr int soak_hours = 60 * 24;

/// Returns how many strong likings no memory explains.
int expect_strong_likings_explained(const Engine& engine, AgentId agent) {
  int unremembered = 0;
  for (const AgentId other : engine.relations(agent)) {
    if (const float liking = *engine.liking(agent, other); std::abs(liking) > 0.5) {
      std::vector<LikingReason> named = engine.liking_reasons(agent, other);
      std::erase_if(named, [](auto reason) { return reason.source == LikingSource::other; });
      EXPECT_NEAR(sum_of(named), liking, 1e-5);
      unremembered += engine.strongest_memory(agent, {.cause = other}) ? 0 : 1;
    }
  }
  return unremembered;
}

TEST(ColonySoak, SomeBreakDownAndRecoverAndEveryStrongLikingIsExplained) {
  Settlement game;
  int unremembered = 0;
  std::size_t hours_broken = 0;
  for (int hour = 0; hour < soak_hours; ++hour) {
    game.live_an_hour();
    hours_broken += game.broken.size();
    for (const AgentId settler : hour % 24 == 0 ? game.living : std::vector<AgentId>()) {
      const float morale = game.engine.morale(settler);
      EXPECT_NEAR(sum_of(game.engine.morale_reasons(settler)), morale, 1e-6);
      EXPECT_TRUE(game.broken.contains(settler) ? morale < Settlement::recovery_point
                                                : morale >= Settlement::breaking_point);
      unremembered += expect_strong_likings_explained(game.engine, settler);
    }
  }
  EXPECT_GE(game.breakdowns, 10);
  EXPECT_GE(game.recoveries, game.breakdowns / 2);
  EXPECT_LT(hours_broken, soak_hours * game.living.size() / 3);
  EXPECT_GT(unremembered, 100);
}

TEST(ColonySoak, TheHeapAndTheSaveLevelOff) {
  const double heap_at_start = heap_bytes();
  Settlement game;
  // Each death empties a memory, so single days differ by a tenth.
  const auto peaks_in_twenty_days = [&] {
    double heap = 0;
    double save = 0;
    for (int hour = 1; hour <= soak_hours / 3; ++hour) {
      game.live_an_hour();
      if (hour % 24 == 0) {
        save = std::max(save, static_cast<double>(bytes_of(game.engine).size()));
        heap = std::max(heap, heap_bytes() - heap_at_start);
      }
    }
    return std::pair(heap, save);
  };
  peaks_in_twenty_days();
  const auto [heap, save] = peaks_in_twenty_days();
  const auto [later_heap, later_save] = peaks_in_twenty_days();
  EXPECT_LE(later_heap, 1.06 * heap);
  EXPECT_LE(later_save, 1.06 * save);
}

TEST(ColonySoak, ASaveAtAnyMomentGoesOnExactly) {
  Settlement unbroken;
  Settlement resumed;
  for (int hour = 1; hour <= soak_hours; ++hour) {
    unbroken.live_an_hour();
    resumed.live_an_hour();
    if (hour % 59 == 0) {  // Each hour of the day comes up once.
      std::istringstream save(bytes_of(resumed.engine));
      resumed.engine.load(save);
    }
  }
  EXPECT_EQ(resumed.breakdowns, unbroken.breakdowns);
  EXPECT_TRUE(bytes_of(resumed.engine) == bytes_of(unbroken.engine));
}

}  // namespace
}  // namespace test
