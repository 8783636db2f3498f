#include "ui/desktop/gauges/dial.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <QPainter>

#include "sim/text/names.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"

namespace waiter::ui {
namespace {

constexpr double padding = 6;
constexpr double pole_scale = 0.92;

QPointF direction(double value) {
  const double angle = value * std::numbers::pi / 2;
  return {std::sin(angle), -std::cos(angle)};
}

void draw_arc(QPainter& painter, QPointF hub, double radius, double from, double to,
              const QColor& color, double width) {
  constexpr double sixteenths_per_unit = 90 * 16;
  painter.setPen(QPen(color, width, Qt::SolidLine, Qt::FlatCap));
  painter.drawArc(QRectF(hub - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)),
                  qRound((1 - from) * sixteenths_per_unit),
                  qRound((from - to) * sixteenths_per_unit));
}

}  // namespace

Dial::Dial(appraisal::Pair pair) : pair_(pair) {
  setAccessibleName(pole_name(1) + " or " + pole_name(-1).toLower());
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Dial::set_flat(bool flat) {
  flat_ = flat;
  setSizePolicy(QSizePolicy::Expanding, flat ? QSizePolicy::Fixed : QSizePolicy::Expanding);
  updateGeometry();
}

QSize Dial::sizeHint() const {
  return flat_ ? minimumSizeHint() : minimumSizeHint() + QSize(0, 3 * fontMetrics().height());
}

QSize Dial::minimumSizeHint() const {
  const QFontMetrics bold(scaled_font(font(), pole_scale, QFont::Bold));
  const int line = fontMetrics().height();
  return {bold.horizontalAdvance("DisappointmentRelief") + 12, flat_ ? line + 6 : 4 * line};
}

QString Dial::pole_name(double sign) const {
  return qt(titled(name(pole(pair_, sign))));
}

QString Dial::number() const {
  return signed_text(value(), decimals_to_show(value()));
}

void Dial::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  begin_card(painter, *this);
  flat_ ? paint_flat(painter) : paint_round(painter);
}

void Dial::paint_flat(QPainter& painter) const {
  const QRectF line = paint_number(painter, QRectF(rect()).adjusted(8, 0, -8, 0));
  paint_poles(painter, line);
  const QFontMetricsF bold(scaled_font(font(), pole_scale, QFont::Bold));
  paint_track(painter,
              line.adjusted(bold.horizontalAdvance("Embarrassment  "), 0,
                            -bold.horizontalAdvance("  Relief"), 0),
              pair_pen(pair_, palette()).color());
}

void Dial::paint_round(QPainter& painter) const {
  const double line = fontMetrics().height();
  const double radius = std::min(width() * 0.36, height() - line - 3 * padding);
  const QPointF hub(width() / 2.0, (height() + radius - line) / 2 - 3);
  paint_scale(painter, hub, radius);

  const QColor color = pair_pen(pair_, palette()).color();
  const QPointF along = direction(eased_value());
  const QPointF across(-along.y(), along.x());
  draw_arc(painter, hub, radius * 0.74, 0, eased_value(), color, radius * 0.1);
  painter.setPen(round_pen(palette().color(QPalette::Base), 1.5));
  painter.setBrush(color);
  painter.drawPolygon(
      QPolygonF({hub + along * radius * 1.04, hub + (along * 0.6 + across * 0.1) * radius,
                 hub + (along * 0.6 - across * 0.1) * radius}));

  QFont digits = scaled_font(font(), 1, QFont::Bold);
  digits.setPixelSize(std::max(9, qRound(radius * 0.27)));
  painter.setFont(digits);
  painter.setPen(value() == 0 ? muted_text(palette()) : palette().color(QPalette::Text));
  painter.drawText(QRectF(0, hub.y() - radius, width(), radius + 1),
                   Qt::AlignHCenter | Qt::AlignBottom, number());
  const double spare = std::max(padding, width() / 2.0 - std::max(radius + 24, 7.5 * line));
  paint_poles(painter, QRectF(spare, hub.y() + 7, width() - 2 * spare, line));
}

void Dial::paint_scale(QPainter& painter, QPointF hub, double radius) const {
  const double width = radius * 0.16;
  const double middle = radius - width / 2;
  draw_arc(painter, hub, middle, -1, -0.5, bad_color(palette()), width);
  draw_arc(painter, hub, middle, -0.5, 0.5, faint_line(palette()), width);
  draw_arc(painter, hub, middle, 0.5, 1, good_color(palette()), width);
  painter.setPen(QPen(palette().color(QPalette::Base), 2));
  for (const double tick : {-0.5, 0.0, 0.5}) {
    painter.drawLine(hub + direction(tick) * (radius - width), hub + direction(tick) * radius);
  }
  painter.setPen(muted_text(palette()));
  painter.setFont(scaled_font(font(), 0.85));
  const double height = fontMetrics().height();
  painter.drawText(QRectF(0, hub.y() - height, hub.x() - radius - 3, height), Qt::AlignRight, "−1");
  painter.drawText(QRectF(hub.x() + radius + 3, hub.y() - height, radius, height), Qt::AlignLeft,
                   "+1");
}

void Dial::paint_poles(QPainter& painter, const QRectF& line) const {
  for (const double sign : {-1.0, 1.0}) {
    const bool felt = value() * sign > 0;
    painter.setFont(scaled_font(font(), pole_scale, felt ? QFont::Bold : QFont::Normal));
    painter.setPen(felt ? pair_pen(pair_, palette()).color() : muted_text(palette()));
    const Qt::Alignment side = sign < 0 ? Qt::AlignLeft : Qt::AlignRight;
    painter.drawText(line, static_cast<int>(Qt::AlignVCenter | side), pole_name(sign));
  }
}

}  // namespace waiter::ui
