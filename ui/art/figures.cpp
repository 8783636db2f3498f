#include "ui/art/figures.hpp"

#include <QPainterPath>

#include "ui/art/placement.hpp"
#include "ui/theme.hpp"

namespace waiter::ui {
namespace {

constexpr QRgb silver = 0xD5DCE5;
constexpr QRgb house_red = 0xC8372D;

void draw_shadow(QPainter& painter, double width) {
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(0, 0, 0, 50));
  painter.drawEllipse(QPointF(0, 45), width, 6);
}

void draw_cloche(QPainter& painter, QPointF base) {
  painter.setPen(round_pen(ink, 2));
  painter.setBrush(QColor(0xF6C453));
  painter.drawEllipse(base - QPointF(0, 15), 2.5, 2.5);
  painter.drawChord(QRectF(base - QPointF(13, 13), QSizeF(26, 26)), 0, 180 * 16);
}

}  // namespace

void draw_robot(QPainter& painter, Expression expression, bool carrying_food) {
  draw_shadow(painter, 26);
  painter.setPen(round_pen(ink, 2));
  painter.setBrush(QColor(0x8A97A8));
  painter.drawRoundedRect(QRectF(-18, 36, 32, 11), 5, 5);

  painter.setPen(round_pen(ink, 4));
  painter.drawPolyline(QPolygonF({{14, 27}, {27, 39}, {35, 33}}));
  painter.drawLine(QPointF(-18, 25), QPointF(-27, 35));
  painter.setBrush(QColor(0x364154));
  painter.setPen(round_pen(ink, 2));
  painter.drawRoundedRect(QRectF(-20, 14, 36, 26), 7, 7);
  painter.setPen(Qt::NoPen);
  painter.setBrush(Qt::white);
  painter.drawPolygon(QPolygonF({{-13, 16}, {9, 16}, {-2, 39}}));
  painter.setBrush(QColor(house_red));
  painter.drawPolygon(QPolygonF({{-11, 19}, {7, 28}, {7, 19}, {-11, 28}}));

  {
    const Placement head(painter, {-2, -14}, 74);
    draw_robot_head(painter, expression);
  }
  if (carrying_food) {
    draw_cloche(painter, {35, 30});
  }
  painter.setPen(round_pen(ink, 2));
  painter.setBrush(QColor(silver));
  painter.drawRoundedRect(QRectF(19, 29, 32, 4), 2, 2);
}

void draw_table(QPainter& painter, Expression customer, bool served) {
  draw_shadow(painter, 42);
  painter.setPen(round_pen(ink, 2));
  painter.setBrush(QColor(0x2E8B84));
  painter.drawRoundedRect(QRectF(-24, 4, 48, 30), 13, 13);
  {
    const Placement head(painter, {0, -18}, 60);
    draw_customer_head(painter, customer);
  }

  QPainterPath cloth({-44, 25});
  cloth.lineTo(-46, 42);
  cloth.quadTo({0, 54}, {46, 42});
  cloth.lineTo(44, 25);
  painter.setBrush(QColor(house_red));
  painter.drawPath(cloth);
  painter.setBrush(Qt::white);
  painter.drawEllipse(QPointF(0, 26), 44, 10);
  painter.setPen(round_pen(0x8A97A8, 1.5));
  painter.setBrush(QColor(silver));
  painter.drawEllipse(QPointF(0, 27), 17, 5);
  painter.drawLine(QPointF(-26, 23), QPointF(-28, 30));
  painter.drawLine(QPointF(26, 23), QPointF(28, 30));
  if (served) {
    draw_cloche(painter, {0, 28});
  }
}

}  // namespace waiter::ui
