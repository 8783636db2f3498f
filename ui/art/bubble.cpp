#include "ui/art/bubble.hpp"

#include <algorithm>

#include <QPainterPath>

#include "ui/art/placement.hpp"
#include "ui/text.hpp"
#include "ui/theme.hpp"

namespace waiter::ui {
namespace {

constexpr double tail = 9;
constexpr double padding = 8;

QPainterPath heart() {
  QPainterPath path({0, 44});
  path.cubicTo({-85, -12}, {-28, -72}, {0, -24});
  path.cubicTo({28, -72}, {85, -12}, {0, 44});
  return path;
}

QPainterPath bolt() {
  QPainterPath path;
  path.addPolygon(QPolygonF({{20, -52}, {-36, 10}, {-6, 10}, {-20, 52}, {36, -12}, {6, -12}}));
  return path;
}

}  // namespace

void draw_bubble(QPainter& painter, const QRectF& speaker, const QRectF& bounds,
                 const QString& text, bool angry) {
  const QFont font = scaled_font(painter.font(), 1.15, QFont::Bold);
  const QSizeF words = QFontMetricsF(font).size(Qt::TextSingleLine, text);
  const double icon = words.height();
  QRectF box(0, 0, words.width() + icon + 3 * padding, words.height() + 1.5 * padding);
  const bool above = speaker.top() - tail - box.height() > bounds.top();
  box.moveTop(above ? speaker.top() - tail - box.height() : speaker.bottom() + tail);
  box.moveLeft(std::max(bounds.left() + 2, std::min(speaker.center().x() - box.width() / 2,
                                                    bounds.right() - 2 - box.width())));

  const double x = std::clamp(speaker.center().x(), box.left() + 18, box.right() - 18);
  const double edge = above ? box.bottom() - 1 : box.top() + 1;
  QPainterPath pointer;
  pointer.addPolygon(
      QPolygonF({{x - 7, edge}, {x, above ? speaker.top() : speaker.bottom()}, {x + 7, edge}}));
  QPainterPath outline;
  outline.addRoundedRect(box, 10, 10);

  const QColor color = angry ? 0xC4271D : 0x1F7D3B;
  painter.save();
  painter.setPen(round_pen(color, 2));
  painter.setBrush(QColor(255, 255, 255, 235));
  painter.drawPath(outline.united(pointer));
  painter.setFont(font);
  painter.drawText(box.adjusted(icon + 2 * padding, 0, 0, 0), Qt::AlignVCenter, text);
  {
    const Placement placement(painter, {box.left() + padding + icon / 2, box.center().y()}, icon);
    painter.fillPath(angry ? bolt() : heart(), QColor(angry ? 0xE8833A : 0xE8467C));
  }
  painter.restore();
}

}  // namespace waiter::ui
