#include "ui/art/room.hpp"

#include <QPainterPath>

#include "ui/art/placement.hpp"
#include "ui/theme.hpp"

namespace waiter::ui {

RoomColors room_colors(const QPalette& palette) {
  if (is_dark(palette)) {
    return {0x6B6358, 0x625A50, 0xC08A4E, 0x3B2724, 0x9AD2FF, 0xD8CDBA};
  }
  return {0xFAF2E2, 0xEFE2C8, 0xC08A4E, 0x7A4A3E, 0x1670C0, 0xA8946F};
}

void draw_block(QPainter& painter, const RoomColors& colors) {
  const QRectF crate(-38, -40, 76, 76);
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(0, 0, 0, 45));
  painter.drawRoundedRect(crate.translated(3, 6), 8, 8);
  painter.setPen(round_pen(colors.block.darker(190), 3));
  painter.setBrush(colors.block);
  painter.drawRoundedRect(crate, 7, 7);

  const QRectF boards = crate.adjusted(11, 11, -11, -11);
  painter.setPen(round_pen(colors.block.darker(150), 2.5));
  painter.setBrush(colors.block.lighter(118));
  painter.drawRect(boards);
  for (const double y : {-11.0, 7.0}) {
    painter.drawLine(QPointF(boards.left(), y), QPointF(boards.right(), y));
  }
  painter.setBrush(colors.block);
  painter.drawPolygon(
      QPolygonF({{-27, 16}, {18, -29}, {27, -29}, {27, -20}, {-18, 25}, {-27, 25}}));
}

void draw_wall(QPainter& painter, const RoomColors& colors) {
  painter.fillRect(QRectF(-50.5, -50.5, 101, 101), colors.wall);
  painter.setPen(QPen(colors.wall.lighter(135), 3, Qt::SolidLine, Qt::FlatCap));
  for (const double y : {-25.0, 25.0}) {
    painter.drawLine(QPointF(-50, y), QPointF(50, y));
  }
  painter.drawLine(QPointF(-25, -25), QPointF(-25, 25));
  painter.drawLine(QPointF(25, -50), QPointF(25, -25));
  painter.drawLine(QPointF(25, 25), QPointF(25, 50));
}

void draw_kitchen(QPainter& painter) {
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(0x7FAFA9));
  painter.drawRoundedRect(QRectF(-44, -44, 88, 88), 12, 12);

  QPainterPath hat({-17, 26});
  hat.lineTo(-17, 2);
  hat.cubicTo({-40, -2}, {-32, -28}, {-14, -21});
  hat.cubicTo({-9, -36}, {9, -36}, {14, -21});
  hat.cubicTo({32, -28}, {40, -2}, {17, 2});
  hat.lineTo(17, 26);
  hat.closeSubpath();
  painter.setPen(round_pen(ink, 2.5));
  painter.setBrush(Qt::white);
  painter.drawPath(hat);
  painter.drawLine(QPointF(-17, 16), QPointF(17, 16));
}

}  // namespace waiter::ui
