#include "ui/art/deeds.hpp"

#include <QPainterPath>

#include "ui/art/placement.hpp"
#include "ui/theme.hpp"

namespace waiter::ui {
namespace {

constexpr QRgb effort = 0xD8480C;

void draw_badge(QPainter& painter, QPointF centre, double radius, const QColor& rim) {
  painter.setPen(round_pen(rim, 3));
  painter.setBrush(Qt::white);
  painter.drawEllipse(centre, radius, radius);
}

}  // namespace

void draw_speed_lines(QPainter& painter) {
  for (const QPen& pen : {round_pen(Qt::white, 9), round_pen(effort, 5)}) {
    painter.setPen(pen);
    painter.drawLines(QList<QLineF>{{-92, -20, -50, -20}, {-112, 2, -46, 2}, {-84, 24, -42, 24}});
  }
}

void draw_hourglass(QPainter& painter) {
  const Placement corner(painter, {36, -38}, 48);
  draw_badge(painter, {}, 46, ink);
  painter.setPen(round_pen(ink, 6));
  painter.setBrush(Qt::NoBrush);
  painter.drawPolygon(QPolygonF({{-20, -28}, {20, -28}, {-20, 28}, {20, 28}}));
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(0xE0A32E));
  painter.drawPolygon(QPolygonF({{0, 6}, {14, 25}, {-14, 25}}));
  painter.drawPolygon(QPolygonF({{0, -5}, {9, -17}, {-9, -17}}));
}

void draw_spill(QPainter& painter) {
  QPainterPath puddle({14, 44});
  puddle.cubicTo({8, 26}, {36, 32}, {48, 28});
  puddle.cubicTo({74, 22}, {92, 36}, {78, 44});
  puddle.cubicTo({84, 58}, {52, 50}, {42, 55});
  puddle.cubicTo({24, 60}, {4, 54}, {14, 44});
  painter.setPen(round_pen(0x8E1F12, 2));
  painter.setBrush(QColor(0xE2452B));
  painter.drawPath(puddle);
  for (const QPointF drop : {QPointF(42, 12), QPointF(60, 0), QPointF(80, 12), QPointF(92, 52)}) {
    painter.drawEllipse(drop, 3.5, 3.5);
  }
  // The cloche, on its side.
  painter.setPen(round_pen(ink, 2));
  painter.setBrush(QColor(0xF6C453));
  painter.drawEllipse(QPointF(69, 39), 3, 3);
  painter.drawChord(QRectF(42, 14, 30, 30), -140 * 16, 180 * 16);
}

void draw_stars(QPainter& painter) {
  painter.setPen(round_pen(ink, 6));
  painter.setBrush(QColor(0xFFD23F));
  for (const QPointF centre : {QPointF(-42, -38), QPointF(38, -46), QPointF(48, -14)}) {
    const Placement star(painter, centre, 26);
    painter.drawPolygon(QPolygonF(
        {{0, -50}, {14, -14}, {50, 0}, {14, 14}, {0, 50}, {-14, 14}, {-50, 0}, {-14, -14}}));
  }
}

void draw_pushing(QPainter& painter, double done) {
  draw_badge(painter, {}, 27, Qt::white);
  painter.setPen(QPen(QColor(effort), 8, Qt::SolidLine, Qt::FlatCap));
  painter.drawArc(QRectF(-27, -27, 54, 54), 180 * 16, -qRound(done * 360 * 16));
  painter.setPen(round_pen(effort, 6));
  for (const double x : {-13.0, 2.0}) {
    painter.drawPolyline(QPolygonF({{x, -12}, {x + 12, 0}, {x, 12}}));
  }
}

void draw_request(QPainter& painter) {
  painter.setPen(round_pen(request_color, 8));
  painter.setBrush(Qt::NoBrush);
  painter.drawRoundedRect(QRectF(-45, -45, 90, 90), 12, 12);
  painter.setPen(round_pen(Qt::white, 3));
  painter.setBrush(QColor(request_color));
  painter.drawEllipse(QPointF(), 27, 27);
  QPainterPath hook({-10, -8});
  hook.cubicTo({-8, -22}, {12, -20}, {10, -7});
  hook.cubicTo({9, -1}, {0, -2}, {0, 6});
  painter.strokePath(hook, round_pen(Qt::white, 6));
  painter.setPen(round_pen(Qt::white, 7));
  painter.drawPoint(QPointF(0, 16));
}

}  // namespace waiter::ui
