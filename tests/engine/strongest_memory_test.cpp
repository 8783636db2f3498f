#include <algorithm>

#include "tests/engine/colony.hpp"
#include "tests/engine/script.hpp"

namespace test {
namespace {

using namespace appraisal;
using namespace std::chrono_literals;

template <typename T>
std::optional<T> maybe(T value) {
  return pick(0, 3) == 0 ? std::optional(value) : std::nullopt;
}

TEST(StrongestMemory, IsTheFirstOfAllMemoriesThatFits) {
  int found = 0;
  check([&] {
    const Engine engine = any_engine(game_settings());
    const auto anyone = [&] { return *rc::gen::elementOf(engine.agents()); };
    for (const AgentId agent : engine.agents()) {
      const MemoryFilter filter{.subject = maybe(anyone()),
                                .cause = maybe(anyone()),
                                .kind = maybe(static_cast<std::uint32_t>(pick(0, 2))),
                                .emotion = maybe(toss() ? Emotion::joy : Emotion::distress),
                                .max_age = maybe(Seconds(pick(0, 2)))};
      const std::vector<Memory> all = engine.memories(agent);
      const auto first = std::ranges::find_if(all, [&](const Memory& memory) {
        const Event& event = memory.event;
        return (!filter.subject || filter.subject == event.subject) &&
               (!filter.cause || filter.cause == event.cause) &&
               (!filter.kind || filter.kind == event.kind) &&
               (!filter.emotion || filter.emotion == memory.emotion) &&
               (!filter.max_age || memory.age <= filter.max_age);
      });
      RC_ASSERT((engine.strongest_memory(agent, filter) ==
                 (first == all.end() ? std::nullopt : std::optional(*first))));
      found += first == all.end() ? 0 : 1;
    }
  });
  EXPECT_GT(found, 10);
}

TEST_F(Colony, GossipRunsFromTheStrongestNewsUntilThereIsNone) {
  const Event lunch = befall(ada, meal);
  const Event slight = befall(ada, insult, cy);
  befall(ada, insult, ben);
  befall(ada, death, {}, {ben});
  for (const Event& next : {slight, lunch}) {
    ASSERT_EQ(engine.strongest_memory(ada, {.news_to = ben}).value().event, next);
    EXPECT_TRUE(engine.tell(ben, next));
  }
  EXPECT_FALSE(engine.strongest_memory(ada, {.news_to = ben}));
}

TEST_F(Colony, ABadFilterIsRefused) {
  engine.remove_agent(cy);
  const auto look_for = [&](MemoryFilter filter) {
    return [this, filter] { std::ignore = engine.strongest_memory(ada, filter); };
  };
  expect_refusal<StaleId>("stale", look_for({.news_to = cy}));
  expect_refusal("OCC", look_for({.emotion = Emotion::despair}));
  expect_refusal("max_age is -1", look_for({.max_age = -1s}));
}

}  // namespace
}  // namespace test
