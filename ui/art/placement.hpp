#pragma once

#include <QPainter>

namespace waiter::ui {

/// The colour of outlines and features, on any palette.
inline constexpr QRgb ink = 0x28313F;

/// All art is drawn in a square from -50 to 50. While it lives, a Placement maps that square onto
/// one of the given centre and side.
class Placement {
 public:
  Placement(QPainter& painter, QPointF centre, double side) : painter_(painter) {
    painter.save();
    painter.translate(centre);
    painter.scale(side / 100, side / 100);
  }
  ~Placement() { painter_.restore(); }
  Placement(const Placement&) = delete;
  Placement& operator=(const Placement&) = delete;

 private:
  QPainter& painter_;
};

}  // namespace waiter::ui
