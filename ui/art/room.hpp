#pragma once

#include "ui/art/drawing.hpp"

namespace waiter::art {

struct RoomColors {
  Color floor;
  Color other_floor;  ///< Every second tile.
  Color block;
  Color wall;
  Color route;
  Color trail;
};

RoomColors room_colors(bool on_dark);

inline constexpr Color water = 0x7CC4F2;

/// A crate.
Drawing block(const RoomColors& colors);
Drawing wall(const RoomColors& colors);

/// A slippery cell.
Drawing puddle();

/// A mat with a chef's hat, where each round starts.
Drawing kitchen();

}  // namespace waiter::art
