#pragma once

#include <span>

#include "sim/session/history.hpp"
#include "ui/paint/canvas.hpp"

namespace waiter::ui {

/// The steps in view, and where they lie.
struct MarkedSteps {
  std::span<const Marks> marks;
  Rect plot;
  double pitch;  ///< Pixels from one step to the next. The first is at the plot's left edge.
};

/// Actions and outcomes along the top, and along the bottom changes and what was done to the
/// waiter.
void draw_marks(Canvas& canvas, const MarkedSteps& steps, const Palette& palette);

}  // namespace waiter::ui
