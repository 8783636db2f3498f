#pragma once

// Draws the shapes of ui/art with Qt.

#include <utility>
#include <vector>

#include <QPainter>
#include <QPalette>

#include "ui/paint/canvas.hpp"

namespace waiter::ui {

QColor to_qt(Color color);
QPen to_qt(const art::Stroke& stroke);
inline QPointF to_qt(Point point) {
  return {point.x, point.y};
}
inline QRectF to_qt(const Rect& rect) {
  return {rect.left, rect.top, rect.width, rect.height};
}

Color from_qt(const QColor& color);
Palette from_qt(const QPalette& palette);
inline Point from_qt(QPointF point) {
  return {point.x(), point.y()};
}
inline Size from_qt(QSizeF size) {
  return {size.width(), size.height()};
}
inline Rect from_qt(const QRectF& rect) {
  return {rect.left(), rect.top(), rect.width(), rect.height()};
}

class QtMetrics final : public Metrics {
 public:
  explicit QtMetrics(const QFont& usual) : usual_(usual) {}

  double width_of(std::string_view text, Font font) const override;
  double line_height(Font font) const override;

  QFont font_for(Font font) const;

 private:
  QFont usual_;
  mutable std::vector<std::pair<Font, QFont>> fonts_;
};

/// The painter's font is the usual one. Its pen, brush and font are put back at the end.
class QtCanvas final : public Canvas {
 public:
  explicit QtCanvas(QPainter& painter);
  ~QtCanvas() override { painter_.restore(); }
  QtCanvas(const QtCanvas&) = delete;
  QtCanvas& operator=(const QtCanvas&) = delete;

  const Metrics& metrics() const override { return metrics_; }
  void draw(const art::Drawing& drawing) override;
  void write(std::string_view text, Point start, Font font, Color color) override;
  void draw_sprite(const std::string& key, Point centre, double side,
                   const std::function<art::Drawing()>& make) override;
  void draw_tiles(const Rect& area, int columns, std::span<const Color> tiles) override;
  void save() override { painter_.save(); }
  void restore() override { painter_.restore(); }
  void translate(Point by) override { painter_.translate(by.x, by.y); }
  void scale(double across, double down) override { painter_.scale(across, down); }
  void rotate(double degrees_clockwise) override { painter_.rotate(degrees_clockwise); }

 private:
  QPainter& painter_;
  QtMetrics metrics_;
};

}  // namespace waiter::ui
