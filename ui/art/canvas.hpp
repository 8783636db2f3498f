#pragma once

// What a front end provides, so that the same code paints for all. Lengths are in pixels.

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ui/art/drawing.hpp"

namespace waiter::art {

struct Font {
  double scale = 1;  ///< Of the usual size.
  bool is_bold = false;

  bool operator==(const Font&) const = default;
};

/// Measures text, which must be valid UTF-8 on one line.
class Metrics {
 public:
  virtual ~Metrics() = default;

  virtual double width_of(std::string_view text, Font font) const = 0;
  virtual double line_height(Font font) const = 0;

  Size size_of(std::string_view text, Font font) const {
    return {width_of(text, font), line_height(font)};
  }

  /// With "…" for as much of its middle as does not fit.
  std::string elided(std::string_view text, Font font, double width) const;

  /// Broken at spaces. A longer word has a line to itself.
  std::vector<std::string> wrapped(std::string_view text, Font font, double width) const;
};

class Canvas {
 public:
  /// Hats and arms reach out of the art square, so a sprite is this much larger.
  static constexpr double sprite_overhang = 1.3;

  virtual ~Canvas() = default;

  virtual const Metrics& metrics() const = 0;

  virtual void draw(const Drawing& drawing) = 0;

  /// `start` is the middle of the line's left edge.
  virtual void write(std::string_view text, Point start, Font font, Color color) = 0;

  /// As drawing within a Placement, but from a cache: a full room has many figures that look alike.
  /// The key must tell all that `make` depends on. The centre is rounded to a pixel.
  virtual void draw_sprite(const std::string& key, Point centre, double side,
                           const std::function<Drawing()>& make) = 0;

  /// Fills the area with sharp squares of colour, row by row.
  virtual void draw_tiles(const Rect& area, int columns, std::span<const Color> tiles) = 0;

  /// These two keep the transform, and bring it back.
  virtual void save() = 0;
  virtual void restore() = 0;
  virtual void translate(Point by) = 0;
  virtual void scale(double across, double down) = 0;
  virtual void rotate(double degrees_clockwise) = 0;

  void fill(Geometry geometry, Color color);
  void fill(Geometry geometry, Color color, Stroke edge);
  void stroke(Geometry geometry, Stroke stroke);
  void write_centred(std::string_view text, Point centre, Font font, Color color);
};

/// While it lives, it maps the art square onto one of the given centre and side.
class Placement {
 public:
  Placement(Canvas& canvas, Point centre, double side);
  ~Placement() { canvas_.restore(); }
  Placement(const Placement&) = delete;
  Placement& operator=(const Placement&) = delete;

 private:
  Canvas& canvas_;
};

}  // namespace waiter::art
