#include "ui/art/figures.hpp"

#include <iterator>

#include "ui/art/livery.hpp"

namespace waiter::art {
namespace {

constexpr Color silver = 0xD5DCE5;
constexpr Color steel = 0x8A97A8;
constexpr Color shirt = 0x2E8B84;
constexpr Color house_red = 0xC8372D;
const Stroke outline{ink, 2};
const Stroke limb{ink, 4};

void draw_shadow(Drawing& figure, double radius) {
  figure.fill(ellipse({0, 45}, radius, 6), {0x000000, 50 / 255.0});
}

void draw_cloche(Drawing& figure, Point base) {
  constexpr Color brass = 0xF6C453;
  figure.fill(circle({base.x, base.y - 15}, 2.5), brass, outline);
  figure.fill(Path{Arc{base, 13, 13, 0, 180}, Close{}}, brass, outline);
}

/// With a hand at the last joint.
void draw_arm(Drawing& figure, std::initializer_list<Point> joints) {
  figure.stroke(polyline(joints), limb);
  figure.fill(circle(*std::rbegin(joints), 4.5), white, outline);
}

void draw_tray(Drawing& figure, Point centre, bool with_food) {
  if (with_food) {
    draw_cloche(figure, {centre.x, centre.y - 1});
  }
  figure.fill(Rect{centre.x - 16, centre.y - 2, 32, 4, 2}, silver, outline);
}

void draw_arms(Drawing& figure, Pose pose, bool has_dish) {
  if (pose == Pose::shrugging) {
    draw_arm(figure, {{14, 22}, {34, 32}, {48, 10}});
    draw_arm(figure, {{-18, 22}, {-38, 32}, {-52, 10}});
    return;
  }
  if (pose == Pose::pushing) {
    draw_arm(figure, {{14, 24}, {44, 22}});
    draw_arm(figure, {{12, 32}, {44, 33}});
    figure.stroke(polyline({{-18, 27}, {-30, 36}, {-38, 28}}), limb);
    draw_tray(figure, {-40, 26}, has_dish);
    return;
  }
  figure.stroke(polyline({{14, 27}, {27, 39}, {35, 33}}), limb);
  if (pose == Pose::calling) {
    draw_arm(figure, {{-18, 23}, {-44, 12}, {-48, -22}});
  } else {
    figure.stroke(LineSegment{{-18, 25}, {-27, 35}}, limb);
  }
  draw_tray(figure, {35, 31}, has_dish);
}

}  // namespace

Drawing robot_figure(const Robot& robot) {
  Drawing figure;
  draw_shadow(figure, 26);
  figure.fill(Rect{-18, 36, 32, 11, 5}, steel, outline);
  draw_arms(figure, robot.pose, robot.has_dish);

  // A jacket, a shirt front and a bow tie.
  figure.fill(Rect{-20, 14, 36, 26, 7}, robot.livery ? livery_color(*robot.livery) : 0x364154,
              outline);
  figure.fill(polygon({{-13, 16}, {9, 16}, {-2, 39}}), white);
  figure.fill(polygon({{-11, 19}, {7, 28}, {7, 19}, {-11, 28}}), house_red);

  figure.place(robot_head(robot.face, robot.livery), {-2, -14}, 74);
  return figure;
}

Drawing leaving_customer(FaceLook face) {
  Drawing figure;
  draw_shadow(figure, 24);
  figure.stroke(polyline({{-26, 42}, {-14, 40}, {-2, 26}, {14, 34}, {20, 46}}), {ink, 6});
  figure.fill(Rect{-16, 2, 32, 30, 11}, shirt, outline);
  figure.place(customer_head(face), {4, -20}, 60);
  return figure;
}

Drawing table_figure(std::optional<FaceLook> customer, bool served) {
  Drawing figure;
  draw_shadow(figure, 42);
  if (customer) {
    figure.fill(Rect{-24, 4, 48, 30, 13}, shirt, outline);
    figure.place(customer_head(*customer), {0, -18}, 60);
  } else {
    for (const Rect& wood : {Rect{-20, -18, 6, 44, 3}, Rect{14, -18, 6, 44, 3},
                             Rect{-23, -22, 46, 10, 3}, Rect{-20, -3, 40, 6, 3}}) {
      figure.fill(wood, 0x8A5A35, outline);
    }
  }

  // The cloth and the top, and then a plate and its cutlery.
  figure.fill(Path{MoveTo{-44, 25}, LineTo{-46, 42}, QuadTo{{0, 54}, {46, 42}}, LineTo{44, 25}},
              house_red, outline);
  figure.fill(ellipse({0, 26}, 44, 10), white, outline);
  figure.fill(ellipse({0, 27}, 17, 5), silver, {steel, 1.5});
  figure.stroke(LineSegment{{-26, 23}, {-28, 30}}, {steel, 1.5});
  figure.stroke(LineSegment{{26, 23}, {28, 30}}, {steel, 1.5});
  if (served) {
    draw_cloche(figure, {0, 28});
  }
  return figure;
}

}  // namespace waiter::art
