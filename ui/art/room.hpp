#pragma once

#include <QColor>
#include <QPainter>

namespace waiter::ui {

struct RoomColors {
  QColor floor;
  QColor other_floor;  ///< Every second tile.
  QColor block;
  QColor wall;
  QColor route;
  QColor trail;
};

RoomColors room_colors(const QPalette& palette);

/// A crate.
void draw_block(QPainter& painter, const RoomColors& colors);
void draw_wall(QPainter& painter, const RoomColors& colors);

/// A mat with a chef's hat, where each round starts.
void draw_kitchen(QPainter& painter);

}  // namespace waiter::ui
