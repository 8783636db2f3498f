#pragma once

#include <cstdint>
#include <optional>

#include <QPainter>

#include "appraisal/emotion.hpp"

namespace waiter::ui {

enum class Expression : std::uint8_t {
  neutral,
  happy,
  downcast,
  gritting,
  wailing,
  blushing,
  worried,
};

/// The positive emotions share one face; each negative pole of a pair has its own.
Expression expression_of(std::optional<appraisal::Emotion> emotion);

void draw_robot_head(QPainter& painter, Expression expression);
void draw_customer_head(QPainter& painter, Expression expression);

}  // namespace waiter::ui
