#include "sim/story/story.hpp"

#include <utility>

namespace waiter {

using namespace appraisal;

Story::Story(Engine engine, JsonList steps, bool lists_emotions)
    : world_(std::make_shared<StoryWorld>(std::move(engine))),
      steps_(std::move(steps)),
      lists_emotions_(lists_emotions) {}

const StoryStep& Story::step() {
  latest_ = {.number = latest_.number + 1};
  play_step(steps_[latest_.number - 1], *world_, latest_, lists_emotions_);
  return latest_;
}

Snapshot Story::snapshot(Gain gain) const {
  Snapshot snapshot{.legend = world_, .raised = latest_.raised};
  for (const AgentId agent : world_->engine.agents()) {
    snapshot.agents.push_back(world_->state_of(agent, gain));
  }
  return snapshot;
}

}  // namespace waiter
