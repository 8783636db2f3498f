#pragma once

// Signs of what a waiter does. Those with a direction are drawn as if it moved to the right.

#include <QPainter>

namespace waiter::ui {

/// Shared by a call for help and the block that it is about.
inline constexpr QRgb request_color = 0x6B3FA0;

/// Round a figure.
void draw_speed_lines(QPainter& painter);
void draw_hourglass(QPainter& painter);
void draw_spill(QPainter& painter);
void draw_stars(QPainter& painter);

/// On a block. `done` runs from 0 to 1.
void draw_pushing(QPainter& painter, double done);
void draw_request(QPainter& painter);

}  // namespace waiter::ui
