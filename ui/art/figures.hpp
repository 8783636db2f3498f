#pragma once

#include <cstdint>
#include <optional>

#include <QPainter>

#include "ui/art/faces.hpp"

namespace waiter::ui {

enum class Pose : std::uint8_t { walking, pushing, calling, shrugging };

struct Robot {
  Face face{};
  Pose pose = Pose::walking;
  bool has_dish = true;
  std::optional<std::size_t> livery{};
};

/// It faces right.
void draw_robot(QPainter& painter, const Robot& robot);

/// The customer, behind the table; with none, an empty chair.
void draw_table(QPainter& painter, std::optional<Face> customer, bool served);

/// Where the face of each lies, within the usual square.
inline constexpr QRectF robot_face{-34, -38, 64, 57};
inline constexpr QRectF customer_face{-28, -44, 56, 54};

/// Striding off to the right.
void draw_leaving_customer(QPainter& painter, Face face);

}  // namespace waiter::ui
