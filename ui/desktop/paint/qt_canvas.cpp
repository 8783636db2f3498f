#include "ui/desktop/paint/qt_canvas.hpp"

#include <algorithm>
#include <cmath>

#include <QImage>
#include <QPainterPath>
#include <QPixmapCache>

namespace waiter::ui {
namespace {

struct PathBuilder {
  QPainterPath& path;

  void operator()(art::MoveTo move) const { path.moveTo(move.x, move.y); }
  void operator()(art::LineTo line) const { path.lineTo(line.x, line.y); }
  void operator()(art::QuadTo quad) const { path.quadTo(to_qt(quad.control), to_qt(quad.to)); }
  void operator()(art::CubicTo cubic) const {
    path.cubicTo(to_qt(cubic.first_control), to_qt(cubic.second_control), to_qt(cubic.to));
  }
  void operator()(art::Arc arc) const {
    const QRectF box(arc.centre.x - arc.x_radius, arc.centre.y - arc.y_radius, 2 * arc.x_radius,
                     2 * arc.y_radius);
    path.arcMoveTo(box, arc.start);
    path.arcTo(box, arc.start, arc.sweep);
  }
  void operator()(art::Close) const { path.closeSubpath(); }
};

struct GeometryPainter {
  QPainter& painter;

  void operator()(art::LineSegment line) const {
    painter.drawLine(to_qt(line.from), to_qt(line.to));
  }
  void operator()(const Rect& rect) const {
    painter.drawRoundedRect(to_qt(rect), rect.radius, rect.radius);
  }
  void operator()(const art::Path& segments) const {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const auto& segment : segments) {
      std::visit(PathBuilder{path}, segment);
    }
    painter.drawPath(path);
  }
};

}  // namespace

QColor to_qt(Color color) {
  QColor result(color.rgb);
  result.setAlphaF(static_cast<float>(color.alpha));
  return result;
}

QPen to_qt(const art::Stroke& stroke) {
  QPen pen(to_qt(stroke.color), stroke.width, Qt::SolidLine,
           stroke.flat_ends ? Qt::FlatCap : Qt::RoundCap, Qt::RoundJoin);
  pen.setDashPattern({stroke.dashes.begin(), stroke.dashes.end()});
  return pen;
}

Color from_qt(const QColor& color) {
  return {color.rgb() & RGB_MASK, color.alphaF()};
}

Palette from_qt(const QPalette& palette) {
  return {from_qt(palette.color(QPalette::Window)), from_qt(palette.color(QPalette::Base)),
          from_qt(palette.color(QPalette::Text)), from_qt(palette.color(QPalette::Highlight))};
}

QFont QtMetrics::font_for(Font font) const {
  if (const auto known = std::ranges::find(fonts_, font, &std::pair<Font, QFont>::first);
      known != fonts_.end()) {
    return known->second;
  }
  QFont scaled = usual_;
  scaled.setPointSizeF(QFontInfo(usual_).pointSizeF() * font.scale);
  scaled.setBold(font.is_bold);
  return fonts_.emplace_back(font, scaled).second;
}

double QtMetrics::width_of(std::string_view text, Font font) const {
  return QFontMetricsF(font_for(font)).horizontalAdvance(QString::fromUtf8(QByteArrayView(text)));
}

double QtMetrics::line_height(Font font) const {
  return QFontMetricsF(font_for(font)).height();
}

QtCanvas::QtCanvas(QPainter& painter) : painter_(painter), metrics_(painter.font()) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
}

void QtCanvas::draw(const art::Drawing& drawing) {
  const QTransform outer = painter_.transform();
  art::Transform current;
  // Most shapes share a transform, and each change makes Qt recompute its state.
  const auto switch_to = [&](const art::Transform& transform) {
    if (transform != current) {
      current = transform;
      const auto [offset, scale] = transform;
      painter_.setTransform(QTransform(outer).translate(offset.x, offset.y).scale(scale, scale));
    }
  };
  for (const art::Shape& shape : drawing.shapes) {
    switch_to(shape.transform);
    painter_.setPen(shape.stroke ? to_qt(*shape.stroke) : Qt::NoPen);
    painter_.setBrush(shape.fill ? QBrush(to_qt(*shape.fill)) : Qt::NoBrush);
    std::visit(GeometryPainter{painter_}, shape.geometry);
  }
  switch_to({});
}

void QtCanvas::write(std::string_view text, Point start, Font font, Color color) {
  painter_.setFont(metrics_.font_for(font));
  painter_.setPen(to_qt(color));
  const QFontMetricsF letters(painter_.font());
  painter_.drawText(QPointF(start.x, start.y + (letters.ascent() - letters.descent()) / 2),
                    QString::fromUtf8(QByteArrayView(text)));
}

void QtCanvas::draw_sprite(const std::string& key, Point centre, double side,
                           const std::function<art::Drawing()>& make) {
  const double ratio = painter_.device()->devicePixelRatio();
  const int half = static_cast<int>(std::ceil(side * sprite_overhang / 2));
  const QString full_key = QString::fromStdString(key) + QString(" %1 %2").arg(side).arg(ratio);
  QPixmap sprite;
  if (!QPixmapCache::find(full_key, &sprite)) {
    sprite = QPixmap(QSize(2 * half, 2 * half) * ratio);
    sprite.setDevicePixelRatio(ratio);
    sprite.fill(Qt::transparent);
    {
      QPainter painter(&sprite);
      QtCanvas on_sprite(painter);
      const Placement placement(on_sprite, from_qt(QPointF(half, half)), side);
      on_sprite.draw(make());
    }
    QPixmapCache::insert(full_key, sprite);
  }
  painter_.drawPixmap(to_qt(centre).toPoint() - QPoint(half, half), sprite);
}

void QtCanvas::draw_tiles(const Rect& area, int columns, std::span<const Color> tiles) {
  QImage image(columns, static_cast<int>(tiles.size()) / columns, QImage::Format_ARGB32);
  for (int index = 0; const Color tile : tiles) {
    image.setPixel(index % columns, index / columns,
                   tile.rgb | static_cast<QRgb>(qRound(255 * tile.alpha)) << 24U);
    ++index;
  }
  painter_.drawImage(to_qt(area), image);
}

}  // namespace waiter::ui
