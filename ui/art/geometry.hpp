#pragma once

// In pixels, or in units of the art square. y points down.

#include <cmath>
#include <numbers>

namespace waiter::art {

struct Point {
  double x = 0, y = 0;

  double length() const { return std::hypot(x, y); }

  /// Of it as a direction: clockwise from three o'clock.
  double degrees() const { return std::atan2(y, x) * 180 / std::numbers::pi; }

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
  bool operator==(const Point&) const = default;

  /// The same direction. A point at the origin stays there.
  Point with_length(double wanted) const {
    return length() > 0 ? *this * (wanted / length()) : *this;
  }

  /// Turned anticlockwise by a right angle.
  Point normal() const { return {y, -x}; }
};

/// `share` runs from 0, at `from`, to 1, at `to`.
inline Point between(Point from, Point to, double share) {
  return from + (to - from) * share;
}

struct Size {
  double width = 0, height = 0;

  Size plus(double across, double down) const { return {width + across, height + down}; }
};

struct Rect {
  double left = 0, top = 0, width = 0, height = 0;
  double radius = 0;  ///< Of the corners.

  static Rect at(Point corner, Size size) { return {corner.x, corner.y, size.width, size.height}; }
  static Rect around(Point centre, Size size) {
    return at(centre - Point{size.width, size.height} * 0.5, size);
  }

  double right() const { return left + width; }
  double bottom() const { return top + height; }
  Point centre() const { return {left + width / 2, top + height / 2}; }

  /// On each side.
  Rect grown(double across, double down) const {
    return {left - across, top - down, width + 2 * across, height + 2 * down, radius};
  }
  Rect grown(double by) const { return grown(by, by); }
  Rect rounded(double by) const { return {left, top, width, height, by}; }

  bool contains(Point point) const {
    return point.x >= left && point.x <= right() && point.y >= top && point.y <= bottom();
  }
  bool encloses(const Rect& other) const {
    return contains({other.left, other.top}) && contains({other.right(), other.bottom()});
  }

  /// Touching is not enough.
  bool intersects(const Rect& other) const {
    return left < other.right() && other.left < right() && top < other.bottom() &&
           other.top < bottom();
  }

  bool operator==(const Rect&) const = default;
};

}  // namespace waiter::art
