#pragma once

// What a student can be asked to rate.

#include <span>
#include <string>
#include <string_view>

#include "sim/restaurant/mind/fields.hpp"
#include "sim/study/lesson.hpp"

namespace waiter {

struct Scale {
  const Field* field;
  std::string low_word;
  std::string high_word;

  /// As in expressions: "hope", "arousal" or "occ_anger".
  const std::string& name() const { return field->name; }
  std::string label() const { return low_word + " to " + high_word; }
};

/// The four pairs, PAD, and each emotion of the engine.
std::span<const Scale> scale_table();

/// The name must be in the table.
const Scale& scale_named(std::string_view name);

/// What the waiter feels at a rating's moment, on each of its scales.
std::vector<double> model_ratings(const Task& task);

}  // namespace waiter
