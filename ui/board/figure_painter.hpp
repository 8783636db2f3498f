#pragma once

#include "ui/art/figures.hpp"
#include "ui/board/board_painter.hpp"

namespace waiter::ui {

/// Draws the waiter, the customer, and the signs of what they do, over a board.
class FigurePainter {
 public:
  /// `arrival` is as for paint_scene().
  FigurePainter(QPainter& painter, const Grid& grid, const Scene& scene, const Figures& figures,
                double arrival);

  /// In pixels.
  QPointF waiter() const { return waiter_; }

  void paint();
  void paint_remarks(const QRectF& visible);

 private:
  QPointF place_waiter(double arrival) const;
  Pose pose() const;
  QPointF heading() const;
  QPointF exit_direction() const;
  void paint_crates();
  void paint_table();
  void paint_waiter();

  QPainter& painter_;
  const Grid& grid_;
  const Scene& scene_;
  const Figures& figures_;
  double size_;
  QPointF waiter_;
};

}  // namespace waiter::ui
