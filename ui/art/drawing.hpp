#pragma once

// The values that all art is made of. Each has a counterpart in SVG and in a canvas.
// A drawing is laid out in the art square, which runs from -50 to 50, with y pointing down.

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <variant>
#include <vector>

#include "ui/art/geometry.hpp"

namespace waiter::art {

struct Color {
  constexpr Color(std::uint32_t hex, double opacity = 1) : rgb(hex), alpha(opacity) {}

  std::uint32_t rgb;  ///< 0xRRGGBB.
  double alpha;       ///< 0..1.

  Color with_alpha(double opacity) const { return {rgb, opacity}; }

  bool operator==(const Color&) const = default;
};

/// The colour of outlines and features, on any palette.
inline constexpr Color ink = 0x28313F;
inline constexpr Color white = 0xFFFFFF;

/// `share` runs from 0, all `from`, to 1, all `to`. The result is opaque.
Color blend(Color from, Color to, double share);

/// Darker for a factor below 1, and lighter for one above. The result is opaque.
Color shade(Color color, double factor);

struct MoveTo {
  double x, y;
};
struct LineTo {
  double x, y;
};
struct QuadTo {
  Point control, to;
};
struct CubicTo {
  Point first_control, second_control, to;
};
/// Part of an ellipse. It begins a new subpath.
struct Arc {
  Point centre;
  double x_radius, y_radius;
  double start, sweep;  ///< Degrees, anticlockwise from three o'clock.
};
struct Close {};

/// Filled by the nonzero rule.
using Path = std::vector<std::variant<MoveTo, LineTo, QuadTo, CubicTo, Arc, Close>>;

Path ellipse(Point centre, double x_radius, double y_radius);
Path circle(Point centre, double radius);
Path polyline(std::initializer_list<Point> points);
Path polygon(std::initializer_list<Point> points);

struct LineSegment {
  Point from, to;
};

using Geometry = std::variant<Path, LineSegment, Rect>;

/// Its joins are round, and so are its ends unless they are flat.
struct Stroke {
  Color color;
  double width;
  bool flat_ends = false;
  std::vector<double> dashes{};  ///< Dashes and gaps by turns, in line widths. Empty if solid.
};

/// Scales about the origin, and then moves. Strokes are scaled too.
struct Transform {
  Point offset{};
  double scale = 1;

  bool operator==(const Transform&) const = default;
};

struct Shape {
  Geometry geometry;
  std::optional<Color> fill;
  std::optional<Stroke> stroke;  ///< Over the fill.
  Transform transform{};
};

struct Drawing {
  std::vector<Shape> shapes;  ///< From back to front.

  void fill(Geometry geometry, Color color);
  void fill(Geometry geometry, Color color, Stroke edge);
  void stroke(Geometry geometry, Stroke stroke);

  /// Adds another drawing, with its art square mapped onto one of this centre and side.
  void place(Drawing part, Point centre = {}, double side = 100);
};

}  // namespace waiter::art
