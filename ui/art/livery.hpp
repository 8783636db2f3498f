#pragma once

// What tells the waiters of a restaurant apart: a colour, a hat, and a pattern of dashes.

#include <cstddef>

#include <QPainter>

namespace waiter::ui {

/// Dark enough for white text.
QColor livery_color(std::size_t waiter);

QPen livery_pen(std::size_t waiter, double width, bool on_dark);

/// On a head that fills the usual square.
void draw_hat(QPainter& painter, std::size_t waiter);

/// A name, cut to fit, and its place in pixels.
struct NameTag {
  NameTag(const QFont& font, const QString& name, QPointF centre, double most_width);

  QString text;
  QRectF box;
};

/// On the waiter's colour.
void draw_name_tag(QPainter& painter, std::size_t waiter, const NameTag& tag, bool is_followed);

}  // namespace waiter::ui
