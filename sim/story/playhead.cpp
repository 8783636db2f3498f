#include "sim/story/playhead.hpp"

#include <algorithm>
#include <utility>

namespace waiter {
namespace {

std::size_t place_of(const Story& story) {
  return story.latest_step().number;
}

}  // namespace

void Playhead::go_to(std::size_t step, const OnProgress& on_progress) {
  step = std::min(step, start_.step_count());
  std::vector<Story> checkpoints;
  Story story = start_;
  for (const std::size_t stride : strides) {
    const std::size_t place = step - step % stride;
    for (const Story& known : checkpoints_) {
      if (place_of(known) > place_of(story) && place_of(known) <= place) {
        story = known;
      }
    }
    while (place_of(story) < place) {
      on_progress(static_cast<double>(place_of(story)) / static_cast<double>(step));
      story.step();
    }
    checkpoints.push_back(story);
  }
  checkpoints_ = std::move(checkpoints);
}

}  // namespace waiter
