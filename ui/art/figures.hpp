#pragma once

#include <QPainter>

#include "ui/art/faces.hpp"

namespace waiter::ui {

void draw_robot(QPainter& painter, Expression expression, bool carrying_food);

/// The customer, behind the table.
void draw_table(QPainter& painter, Expression customer, bool served);

}  // namespace waiter::ui
