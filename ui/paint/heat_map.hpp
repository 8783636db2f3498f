#pragma once

#include "ui/paint/board_painter.hpp"

namespace waiter::ui {

/// Tints the floor by the scene's heat: red above 0 and blue below. The tint is full at 1, or at
/// the greatest magnitude if that is more.
void paint_heat(Canvas& canvas, const Grid& grid, const Scene& scene);

/// Writes the values in their cells, if those are large enough.
void paint_heat_values(Canvas& canvas, const Rect& visible, const Grid& grid, const Scene& scene);

}  // namespace waiter::ui
