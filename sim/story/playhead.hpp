#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "sim/io/on_progress.hpp"
#include "sim/story/story.hpp"

namespace waiter {

/// A place in a story, which can move either way. The past is replayed from a few checkpoints, so
/// most steps back cost a few steps forward, however long the story is.
class Playhead {
 public:
  explicit Playhead(const Story& start) : checkpoints_(strides.size(), start), start_(start) {}

  const Story& story() const { return checkpoints_.back(); }

  /// To just after that step, or to the end if there are fewer. Stays where it is if it throws.
  void go_to(std::size_t step, const OnProgress& on_progress = ignore_progress);

 private:
  static constexpr std::array<std::size_t, 4> strides{32768, 1024, 32, 1};

  std::vector<Story> checkpoints_;  // The place, rounded down to a multiple of each stride.
  Story start_;
};

}  // namespace waiter
