#include <cmath>
#include <deque>
#include <random>

#include "tests/engine/village.hpp"
#include "tests/fuzz/try_loading.hpp"
#include "tests/support/heap.hpp"

namespace test {
namespace {

using namespace appraisal;
using namespace std::chrono_literals;

constexpr Seconds one_frame = 1s / 60.0;
constexpr Seconds ten_days = std::chrono::days(10);

/// Ten minutes at 60 frames a second, each of which changes a float by a fifth of its last digit.
class SlowDecay : public Village {
 protected:
  static constexpr int frames = 36'000;
  const double left = std::exp2(-frames * one_frame / ten_days);

  void live_through_it() {
    for (int count = 0; count < frames; ++count) {
      engine.feel(ada, Emotion::happy_for, 2e-6, ben);
      engine.add_liking(ada, ben, 0);
      count % 2 == 0 ? engine.decay(one_frame) : engine.decay(ada, one_frame);
    }
  }

  /// To within 1% of the way that it should have moved.
  void expect_decayed(double value, double from, double to = 0) const {
    EXPECT_NEAR(value, to + (from - to) * left, std::abs(from - to) * (1 - left) / 100);
  }
};

TEST_F(SlowDecay, DoesNotStallInAnAgentThatFeelsSomethingEveryFrame) {
  const double factor = std::exp2(-1s / ten_days);
  const auto custom = [](double distance, Seconds time) {
    return distance * std::exp2(-time / ten_days);
  };
  for (const Settings& settings :
       {Settings{.decay_factor = factor}, Settings{.custom_decay = custom},
        Settings{.half_lives = {{Emotion::anger, ten_days}, {Emotion::fear, ten_days}}}}) {
    for (const double baseline : {0.0, 0.25}) {
      start(settings);
      engine.feel(ada, Emotion::anger, 0.75, ben);
      engine.feel(ada, Emotion::fear, 1);
      if (baseline > 0) {
        engine.set_baseline(ada, Emotion::fear, baseline);
      }
      live_through_it();
      expect_decayed(felt(ada, Emotion::fear), 1, baseline);
      expect_decayed(engine.emotions_toward(ada, ben)[Emotion::anger], 0.75);
    }
  }
}

TEST_F(SlowDecay, DoesNotStallALikingAMoodOrALinearDecay) {
  start({.decay = Decay::linear,
         .decay_factor = 0.75 * (1 - left) / (frames * one_frame.count()),
         .mood_half_life = ten_days,
         .liking_half_life = ten_days});
  engine.set_liking(ada, ben, -0.75);
  engine.feel(ada, Emotion::anger, 0.75);
  live_through_it();
  expect_decayed(*engine.liking(ada, ben), -0.75);
  expect_decayed(felt(ada, Emotion::anger), 0.75);

  engine.set_temperament(cy, Temperament{.resting_mood = {0.5, 0, 0}});
  engine.feel(cy, Emotion::fear, 1);
  const double mood = engine.mood(cy)->pleasure;
  for (int count = 0; count < frames; ++count) {
    engine.feel(cy, Emotion::joy, 0);
    engine.calm(cy);
    engine.decay(one_frame);
  }
  expect_decayed(engine.mood(cy)->pleasure, mood, 0.5);
}

TEST_F(Village, WindingTheClockBackChangesNothingThatCanBeRead) {
  constexpr Seconds age = std::chrono::years(100);
  start({.relations = Relations::additive,
         .memory = 4,
         .memory_half_life = age,
         .half_lives = {{Emotion::distress, age}},
         .liking_half_life = age});
  engine.define_kind(1, {.desirability = -0.5, .lasts = 2 * age});
  engine.set_morale_levels({-0.25});
  engine.decay(age);
  engine.happen({.subject = ada, .cause = ben, .kind = 1});
  std::array<MoraleCrossing, 2> room;
  EXPECT_EQ(engine.read_morale_crossings(room).size(), 1U);

  engine.decay(age);
  EXPECT_EQ(felt(ada, Emotion::distress), 0.25);
  EXPECT_EQ(engine.liking_reasons(ada, ben).at(0).value, -0.25);
  EXPECT_EQ(engine.memories(ada).at(0).age, age);
  EXPECT_EQ(engine.morale_reasons(ada).at(0).time_left, age);
  EXPECT_EQ(engine.read_morale_crossings(room).size(), 0U);
  engine.decay(age);
  EXPECT_EQ(engine.read_morale_crossings(room).size(), 1U);
}

/// A village of 100, in which each day brings births, deaths, quests and strangers.
class LongGame {
 public:
  LongGame() : engine(settings()) {
    while (living_.size() < 100) {
      bear();
    }
  }

  void live(int days) {
    for (int day = 0; day < days; ++day) {
      for (int count = 0; count < 3; ++count) {
        die();
        bear();
      }
      for (int count = 0; count < 10; ++count) {
        quest();
        meet_stranger();
      }
      for (int count = 0; count < 100; ++count) {
        const Event deed = engine.happen({anyone(), -0.25, 0, anyone(), 1}, {anyone(), anyone()});
        engine.tell(anyone(), deed, {.teller = anyone()});
        engine.decay(std::chrono::days(1) / 100.0);
        engine.read_changes(room_);
      }
    }
  }

  Engine engine;

 private:
  static Settings settings() {
    Settings settings = game_settings();
    settings.memory_half_life = std::chrono::days(3);
    settings.liking_half_life = std::chrono::days(30);
    settings.max_relations = 12;
    return settings;
  }

  AgentId anyone() { return living_[lots_() % living_.size()]; }

  void bear() {
    const AgentId child = engine.spawn_agent("the child numbered " + std::to_string(lots_()));
    engine.set_temperament(child, Temperament{});
    engine.set_user_data(child, lots_());
    engine.watch({&child, 1}, 0.01);
    if (!living_.empty()) {
      engine.pin_relation(child, anyone());
    }
    living_.push_back(child);
  }

  /// The dead are mourned for ten days.
  void die() {
    engine.retire(mourned_.emplace_back(living_.front()));
    living_.pop_front();
    if (mourned_.size() > 30) {
      engine.remove_agent(mourned_.front());
      mourned_.pop_front();
    }
  }

  void quest() {
    const GoalId goal = engine.create_goal(
        {.name = "quest " + std::to_string(lots_()), .utility = 0.5, .likelihood_half_life = 1h});
    engine.add_goal(anyone(), goal);
    engine.appraise({.cause = anyone(), .effect = {goal, 1}});
    engine.destroy_goal(goal);
  }

  void meet_stranger() {
    const AgentId stranger = engine.spawn_agent();
    engine.happen({anyone(), 0.5, 0, stranger}, {anyone(), anyone()});
    engine.remove_agent(stranger);
  }

  std::minstd_rand lots_{1};  // NOLINT(bugprone-random-generator-seed): it must repeat.
  std::deque<AgentId> living_;
  std::deque<AgentId> mourned_;
  std::array<PadChange, 200> room_;
};

TEST(Soak, MemoryAndTheSaveLevelOff) {
  const double heap_at_start = heap_bytes();
  LongGame game;
  game.live(100);
  const double heap = heap_bytes() - heap_at_start;
  const auto save = static_cast<double>(bytes_of(game.engine).size());
  game.live(400);
  EXPECT_LE(heap_bytes() - heap_at_start, 1.1 * heap);
  EXPECT_NEAR(static_cast<double>(bytes_of(game.engine).size()), save, 0.05 * save);
}

}  // namespace
}  // namespace test
