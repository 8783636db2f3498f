#pragma once

#include <map>

#include <gmock/gmock.h>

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

  /// These emotions, and no other.
  void expect_feels(appraisal::AgentId agent, std::map<appraisal::Emotion, double> expected) const {
    for (const appraisal::Emotion emotion : appraisal::occ_emotions()) {
      EXPECT_NEAR(felt(agent, emotion), expected[emotion], 1e-6)
          << engine.name(agent) << ' ' << name(emotion);
    }
  }

  appraisal::Engine engine;
  appraisal::AgentId ada{};
  appraisal::AgentId ben{};
  appraisal::AgentId cy{};
  std::vector<appraisal::Appraisal> records;
};

}  // namespace test
