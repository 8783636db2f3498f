#include <atomic>
#include <cstdlib>
#include <new>

#include "tests/engine/script.hpp"
#include "tests/engine/village.hpp"
#include "tests/fuzz/try_loading.hpp"

namespace {

std::atomic<std::size_t> allocations = 0;
std::atomic<std::size_t> failing_allocation = 0;  ///< Its number, from 1.

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
  return ++allocations == failing_allocation ? nullptr : std::malloc(size);
}

void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) {
    return memory;
  }
  throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
  std::free(memory);
}

namespace test {
namespace {

TEST_F(Village, ABeliefAboutKnownRelationsAllocatesNothing) {
  start({.attribution = true});
  const appraisal::Effect effect{
      give({.utility = 1, .kind = appraisal::GoalKind::maintenance}, {ben, ada}), 1};
  const appraisal::Belief belief{0.5, cy, {&effect, 1}};
  const std::size_t at_start = allocations;
  engine.set_liking(ada, ben, 1);
  engine.set_liking(ada, cy, 1);
  engine.set_liking(ben, cy, 1);
  const std::size_t before = allocations;
  ASSERT_GT(before, at_start);

  engine.appraise(belief);
  engine.decay(std::chrono::seconds(1));
  engine.appraise(ben, belief);
  EXPECT_GT(engine.pad(ada).pleasure, 0);
  EXPECT_EQ(allocations, before);
}

TEST_F(Village, AnEventAmongKnownRelationsAllocatesNothingOnceMemoriesAreFull) {
  start(appraisal::game_settings());
  const appraisal::AgentId dot = engine.create_agent("dot");
  const auto live = [&] {
    for (int count = 0; count < 64; ++count) {
      const auto gift = engine.happen({ada, 0.5, 0.25, cy, 1}, {ben, ben, ada});
      engine.tell(dot, gift, {.teller = ben});
      engine.feel(ben, appraisal::Emotion::anger, 0.5, cy);
    }
  };
  live();
  const std::size_t before = allocations;
  live();
  EXPECT_EQ(allocations, before);
  EXPECT_EQ(engine.memories(dot).size(), 16U);
}

TEST_F(Village, AFrameAllocatesNothing) {
  const std::array agents{ada, ben, cy};
  engine.watch(agents, 0.01);
  engine.feel(ada, appraisal::Emotion::joy, 1);
  std::array<appraisal::PadChange, 4> changes;
  std::array<appraisal::Strongest, 3> strongest;
  std::array<appraisal::Pad, 3> pads;
  const std::size_t before = allocations;
  engine.decay(std::chrono::seconds(1));
  engine.read_pad(agents, pads);
  engine.read_strongest(agents, strongest);
  EXPECT_EQ(engine.read_changes(changes).size(), 3U);
  EXPECT_EQ(allocations, before);
}

TEST_F(Village, ReadingMoraleOrTheStrongestMemoryAllocatesNothing) {
  start(appraisal::game_settings());
  engine.define_kind(1, {.desirability = -1, .lasts = std::chrono::hours(1)});
  engine.set_morale_levels({-0.5});
  engine.happen({.subject = ada, .kind = 1});
  std::array<float, 2> morales{};
  std::array<appraisal::MoraleCrossing, 2> crossings;
  const std::size_t before = allocations;
  engine.read_morale(std::array{ada, ben}, morales);
  EXPECT_EQ(engine.read_morale_crossings(crossings).size(), 1U);
  EXPECT_TRUE(engine.strongest_memory(ada));
  EXPECT_EQ(allocations, before);
}

TEST_F(Village, AGameWithNoKindOrGroupSpendsNothingOnMoraleOrReasons) {
  start({.relations = appraisal::Relations::diminishing});
  engine.set_liking(ada, ben, 0.5);
  const auto allocations_of_an_insult = [&] {
    const std::size_t before = allocations;
    engine.happen({.subject = ada, .desirability = -0.25, .cause = ben, .kind = 1});
    return allocations - before;
  };
  const auto saved_bytes_of_an_agent = [&] {
    const std::size_t before = bytes_of(engine).size();
    engine.spawn_agent();
    return bytes_of(engine).size() - before;
  };
  EXPECT_EQ(allocations_of_an_insult(), 0U);
  const std::size_t without_kinds = saved_bytes_of_an_agent();
  engine.define_kind(1, {.lasts = std::chrono::hours(1)});
  EXPECT_GT(allocations_of_an_insult(), 0U);
  EXPECT_GT(saved_bytes_of_an_agent(), without_kinds);
}

TEST(Allocation, RunningOutOfMemoryAnywhereLeavesASoundEngine) {
  check([] {
    appraisal::Engine start = any_engine();
    for (int count = 0; count < 5; ++count) {
      const auto change = any_change(start);
      for (std::size_t number = 1; number < 20; ++number) {
        appraisal::Engine engine = start;
        try {
          failing_allocation = allocations + number;
          change(engine);
          failing_allocation = 0;
          break;
        } catch (const std::bad_alloc&) {
          const auto [version, content] = envelope_of(bytes_of(engine));
          RC_ASSERT(try_loading(content, version));
        }
      }
      change(start);
    }
  });
}

}  // namespace
}  // namespace test
