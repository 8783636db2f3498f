#include "ui/art/bubble.hpp"

#include <algorithm>

#include <QPainterPath>

#include "ui/art/deeds.hpp"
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

QPainterPath megaphone() {
  QPainterPath path;
  path.addPolygon(QPolygonF({{-48, -14}, {-24, -14}, {22, -46}, {22, 46}, {-24, 14}, {-48, 14}}));
  path.addRoundedRect(QRectF(32, -20, 14, 40), 7, 7);
  return path;
}

QPainterPath cloud() {
  QPainterPath path;
  path.setFillRule(Qt::WindingFill);
  path.addEllipse({-26, 10}, 24, 24);
  path.addEllipse({0, -6}, 32, 32);
  path.addEllipse({26, 10}, 24, 24);
  return path;
}

struct Look {
  QColor ink;
  QPainterPath sign;
  QColor sign_color;
};

Look look_of(Tone tone) {
  switch (tone) {
    case Tone::angry: return {0xC4271D, bolt(), 0xE8833A};
    case Tone::fond: return {0x1F7D3B, heart(), 0xE8467C};
    case Tone::calling: return {request_color, megaphone(), request_color};
    case Tone::musing: break;
  }
  return {0x475A78, cloud(), 0xA9BBD9};
}

}  // namespace

void draw_bubble(QPainter& painter, const QRectF& speaker, const QRectF& bounds,
                 const Remark& remark, bool rather_above) {
  const QString text = qt(remark.text);
  const Look look = look_of(remark.tone);
  const QFont font = scaled_font(painter.font(), 1.15, QFont::Bold);
  const QSizeF words = QFontMetricsF(font).size(Qt::TextSingleLine, text);
  const double icon = words.height();
  QRectF box(0, 0, words.width() + icon + 3 * padding, words.height() + 1.5 * padding);
  const bool fits_above = speaker.top() - tail - box.height() > bounds.top();
  const bool fits_below = speaker.bottom() + tail + box.height() < bounds.bottom();
  const bool above = fits_above && (rather_above || !fits_below);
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

  painter.save();
  painter.setPen(round_pen(look.ink, 2));
  painter.setBrush(QColor(255, 255, 255, 235));
  painter.drawPath(outline.united(pointer));
  painter.setFont(font);
  painter.drawText(box.adjusted(icon + 2 * padding, 0, 0, 0), Qt::AlignVCenter, text);
  {
    const Placement placement(painter, {box.left() + padding + icon / 2, box.center().y()}, icon);
    painter.fillPath(look.sign, look.sign_color);
  }
  painter.restore();
}

}  // namespace waiter::ui
