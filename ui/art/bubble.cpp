#include "ui/art/bubble.hpp"

#include <algorithm>

#include <QPainterPath>

#include "ui/art/deeds.hpp"
#include "ui/art/livery.hpp"
#include "ui/art/placement.hpp"
#include "ui/text.hpp"
#include "ui/theme.hpp"

namespace waiter::ui {
namespace {

constexpr double padding = 6;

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

QPainterPath dots() {
  QPainterPath path;
  for (const double x : {-34.0, 0.0, 34.0}) {
    path.addEllipse({x, 8}, 12, 12);
  }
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
    case Tone::confiding: return {0x475A78, dots(), 0x475A78};
    case Tone::musing: break;
  }
  return {0x475A78, cloud(), 0xA9BBD9};
}

QFont font_of(const QFont& font, const Speech& speech) {
  return scaled_font(font, speech.livery ? 1 : 1.15, QFont::Bold);
}

QString lead_of(const Speech& speech, const QFontMetricsF& metrics) {
  return speech.speaker.isEmpty() ? ""
                                  : metrics.elidedText(speech.speaker, Qt::ElideMiddle, 70) + ": ";
}

QString words_of(const Speech& speech, const QFontMetricsF& metrics) {
  return metrics.elidedText(qt(speech.remark.text), Qt::ElideMiddle, 260);
}

}  // namespace

QSizeF bubble_size(const QFont& font, const Speech& speech) {
  const QFontMetricsF metrics(font_of(font, speech));
  const double words =
      metrics.horizontalAdvance(lead_of(speech, metrics) + words_of(speech, metrics));
  return {words + metrics.height() + 3 * padding, metrics.height() + 1.5 * padding};
}

void draw_bubble(QPainter& painter, const QRectF& box, QPointF tip, const Speech& speech) {
  const Look look = look_of(speech.remark.tone);
  const QPointF root = tail_root(box, tip);
  const QLineF across = QLineF(root, tip).normalVector().unitVector();
  const QPointF half_width = QPointF(across.dx(), across.dy()) * 7;
  QPainterPath tail;
  tail.addPolygon(QPolygonF({root - half_width, tip, root + half_width}));
  QPainterPath outline;
  outline.addRoundedRect(box, 10, 10);

  painter.save();
  const QColor edge = speech.livery ? livery_color(*speech.livery) : look.ink;
  painter.setPen(round_pen(edge, 2));
  painter.setBrush(QColor(255, 255, 255, 235));
  painter.drawPath(outline.united(tail));
  painter.setFont(font_of(painter.font(), speech));
  const QFontMetricsF metrics(painter.font());
  const double icon = metrics.height();
  const QRectF line = box.adjusted(icon + 2 * padding, 0, 0, 0);
  const QString lead = lead_of(speech, metrics);
  painter.drawText(line, Qt::AlignVCenter, lead);
  painter.setPen(look.ink);
  painter.drawText(line.translated(metrics.horizontalAdvance(lead), 0), Qt::AlignVCenter,
                   words_of(speech, metrics));
  {
    const Placement placement(painter, {box.left() + padding + icon / 2, box.center().y()}, icon);
    painter.fillPath(look.sign, look.sign_color);
  }
  painter.restore();
}

QPointF tail_root(const QRectF& box, QPointF tip) {
  const double inset = box.height() / 2;
  return {std::clamp(tip.x(), box.left() + inset, box.right() - inset), box.center().y()};
}

}  // namespace waiter::ui
