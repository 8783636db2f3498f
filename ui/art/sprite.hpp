#pragma once

#include <functional>

#include <QPainter>

namespace waiter::ui {

/// As drawing within a Placement, but from a cache: a full room has many figures that look alike.
/// The key must tell all that `draw` depends on. The centre is rounded to a pixel.
void draw_sprite(QPainter& painter, const QString& key, QPointF centre, double side,
                 const std::function<void(QPainter&)>& draw);

}  // namespace waiter::ui
