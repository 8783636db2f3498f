#include "ui/art/figures.hpp"

#include <QPainterPath>

#include "ui/art/livery.hpp"
#include "ui/art/placement.hpp"
#include "ui/theme.hpp"

namespace waiter::ui {
namespace {

constexpr QRgb silver = 0xD5DCE5;
constexpr QRgb shirt = 0x2E8B84;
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

void draw_arm(QPainter& painter, const QList<QPointF>& joints) {
  painter.setPen(round_pen(ink, 4));
  painter.drawPolyline(joints);
  painter.setPen(round_pen(ink, 2));
  painter.setBrush(QColor(Qt::white));
  painter.drawEllipse(joints.back(), 4.5, 4.5);
}

void draw_tray(QPainter& painter, QPointF centre, bool with_food) {
  if (with_food) {
    draw_cloche(painter, centre - QPointF(0, 1));
  }
  painter.setPen(round_pen(ink, 2));
  painter.setBrush(QColor(silver));
  painter.drawRoundedRect(QRectF(centre - QPointF(16, 2), QSizeF(32, 4)), 2, 2);
}

void draw_arms(QPainter& painter, Pose pose, bool has_dish) {
  if (pose == Pose::shrugging) {
    draw_arm(painter, {{14, 22}, {34, 32}, {48, 10}});
    draw_arm(painter, {{-18, 22}, {-38, 32}, {-52, 10}});
    return;
  }
  if (pose == Pose::pushing) {
    draw_arm(painter, {{14, 24}, {44, 22}});
    draw_arm(painter, {{12, 32}, {44, 33}});
    painter.setPen(round_pen(ink, 4));
    painter.drawPolyline(QPolygonF({{-18, 27}, {-30, 36}, {-38, 28}}));
    draw_tray(painter, {-40, 26}, has_dish);
    return;
  }
  painter.setPen(round_pen(ink, 4));
  painter.drawPolyline(QPolygonF({{14, 27}, {27, 39}, {35, 33}}));
  if (pose == Pose::calling) {
    draw_arm(painter, {{-18, 23}, {-44, 12}, {-48, -22}});
  } else {
    painter.drawLine(QPointF(-18, 25), QPointF(-27, 35));
  }
  draw_tray(painter, {35, 31}, has_dish);
}

}  // namespace

void draw_robot(QPainter& painter, const Robot& robot) {
  draw_shadow(painter, 26);
  painter.setPen(round_pen(ink, 2));
  painter.setBrush(QColor(0x8A97A8));
  painter.drawRoundedRect(QRectF(-18, 36, 32, 11), 5, 5);

  draw_arms(painter, robot.pose, robot.has_dish);
  painter.setBrush(robot.livery ? livery_color(*robot.livery) : QColor(0x364154));
  painter.setPen(round_pen(ink, 2));
  painter.drawRoundedRect(QRectF(-20, 14, 36, 26), 7, 7);
  painter.setPen(Qt::NoPen);
  painter.setBrush(Qt::white);
  painter.drawPolygon(QPolygonF({{-13, 16}, {9, 16}, {-2, 39}}));
  painter.setBrush(QColor(house_red));
  painter.drawPolygon(QPolygonF({{-11, 19}, {7, 28}, {7, 19}, {-11, 28}}));

  const Placement head(painter, {-2, -14}, 74);
  draw_robot_head(painter, robot.face, robot.livery);
}

void draw_leaving_customer(QPainter& painter, Face face) {
  draw_shadow(painter, 24);
  painter.setPen(round_pen(ink, 6));
  painter.drawPolyline(QPolygonF({{-26, 42}, {-14, 40}, {-2, 26}, {14, 34}, {20, 46}}));
  painter.setPen(round_pen(ink, 2));
  painter.setBrush(QColor(shirt));
  painter.drawRoundedRect(QRectF(-16, 2, 32, 30), 11, 11);
  const Placement head(painter, {4, -20}, 60);
  draw_customer_head(painter, face);
}

void draw_table(QPainter& painter, std::optional<Face> customer, bool served) {
  draw_shadow(painter, 42);
  painter.setPen(round_pen(ink, 2));
  if (customer) {
    painter.setBrush(QColor(shirt));
    painter.drawRoundedRect(QRectF(-24, 4, 48, 30), 13, 13);
    const Placement head(painter, {0, -18}, 60);
    draw_customer_head(painter, *customer);
  } else {
    painter.setBrush(QColor(0x8A5A35));
    for (const QRectF& wood : {QRectF(-20, -18, 6, 44), QRectF(14, -18, 6, 44),
                               QRectF(-23, -22, 46, 10), QRectF(-20, -3, 40, 6)}) {
      painter.drawRoundedRect(wood, 3, 3);
    }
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
