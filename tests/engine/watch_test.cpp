#include <cmath>
#include <sstream>

#include "tests/engine/instruction_sets.hpp"
#include "tests/engine/script.hpp"
#include "tests/engine/village.hpp"

namespace test {
namespace {

using namespace appraisal;
using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::IsEmpty;

float distance(const Pad& a, const Pad& b) {
  return std::max({std::abs(a.pleasure - b.pleasure), std::abs(a.arousal - b.arousal),
                   std::abs(a.dominance - b.dominance)});
}

std::vector<AgentId> changed(Engine& engine, std::size_t room_for = 10) {
  std::vector<PadChange> room(room_for);
  std::vector<AgentId> agents;
  for (const PadChange& change : engine.read_changes(room)) {
    agents.push_back(change.agent);
  }
  return agents;
}

/// A game that keeps a copy of the PADs that it watches.
class Watcher {
 public:
  explicit Watcher(Engine& engine) : engine_(engine), room_(static_cast<std::size_t>(pick(1, 6))) {
    for (const AgentId agent : engine.agents()) {
      const Copy& copy = copies_[agent] = {std::pow(0.1F, static_cast<float>(eighths(0, 4))),
                                           toss() ? Gain::apply : Gain::ignore};
      engine.watch({&agent, 1}, std::max(copy.tolerance, 1e-4F), copy.gain);
    }
  }

  void read_and_check() {
    for (std::size_t count = room_.size(); count == room_.size();) {
      count = engine_.read_changes(room_).size();
      for (const PadChange& change : std::span(room_).first(count)) {
        Copy& copy = copies_.at(change.agent);
        RC_ASSERT(distance(change.pad, copy.pad) > copy.tolerance * 0.999F);
        copy.pad = change.pad;
      }
    }
    for (const auto& [agent, copy] : copies_) {
      if (engine_.contains(agent)) {
        const float allowed = std::max(copy.tolerance, 1e-4F);
        RC_ASSERT(distance(copy.pad, engine_.pad(agent, copy.gain)) <= allowed);
      }
    }
  }

 private:
  struct Copy {
    float tolerance = 0;
    Gain gain{};
    Pad pad{9, 9, 9};
  };

  Engine& engine_;
  std::vector<PadChange> room_;
  std::map<AgentId, Copy> copies_;
};

TEST(Watching, TheCallersCopyIsNeverFurtherFromPadThanTheTolerance) {
  for_each_instruction_set([] {
    check([] {
      Engine engine = any_engine();
      Watcher watcher(engine);
      for (int scene = 0; scene < 5; ++scene) {
        const Seconds frame(std::pow(0.1, eighths(0, 3)));
        for (int count = 0; count < 60; ++count) {
          watcher.read_and_check();
          engine.decay(frame);
        }
        any_change(engine)(engine);
      }
    });
  });
}

// The paper's PAD jumps when an emotion is dropped, however little else is moving by then.
TEST_F(Village, AWatcherSeesTheJumpWhenTheLastOfAnEmotionGoes) {
  start(paper_settings());
  engine.set_baseline(ada, Emotion::hope, 0.01);
  engine.feel(ada, Emotion::fear, 0.5);
  engine.watch(std::array{ada}, 0.05);
  for_each_instruction_set([&] {
    Engine fading = engine;
    Pad copy;
    for (std::array<PadChange, 2> room; fading.emotions(ada)[Emotion::fear] > 0;) {
      fading.decay(10ms);
      copy = fading.read_changes(room).empty() ? copy : room[0].pad;
    }
    EXPECT_LE(distance(copy, fading.pad(ada)), 1e-5F);
  });
}

TEST_F(Village, AWatcherHearsOfEachOnceAndThenOnlyOfThoseWhoMove) {
  engine.watch(std::array{ada, ben}, 0.1);
  EXPECT_THAT(changed(engine), ElementsAre(ada, ben));
  engine.feel(ada, Emotion::joy, 0.1);
  engine.feel(ben, Emotion::joy, 0.5);
  engine.feel(cy, Emotion::joy, 0.5);
  EXPECT_THAT(changed(engine), ElementsAre(ben));
  EXPECT_THAT(changed(engine), IsEmpty());
  engine.decay(std::chrono::years(200));  // The clock is wound back.
  EXPECT_THAT(changed(engine), ElementsAre(ben));

  engine.unwatch(std::array{ben});
  engine.remove_agent(ada);
  engine.feel(ben, Emotion::joy, 1);
  engine.feel(engine.spawn_agent(), Emotion::joy, 1);
  EXPECT_THAT(changed(engine), IsEmpty());
}

TEST_F(Village, AWatcherFollowsASlowDecayForCenturies) {
  for (const Seconds half_life : {Seconds(std::chrono::days(9)), Seconds(std::chrono::years(90))}) {
    for_each_instruction_set([&] {
      start({.half_lives = {{Emotion::distress, half_life}}});
      engine.feel(ada, Emotion::distress, 1);
      engine.watch(std::array{ada}, 0.05);
      Pad copy;
      for (int count = 0; count < 100; ++count) {
        std::array<PadChange, 2> room;
        copy = engine.read_changes(room).empty() ? copy : room[0].pad;
        ASSERT_LE(distance(copy, engine.pad(ada)), 0.05F);
        engine.decay(half_life / 20);
      }
    });
  }
}

TEST(Watching, AReaderWithLittleRoomStarvesNoOne) {
  for_each_instruction_set([] {
    Engine engine;
    const std::vector<AgentId> agents = engine.spawn_agents(210);
    engine.watch(agents, 0.001);
    std::vector<AgentId> heard;
    for (int frame = 0; frame < 6; ++frame) {
      for (const AgentId agent : agents) {
        engine.feel(agent, Emotion::joy, 0.1);
      }
      std::ranges::copy(changed(engine, 35), std::back_inserter(heard));
    }
    EXPECT_EQ(heard, agents);
  });
}

TEST_F(Village, ALoadedEngineTellsItsWatcherAllAnew) {
  engine.watch(std::array{ben}, 0.25);
  changed(engine);
  std::stringstream save;
  engine.save(save);
  engine.load(save);
  EXPECT_THAT(changed(engine), ElementsAre(ben));
  engine.feel(ben, Emotion::joy, 0.25);
  EXPECT_THAT(changed(engine), IsEmpty());
  engine.feel(ben, Emotion::joy, 0.25);
  EXPECT_THAT(changed(engine), ElementsAre(ben));
}

}  // namespace
}  // namespace test
