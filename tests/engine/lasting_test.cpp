// What goes on for days: memories, habits and grudges.

#include "tests/engine/colony.hpp"

namespace test {
namespace {

using namespace appraisal;
using namespace std::chrono_literals;

/// Ada has seen Cy kill her husband, Ben.
class Widow : public Colony {
 protected:
  Widow() {
    engine.set_liking(ada, ben, 0.875);
    befall(ben, death, cy, {ada});
  }

  void chat_for(int hours) {
    for (int count = 0; count < 2 * hours; ++count) {
      engine.decay(30min);
      befall(ada, meal, cy);
    }
  }

  std::optional<Memory> memory_of_it() const {
    return engine.strongest_memory(ada, {.kind = death});
  }
};

TEST_F(Widow, HerMemoryHalvesInTheTimeThatItsKindLastsAndOutranksTriflesForTenOfThose) {
  chat_for(100);
  EXPECT_EQ(engine.memories(ada).at(0).event.kind, death);
  EXPECT_EQ(memory_of_it().value().freshness, 0.5);
  std::istringstream save(bytes_of(engine));
  engine.load(save);
  chat_for(899);
  EXPECT_TRUE(memory_of_it());
  chat_for(2);
  EXPECT_FALSE(memory_of_it());
}

TEST_F(Widow, ARedefinedKindChangesHowLongSheRemembers) {
  engine.define_kind(death, {"death", -1, 5h});
  chat_for(49);
  EXPECT_TRUE(memory_of_it());
  chat_for(2);
  EXPECT_FALSE(memory_of_it());
}

TEST_F(Colony, AHabitHalvesInTheTimeThatItsKindLasts) {
  befall(ada, insult, ben);
  befall(ada, insult, ben);
  engine.decay(10h);
  engine.happen({.subject = ada, .cause = ben, .kind = insult}, {}, &records);
  EXPECT_NEAR(records.at(0).habituation, 0.75, 1e-6);
}

}  // namespace
}  // namespace test
