#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/paint/board_painter.hpp"

namespace waiter::ui {

/// A scene in a frame, which can be zoomed and panned, and touched by pointer or keyboard.
class BoardPicture {
 public:
  BoardPicture(Scene scene, Figures figures);

  /// Says whether any waiter has moved.
  bool show(Scene scene, Figures figures);
  void resize(Size size) { frame_ = Rect::at({}, size); }

  const Scene& scene() const { return scene_; }
  const Figures& figures() const { return figures_; }
  Grid grid() const;

  /// `arrival` is as for paint_scene().
  void paint(Canvas& canvas, const Palette& palette, double arrival, bool shows_key_cursor) const;

  /// Begins a stroke, if that is on the board.
  std::optional<Cell> press(Point point);

  /// The cells that the stroke enters. None is skipped, however fast the pointer moves.
  std::vector<Cell> drag_to(Point point);
  void release() { stroke_.reset(); }

  /// Says whether the picture changes.
  bool hover(std::optional<Point> point);

  double zoom() const { return zoom_; }

  /// 1 if the cells are large enough as they are.
  double most_zoom() const;
  void zoom_by(double factor, Point around);
  void pan_by(Point pixels);
  void keep_waiter_in_view();

  Cell key_cursor() const { return key_cursor_; }
  void move_key_cursor(Cell by);

  /// "[2, 3]: block".
  std::string describe_key_cursor() const;

 private:
  double fitted_cell() const;
  Cell cell_meant_by(Point point) const;
  void keep_in_view(Cell cell);

  Scene scene_;
  Figures figures_;
  Rect frame_{0, 0, 440, 400};
  double zoom_ = 1;
  Point pan_;  // From the centred position.
  std::optional<Cell> stroke_;
  std::optional<Cell> hovered_;
  Cell key_cursor_;
};

}  // namespace waiter::ui
