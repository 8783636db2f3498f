#include "ui/art/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace waiter::art {

Color blend(Color from, Color to, double share) {
  std::uint32_t rgb = 0;
  for (const unsigned shift : {16U, 8U, 0U}) {
    const double a = (from.rgb >> shift) & 0xFFU;
    const double b = (to.rgb >> shift) & 0xFFU;
    rgb |= static_cast<std::uint32_t>(std::clamp(std::round(a + (b - a) * share), 0.0, 255.0))
           << shift;
  }
  return rgb;
}

Color shade(Color color, double factor) {
  return blend(0x000000, color, factor);
}

Path ellipse(Point centre, double x_radius, double y_radius) {
  return {Arc{centre, x_radius, y_radius, 0, -360}, Close{}};
}

Path circle(Point centre, double radius) {
  return ellipse(centre, radius, radius);
}

Path polyline(std::initializer_list<Point> points) {
  Path path;
  for (const auto [x, y] : points) {
    path.push_back(path.empty() ? Path::value_type(MoveTo{x, y}) : LineTo{x, y});
  }
  return path;
}

Path polygon(std::initializer_list<Point> points) {
  Path path = polyline(points);
  path.emplace_back(Close{});
  return path;
}

void Drawing::fill(Geometry geometry, Color color) {
  shapes.push_back({std::move(geometry), color, std::nullopt});
}

void Drawing::fill(Geometry geometry, Color color, Stroke edge) {
  shapes.push_back({std::move(geometry), color, std::move(edge)});
}

void Drawing::stroke(Geometry geometry, Stroke stroke) {
  shapes.push_back({std::move(geometry), std::nullopt, std::move(stroke)});
}

void Drawing::place(Drawing part, Point centre, double side) {
  const double factor = side / 100;
  for (Shape& shape : part.shapes) {
    const auto [offset, scale] = shape.transform;
    shape.transform = {{centre.x + factor * offset.x, centre.y + factor * offset.y},
                       factor * scale};
    shapes.push_back(std::move(shape));
  }
}

}  // namespace waiter::art
