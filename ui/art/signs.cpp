#include "ui/art/signs.hpp"

#include <utility>

namespace waiter::art {
namespace {

constexpr Color effort = 0xD8480C;

}  // namespace

Drawing speed_lines() {
  Drawing sign;
  for (const Stroke& stroke : {Stroke{white, 9}, Stroke{effort, 5}}) {
    sign.stroke(LineSegment{{-92, -20}, {-50, -20}}, stroke);
    sign.stroke(LineSegment{{-112, 2}, {-46, 2}}, stroke);
    sign.stroke(LineSegment{{-84, 24}, {-42, 24}}, stroke);
  }
  return sign;
}

Drawing hourglass() {
  constexpr Color sand = 0xE0A32E;
  Drawing badge;
  badge.fill(circle({}, 46), white, {ink, 3});
  badge.stroke(polygon({{-20, -28}, {20, -28}, {-20, 28}, {20, 28}}), {ink, 6});
  badge.fill(polygon({{0, 6}, {14, 25}, {-14, 25}}), sand);
  badge.fill(polygon({{0, -5}, {9, -17}, {-9, -17}}), sand);
  Drawing sign;
  sign.place(std::move(badge), {36, -38}, 48);
  return sign;
}

Drawing spill() {
  constexpr Color soup = 0xE2452B;
  const Stroke soup_edge{0x8E1F12, 2};
  constexpr Color brass = 0xF6C453;
  Drawing sign;
  sign.fill(Path{MoveTo{14, 44}, CubicTo{{8, 26}, {36, 32}, {48, 28}},
                 CubicTo{{74, 22}, {92, 36}, {78, 44}}, CubicTo{{84, 58}, {52, 50}, {42, 55}},
                 CubicTo{{24, 60}, {4, 54}, {14, 44}}},
            soup, soup_edge);
  for (const Point drop : {Point{42, 12}, {60, 0}, {80, 12}, {92, 52}}) {
    sign.fill(circle(drop, 3.5), soup, soup_edge);
  }
  // The cloche, on its side.
  sign.fill(circle({69, 39}, 3), brass, {ink, 2});
  sign.fill(Path{Arc{{57, 29}, 15, 15, -140, 180}, Close{}}, brass, {ink, 2});
  return sign;
}

Drawing stars() {
  Drawing star;
  star.fill(
      polygon({{0, -50}, {14, -14}, {50, 0}, {14, 14}, {0, 50}, {-14, 14}, {-50, 0}, {-14, -14}}),
      0xFFD23F, {ink, 6});
  Drawing sign;
  for (const Point centre : {Point{-42, -38}, {38, -46}, {48, -14}}) {
    sign.place(star, centre, 26);
  }
  return sign;
}

Drawing push_progress(double done) {
  Drawing sign;
  sign.fill(circle({}, 27), white, {white, 3});
  sign.stroke(Path{Arc{{}, 27, 27, 180, -360 * done}},
              {.color = effort, .width = 8, .flat_ends = true});
  for (const double x : {-13.0, 2.0}) {
    sign.stroke(polyline({{x, -12}, {x + 12, 0}, {x, 12}}), {effort, 6});
  }
  return sign;
}

Drawing help_request() {
  Drawing sign;
  sign.stroke(Rect{-45, -45, 90, 90, 12}, {request_color, 8});
  sign.fill(circle({}, 27), request_color, {white, 3});
  // A question mark: its hook, and its dot.
  sign.stroke(Path{MoveTo{-10, -8}, CubicTo{{-8, -22}, {12, -20}, {10, -7}},
                   CubicTo{{9, -1}, {0, -2}, {0, 6}}},
              {white, 6});
  sign.fill(circle({0, 16}, 3.5), white);
  return sign;
}

Drawing no_entry() {
  Drawing sign;
  sign.fill(circle({-38, 24}, 20), 0xD8261C, {white, 3});
  sign.fill(Rect{-50, 20, 24, 8}, white);
  return sign;
}

}  // namespace waiter::art
