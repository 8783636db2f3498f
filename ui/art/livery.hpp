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

/// A name on the waiter's colour, cut to fit. In pixels.
void draw_name_tag(QPainter& painter, std::size_t waiter, const QString& name, QPointF centre,
                   double most_width, bool is_followed);

}  // namespace waiter::ui
