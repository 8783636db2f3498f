#pragma once

#include "ui/art/figures.hpp"
#include "ui/paint/board_painter.hpp"
#include "ui/paint/bubble.hpp"

namespace waiter::ui {

/// Draws the waiters, the customers, and the signs of what they do, over a board.
class FigurePainter {
 public:
  /// `arrival` is as for paint_scene().
  FigurePainter(Canvas& canvas, const Grid& grid, const Scene& scene, const Figures& figures,
                double arrival);

  /// In pixels.
  Point position_of(std::size_t waiter) const { return positions_[waiter]; }

  void paint();
  void paint_remarks(const Rect& visible);

 private:
  Point place_waiter(std::size_t waiter, double arrival) const;
  Point beside_table(Cell table, Cell side) const;
  Point heading(std::size_t waiter) const;
  bool is_dashing(std::size_t waiter) const;
  Point exit_direction(std::size_t table) const;
  Point position_of_customer(std::size_t table) const;
  Rect area(const Rect& part, Point centre) const;
  std::vector<Rect> faces() const;
  std::optional<std::size_t> livery(std::size_t waiter) const;
  void paint_table(std::size_t table);
  void paint_speed_lines(std::size_t waiter);
  void paint_waiter(std::size_t waiter);
  void paint_signs(std::size_t waiter);
  void paint_names();

  Canvas& canvas_;
  const Grid& grid_;
  const Scene& scene_;
  const Figures& figures_;
  double size_;
  std::vector<Point> positions_;
  std::vector<std::size_t> on_floor_;  // From the top of the board down.
};

}  // namespace waiter::ui
