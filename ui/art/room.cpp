#include "ui/art/room.hpp"

namespace waiter::art {

RoomColors room_colors(bool on_dark) {
  if (on_dark) {
    return {0x6B6358, 0x625A50, 0xC08A4E, 0x3B2724, 0x9AD2FF, 0xD8CDBA};
  }
  return {0xFAF2E2, 0xEFE2C8, 0xC08A4E, 0x7A4A3E, 0x1670C0, 0xA8946F};
}

Drawing block(const RoomColors& colors) {
  constexpr Color shadow{0x000000, 45 / 255.0};
  const Stroke seam{shade(colors.block, 1 / 1.5), 2.5};
  Drawing crate;
  crate.fill(Rect{-35, -34, 76, 76, 8}, shadow);
  crate.fill(Rect{-38, -40, 76, 76, 7}, colors.block, {shade(colors.block, 1 / 1.9), 3});
  crate.fill(Rect{-27, -29, 54, 54}, shade(colors.block, 1.18), seam);
  for (const double y : {-11.0, 7.0}) {
    crate.stroke(LineSegment{{-27, y}, {27, y}}, seam);
  }
  crate.fill(polygon({{-27, 16}, {18, -29}, {27, -29}, {27, -20}, {-18, 25}, {-27, 25}}),
             colors.block, seam);
  return crate;
}

Drawing wall(const RoomColors& colors) {
  const Stroke mortar{.color = shade(colors.wall, 1.35), .width = 3, .flat_ends = true};
  Drawing bricks;
  bricks.fill(Rect{-50.5, -50.5, 101, 101}, colors.wall);
  for (const double y : {-25.0, 25.0}) {
    bricks.stroke(LineSegment{{-50, y}, {50, y}}, mortar);
  }
  bricks.stroke(LineSegment{{-25, -25}, {-25, 25}}, mortar);
  bricks.stroke(LineSegment{{25, -50}, {25, -25}}, mortar);
  bricks.stroke(LineSegment{{25, 25}, {25, 50}}, mortar);
  return bricks;
}

Drawing puddle() {
  Drawing pool;
  pool.fill(Path{MoveTo{-38, 4}, CubicTo{{-44, -20}, {-18, -30}, {-4, -23}},
                 CubicTo{{12, -36}, {42, -22}, {35, -2}}, CubicTo{{46, 20}, {16, 32}, {2, 24}},
                 CubicTo{{-14, 34}, {-34, 24}, {-38, 4}}, Close{}},
            Color{water.rgb, 0.6}, {0x2F7FBF, 2.5});
  for (const double y : {-7.0, 8.0}) {
    pool.stroke(Path{MoveTo{-20, y}, QuadTo{{-10, y - 9}, {0, y}}, QuadTo{{10, y + 9}, {20, y}}},
                {white, 3.5});
  }
  return pool;
}

Drawing kitchen() {
  Drawing mat;
  mat.fill(Rect{-44, -44, 88, 88, 12}, 0x7FAFA9);
  mat.fill(Path{MoveTo{-17, 26}, LineTo{-17, 2}, CubicTo{{-40, -2}, {-32, -28}, {-14, -21}},
                CubicTo{{-9, -36}, {9, -36}, {14, -21}}, CubicTo{{32, -28}, {40, -2}, {17, 2}},
                LineTo{17, 26}, Close{}},
           white, {ink, 2.5});
  mat.stroke(LineSegment{{-17, 16}, {17, 16}}, {ink, 2.5});
  return mat;
}

}  // namespace waiter::art
