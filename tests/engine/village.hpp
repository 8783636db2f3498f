#pragma once

#include <gtest/gtest.h>

#include "appraisal/engine.hpp"

namespace test {

/// Three agents, and short ways to tell them things.
class Village : public testing::Test {
 protected:
  Village() { start({}); }

  void start(appraisal::Settings settings) {
    engine = appraisal::Engine(std::move(settings));
    ada = engine.create_agent("ada");
    ben = engine.create_agent("ben");
    cy = engine.create_agent("cy");
  }

  appraisal::GoalId give(appraisal::Goal goal, std::initializer_list<appraisal::AgentId> owners) {
    goal.name = "goal " + std::to_string(engine.goals().size());
    const appraisal::GoalId id = engine.create_goal(goal);
    for (const appraisal::AgentId owner : owners) {
      engine.add_goal(owner, id);
    }
    return id;
  }

  void tell_all(appraisal::GoalId goal, double congruence, appraisal::Belief belief = {}) {
    const appraisal::Effect effect{goal, congruence};
    belief.affects = {&effect, 1};
    engine.appraise(belief, &records);
  }

  float felt(appraisal::AgentId agent, appraisal::Emotion emotion) const {
    return engine.emotions(agent)[emotion];
  }

  appraisal::Engine engine;
  appraisal::AgentId ada{};
  appraisal::AgentId ben{};
  appraisal::AgentId cy{};
  std::vector<appraisal::Appraisal> records;
};

}  // namespace test
