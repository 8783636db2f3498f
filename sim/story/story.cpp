#include "sim/story/story.hpp"

#include <utility>

namespace waiter {

using namespace appraisal;

Story::Story(Engine engine, JsonList steps, bool lists_emotions)
    : world_(std::make_shared<StoryWorld>(std::move(engine))),
      steps_(std::move(steps)),
      lists_emotions_(lists_emotions) {}

const StoryStep& Story::step() {
  if (world_.use_count() > 1) {
    world_ = std::make_shared<StoryWorld>(*world_);
  }
  latest_ = {.number = latest_.number + 1};
  play_step(steps_[latest_.number - 1], *world_, latest_, lists_emotions_);
  return latest_;
}

Snapshot Story::snapshot(const Report& report) const {
  Snapshot snapshot{.legend = world_, .raised = latest_.raised};
  for (const AgentId agent : world_->engine.agents()) {
    AgentState& state = snapshot.agents.emplace_back(world_->state_of(agent, report.gain));
    if (report.strongest_memory && state.memories) {
      state.memories->clear();
      if (const auto memory = world_->engine.strongest_memory(agent, *report.strongest_memory)) {
        state.memories->push_back(world_->recollection_of(*memory));
      }
    }
  }
  return snapshot;
}

}  // namespace waiter
