#pragma once

#include <algorithm>
#include <cmath>

#include "ui/paint/canvas.hpp"
#include "ui/paint/figures_of.hpp"

namespace waiter::ui {

/// Where a board's cells lie on a canvas.
struct Grid {
  Point origin;
  double cell = 1;  ///< The side of a cell, in pixels.

  Rect rect(Cell at) const {
    return {origin.x + at.column * cell, origin.y + at.row * cell, cell, cell};
  }
  Point centre(Cell at) const { return rect(at).centre(); }
  Rect bounds(const Board& board) const {
    return Rect::at(origin, {board.floor.columns() * cell, board.floor.rows() * cell});
  }
  Cell cell_at(Point point) const {
    return {static_cast<int>(std::floor((point.y - origin.y) / cell)),
            static_cast<int>(std::floor((point.x - origin.x) / cell))};
  }
};

/// In pixels. Figures are taller than their cells, and never so small that a face cannot be read.
/// In a restaurant they are a little smaller, as they stand side by side.
inline double figure_size(const Board& board, double cell) {
  return rules_for(board).uses_names ? std::max(30.0, 1.12 * cell) : std::max(44.0, 1.25 * cell);
}

/// `arrival` runs from 0, with the waiters on their previous cells, to 1.
void paint_scene(Canvas& canvas, const Rect& visible, const Grid& grid, const Scene& scene,
                 const Figures& figures, double arrival, const Palette& palette);

}  // namespace waiter::ui
