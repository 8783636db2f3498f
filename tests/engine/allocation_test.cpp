#include <atomic>
#include <cstdlib>
#include <new>

#include "tests/engine/village.hpp"

namespace {

std::atomic<std::size_t> allocations = 0;

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
  ++allocations;
  return std::malloc(size);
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

TEST_F(Village, AnEventAmongKnownRelationsAllocatesNothing) {
  start(appraisal::game_settings());
  const appraisal::AgentId dot = engine.create_agent("dot");
  for (const appraisal::AgentId agent : {ada, ben, dot}) {
    engine.set_liking(agent, cy, 0);
  }
  engine = appraisal::Engine(engine);  // A copy has no spare capacity.
  const std::size_t before = allocations;
  for (int count = 0; count < 40; ++count) {
    const auto gift = engine.happen({ada, 0.5, 0.25, cy, 1}, {ben, ben, ada});
    engine.tell(dot, gift, {.teller = ben});
    engine.feel(ben, appraisal::Emotion::anger, 0.5, cy);
  }
  EXPECT_EQ(allocations, before);
  EXPECT_EQ(engine.memories(dot).size(), 16U);
}

}  // namespace
}  // namespace test
