#pragma once

#include <cmath>

#include <QPainter>
#include <QPalette>

#include "sim/explain/headline.hpp"
#include "sim/lab/lab.hpp"
#include "ui/art/faces.hpp"

namespace waiter::ui {

/// Where a board's cells lie in a widget.
struct Grid {
  QPointF origin;
  double cell = 1;  ///< The side of a cell, in pixels.

  QRectF rect(Cell at) const {
    return {origin + QPointF(at.column, at.row) * cell, QSizeF(cell, cell)};
  }
  QPointF centre(Cell at) const { return rect(at).center(); }
  QRectF bounds(const Board& board) const {
    return {origin, QSizeF(board.floor.columns(), board.floor.rows()) * cell};
  }
  Cell cell_at(QPointF point) const {
    const QPointF offset = (point - origin) / cell;
    return {static_cast<int>(std::floor(offset.y())), static_cast<int>(std::floor(offset.x()))};
  }
};

/// How the waiter and the customer look, and what they do.
struct Figures {
  Expression waiter = Expression::neutral;
  Expression customer = Expression::neutral;
  Deed deed{};
  std::optional<Cell> asked_about{};
  std::optional<Outcome> outcome{};
  std::optional<Remark> remark{};
};

/// Figures are this many cells tall.
inline constexpr double figure_scale = 1.25;

/// The figures stay this large, in pixels, on any board, so that their faces can be read.
inline constexpr double least_figure_size = 44;

/// `arrival` runs from 0, with the waiter on its previous cell, to 1.
void paint_scene(QPainter& painter, const QRectF& visible, const Grid& grid, const Scene& scene,
                 const Figures& figures, double arrival, const QPalette& palette);

}  // namespace waiter::ui
