#include <algorithm>
#include <cmath>

#include "tests/engine/script.hpp"

namespace appraisal {
namespace {

using namespace test;

TEST(EngineProperties, ValuesStayFiniteAndInRange) {
  check([] {
    const Engine engine = any_engine();
    for (const auto& [key, value] : snapshot(engine)) {
      const bool is_unbounded =
          key.ends_with("/age") || key.find("/morale from") != std::string::npos;
      RC_ASSERT((is_unbounded ? std::isfinite(value) : std::abs(value) <= 1));
    }
    for (const AgentId agent : engine.agents()) {
      for (const Emotion emotion : all_emotions()) {
        RC_ASSERT(engine.emotions(agent)[emotion] >= 0);
      }
    }
  });
}

TEST(EngineProperties, DecayInTwoPartsEqualsDecayInOne) {
  check([] {
    Engine whole = any_engine();
    Engine in_parts = whole;
    const Seconds first(pick(0, 3000) / 1000.0);
    const Seconds second(pick(0, 3000) / 1000.0);
    whole.decay(first + second);
    for (const AgentId agent : in_parts.agents()) {
      in_parts.decay(agent, first);
      if (!in_parts.is_retired(agent)) {
        in_parts.set_gain(agent, in_parts.gain(agent));  // Any change stores what has decayed.
      }
    }
    in_parts.decay(second);

    const auto emotions_of = [](const Engine& engine) {
      Snapshot values = snapshot(engine);
      std::erase_if(values, [](const auto& entry) {
        return entry.first.ends_with("likelihood") ||
               entry.first.find("/pad/") != std::string::npos;
      });
      return values;
    };
    RC_ASSERT(difference(emotions_of(whole), emotions_of(in_parts), 3e-5) == std::string());
  });
}

TEST(EngineProperties, UnderThePapersRulesABeliefForAllEqualsOneForEachOwnerInTurn) {
  check([] {
    Engine at_once = any_engine();
    Settings settings = at_once.settings();
    settings.belief_rules = BeliefRules::paper;
    at_once.set_settings(settings);
    Engine in_turn = at_once;
    const Effect effect{*rc::gen::elementOf(at_once.goals()), eighths(-1, 1)};
    const Belief belief{eighths(0, 1), *rc::gen::elementOf(at_once.agents()), {&effect, 1}};
    std::vector<Appraisal> records_at_once;
    std::vector<Appraisal> records_in_turn;
    at_once.appraise(belief, &records_at_once);
    for (const AgentId agent : in_turn.agents()) {
      in_turn.appraise(agent, belief, &records_in_turn);
    }
    RC_ASSERT(snapshot(at_once) == snapshot(in_turn));
    RC_ASSERT(records_at_once == records_in_turn);
  });
}

TEST(EngineProperties, ACopyGoesOnAsTheOriginalDoesAndApartFromIt) {
  check([] {
    Engine original = any_engine();
    Engine copy = original;
    const Snapshot at_copy = snapshot(copy);
    std::vector<std::function<void(Engine&)>> changes;
    for (int count = 0; count < 20; ++count) {
      changes.push_back(any_change(original));
      changes.back()(original);
    }
    RC_ASSERT(snapshot(copy) == at_copy);
    for (const auto& change : changes) {
      change(copy);
    }
    RC_ASSERT(snapshot(copy) == snapshot(original));
  });
}

TEST(EngineProperties, IndexesAgreeWithWhatTheyIndex) {
  check([] {
    const Engine engine = any_engine();
    const auto agents_where = [&](const auto& holds) {
      std::vector<AgentId> agents = engine.agents();
      std::erase_if(agents, std::not_fn(holds));
      return agents;
    };
    for (const AgentId to : engine.agents()) {
      const std::string name = engine.name(to);
      const std::vector<AgentId> agents = engine.agents();
      const auto first_so_called =
          *std::ranges::find(agents, name, [&](AgentId agent) { return engine.name(agent); });
      RC_ASSERT(engine.find_agent(name) ==
                (name.empty() ? std::nullopt : std::optional(first_so_called)));
      RC_ASSERT(engine.onlookers(to) ==
                agents_where([&](AgentId from) { return engine.liking(from, to).has_value(); }));
    }
    for (const GroupId group : engine.groups()) {
      RC_ASSERT(engine.members(group) == agents_where([&](AgentId agent) {
                  return std::ranges::count(engine.groups(agent), group) == 1;
                }));
    }
    for (const GoalId goal : engine.goals()) {
      RC_ASSERT(engine.owners(goal) ==
                agents_where([&](AgentId agent) { return engine.owns(agent, goal); }));
    }
  });
}

}  // namespace
}  // namespace appraisal
