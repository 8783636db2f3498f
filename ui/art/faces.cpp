#include "ui/art/faces.hpp"

#include <array>

#include <QPainterPath>

#include "ui/art/livery.hpp"
#include "ui/art/placement.hpp"
#include "ui/theme.hpp"

namespace waiter::ui {
namespace {

constexpr std::array sides{-1.0, 1.0};
constexpr QRgb water = 0x2F8FE8;

void stroke(QPainter& painter, const QPainterPath& path, double width = 5) {
  painter.strokePath(path, round_pen(ink, width));
}

QPainterPath curve(QPointF from, QPointF pull, QPointF to) {
  QPainterPath path(from);
  path.quadTo(pull, to);
  return path;
}

QPainterPath line(QPointF from, QPointF to) {
  return curve(from, (from + to) / 2, to);
}

void dot(QPainter& painter, QPointF centre, double width, double height,
         const QColor& color = ink) {
  painter.setPen(Qt::NoPen);
  painter.setBrush(color);
  painter.drawEllipse(centre, width, height);
}

void wide_eye(QPainter& painter, QPointF centre, QPointF glance) {
  painter.setPen(round_pen(ink, 2.5));
  painter.setBrush(Qt::white);
  painter.drawEllipse(centre, 9, 9);
  dot(painter, centre + glance, 4.6, 4.6);
}

void draw_neutral(QPainter& painter) {
  for (const double side : sides) {
    dot(painter, {17 * side, -7}, 5.5, 7.5);
  }
  stroke(painter, line({-12, 17}, {12, 17}));
}

void draw_happy(QPainter& painter) {
  for (const double side : sides) {
    stroke(painter, curve({8 * side, -6}, {17 * side, -24}, {26 * side, -6}), 5.5);
  }
  QPainterPath mouth({-20, 6});
  mouth.cubicTo({-18, 33}, {18, 33}, {20, 6});
  mouth.closeSubpath();
  painter.fillPath(mouth, QColor(ink));
  dot(painter, {0, 20}, 8, 4, 0xF2857D);
}

void draw_downcast(QPainter& painter) {
  for (const double side : sides) {
    QPainterPath eye({9 * side, -9});
    eye.cubicTo({8 * side, 6}, {24 * side, 8}, {26 * side, -3});
    painter.fillPath(eye, QColor(ink));
    stroke(painter, line({7 * side, -11}, {29 * side, -3}), 4.5);
  }
  stroke(painter, curve({-15, 24}, {0, 8}, {15, 24}), 5.5);
}

void draw_gritting(QPainter& painter) {
  for (const double side : sides) {
    dot(painter, {17 * side, -5}, 5.5, 5.5);
    stroke(painter, line({6 * side, -9}, {28 * side, -21}), 6.5);
  }
  painter.setPen(round_pen(ink, 3.5));
  painter.setBrush(Qt::white);
  painter.drawRoundedRect(QRectF(-21, 9, 42, 16), 5, 5);
  for (const double x : {-10.5, 0.0, 10.5}) {
    stroke(painter, line({x, 10}, {x, 24}), 2.5);
  }
}

void draw_wailing(QPainter& painter) {
  for (const double side : sides) {
    painter.strokePath(line({24 * side, -4}, {26 * side, 24}), round_pen(Qt::white, 11));
    painter.strokePath(line({24 * side, -4}, {26 * side, 24}), round_pen(water, 7.5));
    QPainterPath eye({27 * side, -21});
    eye.lineTo(9 * side, -13);
    eye.lineTo(28 * side, -8);
    stroke(painter, eye);
  }
  QPainterPath mouth({-15, 27});
  mouth.cubicTo({-17, -8}, {17, -8}, {15, 27});
  mouth.quadTo({0, 22}, {-15, 27});
  painter.fillPath(mouth, QColor(ink));
}

void draw_blushing(QPainter& painter) {
  for (const double side : sides) {
    dot(painter, {24 * side, 9}, 10, 6.5, 0xEE4F78);
    wide_eye(painter, {15 * side, -10}, {-4, 2});
  }
  QPainterPath mouth({-13, 21});
  mouth.cubicTo({-8, 13}, {-5, 16}, {-2, 20});
  mouth.cubicTo({2, 25}, {6, 22}, {13, 17});
  stroke(painter, mouth, 4.5);
  QPainterPath sweat({35, -40});
  sweat.cubicTo({53, -12}, {17, -12}, {35, -40});
  painter.setPen(round_pen(Qt::white, 2));
  painter.setBrush(QColor(water));
  painter.drawPath(sweat);
}

void draw_worried(QPainter& painter) {
  for (const double side : sides) {
    wide_eye(painter, {15 * side, -4}, {0, 0});
    stroke(painter, line({8 * side, -22}, {25 * side, -16}), 4);
  }
  stroke(painter, curve({-10, 22}, {0, 14}, {10, 22}));
}

void draw_scowling(QPainter& painter) {
  for (const double side : sides) {
    dot(painter, {17 * side, -4}, 5.5, 6);
    stroke(painter, line({5 * side, -9}, {28 * side, -19}), 6.5);
  }
  stroke(painter, curve({-15, 23}, {0, 10}, {15, 23}), 5.5);
}

void draw_smirking(QPainter& painter) {
  for (const double side : sides) {
    dot(painter, {17 * side + 4, -4}, 5, 5);
    stroke(painter, line({7 * side, -7}, {28 * side, -9}), 4.5);
  }
  stroke(painter, curve({8, -17}, {18, -26}, {28, -19}), 4);
  stroke(painter, curve({-14, 19}, {10, 27}, {22, 9}));
}

struct Look {
  void (*draw)(QPainter&);
  QRgb screen;
};

const Look& look_of(Expression expression) {
  static constexpr std::array<Look, 9> looks{{{draw_neutral, 0xD3E4EC},
                                              {draw_happy, 0xA5E8A0},
                                              {draw_downcast, 0x97BDE8},
                                              {draw_gritting, 0xFF8E62},
                                              {draw_wailing, 0xB29BE0},
                                              {draw_blushing, 0xFFCBD8},
                                              {draw_worried, 0xF5E6A3},
                                              {draw_scowling, 0xFFB08A},
                                              {draw_smirking, 0xDDE88A}}};
  return looks.at(static_cast<std::size_t>(expression));
}

}  // namespace

Expression expression_of(std::optional<appraisal::Emotion> emotion) {
  using enum appraisal::Emotion;
  if (!emotion) {
    return Expression::neutral;
  }
  switch (*emotion) {
    case disappointment:
    case distress:
    case fear_confirmed:
    case pity:
    case remorse: return Expression::downcast;
    case frustration:
    case anger: return Expression::gritting;
    case resentment:
    case reproach: return Expression::scowling;
    case gloating: return Expression::smirking;
    case despair: return Expression::wailing;
    case embarrassment:
    case shame: return Expression::blushing;
    case fear: return Expression::worried;
    default: return Expression::happy;
  }
}

Expression expression_of(const WaiterRecord& record) {
  if (!record.social_face) {
    return expression_of(record.face.emotion);
  }
  // Gritted teeth are a waiter's frustration, which its anger must not be taken for.
  const appraisal::Emotion emotion = record.social_face->emotion;
  return emotion == appraisal::Emotion::anger ? Expression::scowling : expression_of(emotion);
}

void draw_robot_head(QPainter& painter, Expression expression, std::optional<std::size_t> livery) {
  const Look& look = look_of(expression);
  painter.setPen(round_pen(ink, 2.5));
  if (!livery) {
    painter.strokePath(line({0, -42}, {0, -30}), round_pen(0x66738A, 3.5));
    painter.setBrush(QColor(look.screen));
    painter.drawEllipse({0, -43}, 5, 5);
  }
  painter.setBrush(QColor(0x8A97A8));
  painter.drawRoundedRect(QRectF(-48.5, -7, 97, 26), 6, 6);
  painter.setBrush(QColor(0xEEF2F7));
  painter.drawRoundedRect(QRectF(-43, -32, 86, 76), 21, 21);
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(look.screen));
  painter.drawRoundedRect(QRectF(-37.5, -26.5, 75, 65), 16, 16);
  if (livery) {
    draw_hat(painter, *livery);
  }

  const Placement features(painter, {0, 5}, 100);
  look.draw(painter);
}

void draw_customer_head(QPainter& painter, Expression expression) {
  painter.setPen(round_pen(ink, 3));
  painter.setBrush(QColor(0x5B3A29));
  painter.drawEllipse({0, -42}, 13, 11);
  painter.drawEllipse({0, 0}, 46, 42);
  painter.setBrush(QColor(expression == Expression::gritting ? 0xF59B78 : 0xF3C9A0));
  painter.drawEllipse({0, 9}, 40, 38);

  const Placement features(painter, {0, 10}, 92);
  look_of(expression).draw(painter);
}

}  // namespace waiter::ui
