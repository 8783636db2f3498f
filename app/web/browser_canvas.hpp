#pragma once

#include <map>
#include <string>
#include <utility>

#include <emscripten/val.h>

#include "ui/paint/canvas.hpp"

namespace waiter::ui::web {

/// Paints on an OffscreenCanvas.
class BrowserCanvas final : public Canvas, private Metrics {
 public:
  /// Starts a blank picture. `ratio` is device pixels to one of the page's, and `font_size` is in
  /// the page's.
  void begin(Size size, double ratio, double font_size);

  /// The promise of an ImageBitmap.
  emscripten::val finish() const;

  const Metrics& metrics() const override { return *this; }
  void draw(const art::Drawing& drawing) override;
  void write(std::string_view text, Point start, Font font, Color color) override;
  void draw_sprite(const std::string& key, Point centre, double side,
                   const std::function<art::Drawing()>& make) override;
  void draw_tiles(const Rect& area, int columns, std::span<const Color> tiles) override;
  void save() override { context_.call<void>("save"); }
  void restore() override;
  void translate(Point by) override { context_.call<void>("translate", by.x, by.y); }
  void scale(double across, double down) override { context_.call<void>("scale", across, down); }
  void rotate(double degrees_clockwise) override;

 private:
  /// One is kept for each size, as making or resizing one costs more than painting on it.
  class Surfaces {
   public:
    emscripten::val context_for(double width, double height);

   private:
    std::map<std::pair<double, double>, emscripten::val> contexts_;
  };

  double width_of(std::string_view text, Font font) const override;
  double line_height(Font font) const override { return 1.25 * font_size_ * font.scale; }
  void use(Font font) const;

  Surfaces pictures_;
  Surfaces tiles_;  // A pixel for each.
  mutable emscripten::val context_;
  mutable std::optional<Font> font_;  // That the context has, if it is known.
  double ratio_ = 1;
  double font_size_ = 16;
  std::map<std::string, emscripten::val> sprites_;
  double sprite_pixels_ = 0;
};

}  // namespace waiter::ui::web
