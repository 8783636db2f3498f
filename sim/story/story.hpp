#pragma once

#include <cstddef>
#include <memory>

#include "sim/inspect/snapshot.hpp"
#include "sim/io/json_reader.hpp"
#include "sim/story/story_step.hpp"
#include "sim/story/story_world.hpp"

namespace waiter {

/// A list of JSON steps that drives the engine with no programming, and is played a step at a time.
class Story {
 public:
  /// Unless it `lists_emotions`, no step fills its `raised`, which in a crowd saves much memory.
  Story(appraisal::Engine engine, JsonList steps, bool lists_emotions = true);
  Story(Story&&) = default;
  Story& operator=(Story&&) = default;

  bool is_over() const { return latest_.number == steps_.size(); }

  /// Throws an InputError that names the step at fault. The story must not be over.
  const StoryStep& step();

  /// All agents, and what the latest step raised. Later steps do not change it.
  Snapshot snapshot(appraisal::Gain gain = appraisal::Gain::ignore) const;
  const Legend& legend() const { return *world_; }

 private:
  std::shared_ptr<StoryWorld> world_;  // Snapshots share it, as their legend.
  JsonList steps_;
  bool lists_emotions_;
  StoryStep latest_;
};

}  // namespace waiter
