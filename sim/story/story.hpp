#pragma once

#include <cstddef>
#include <memory>

#include "sim/inspect/snapshot.hpp"
#include "sim/io/json_reader.hpp"
#include "sim/story/story_step.hpp"
#include "sim/story/story_world.hpp"

namespace waiter {

/// A list of JSON steps that drives the engine with no programming, and is played a step at a time.
/// A copy is cheap, and shares its world until one of the two takes a step.
class Story {
 public:
  /// Unless it `lists_emotions`, no step fills its `raised`, which in a crowd saves much memory.
  Story(appraisal::Engine engine, JsonList steps, bool lists_emotions = true);

  std::size_t step_count() const { return steps_.size(); }
  bool is_over() const { return latest_.number == step_count(); }

  /// Its number is 0 at the start.
  const StoryStep& latest_step() const { return latest_; }

  /// Throws an InputError that names the step at fault. The story must not be over.
  const StoryStep& step();

  /// All agents, and what the latest step raised. Later steps do not change it.
  Snapshot snapshot(const Report& report = {}) const;

  /// Later steps do not change it while it is held.
  std::shared_ptr<const StoryWorld> world() const { return world_; }

 private:
  std::shared_ptr<StoryWorld> world_;  // Copies and snapshots share it.
  JsonList steps_;
  bool lists_emotions_;
  StoryStep latest_;
};

}  // namespace waiter
