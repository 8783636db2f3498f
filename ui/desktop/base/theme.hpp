#pragma once

#include <cstdint>

#include <QColor>
#include <QPainter>
#include <QPalette>
#include <QPen>
#include <QWidget>

#include "ui/desktop/paint/qt_canvas.hpp"

namespace waiter::ui {

enum class Theme : std::uint8_t { system, light, dark };

void apply_theme(Theme theme);
Theme saved_theme();
void save_theme(Theme theme);

QColor with_alpha(QColor color, double alpha);

QColor muted_text(const QPalette& palette);
QColor faint_line(const QPalette& palette);
QColor bad_color(const QPalette& palette);
QColor good_color(const QPalette& palette);

/// A pair or an axis of PAD has the same one everywhere.
QColor color_of(const Field& field, const QPalette& palette);
QColor color_of(appraisal::Pair pair, const QPalette& palette);

QPen round_pen(const QColor& color, double width);

/// Turns antialiasing on, and paints the rounded ground that all gauges share. Leaves no pen set.
void begin_card(QPainter& painter, const QWidget& widget);

}  // namespace waiter::ui
