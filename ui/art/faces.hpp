#pragma once

#include <cstdint>
#include <optional>

#include <QPainter>

#include "sim/report/record.hpp"

namespace waiter::ui {

enum class Expression : std::uint8_t {
  neutral,
  happy,
  downcast,
  gritting,
  wailing,
  blushing,
  worried,
  scowling,
  smirking,
};

/// The positive emotions share one face; each negative pole of a pair has its own.
Expression expression_of(std::optional<appraisal::Emotion> emotion);

/// What a waiter shows: a feeling toward someone, or else that of its pairs.
Expression expression_of(const WaiterRecord& record);

/// With a livery it wears that waiter's hat, in place of its aerial.
void draw_robot_head(QPainter& painter, Expression expression,
                     std::optional<std::size_t> livery = {});
void draw_customer_head(QPainter& painter, Expression expression);

}  // namespace waiter::ui
