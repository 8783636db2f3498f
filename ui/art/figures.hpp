#pragma once

#include <cstdint>
#include <optional>

#include <QPainter>

#include "ui/art/faces.hpp"

namespace waiter::ui {

enum class Pose : std::uint8_t { carrying, empty_handed, pushing, calling, shrugging };

/// It faces right.
void draw_robot(QPainter& painter, Expression expression, Pose pose);

/// The customer, behind the table; with none, an empty chair.
void draw_table(QPainter& painter, std::optional<Expression> customer, bool served);

/// Striding off to the right.
void draw_leaving_customer(QPainter& painter, Expression expression);

}  // namespace waiter::ui
