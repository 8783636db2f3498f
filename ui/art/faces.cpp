#include "ui/art/faces.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/art/livery.hpp"

namespace waiter::art {
namespace {

constexpr std::array sides{-1.0, 1.0};
constexpr Color droplet_blue = 0x2F8FE8;

Path curve(Point from, Point control, Point to) {
  return {MoveTo{from.x, from.y}, QuadTo{control, to}};
}

void draw_wide_eye(Drawing& face, Point centre, Point glance) {
  face.fill(circle(centre, 9), white, {ink, 2.5});
  face.fill(circle({centre.x + glance.x, centre.y + glance.y}, 4.6), ink);
}

void draw_open_eyes(Drawing& face, double height = 7.5) {
  for (const double side : sides) {
    face.fill(ellipse({17 * side, -6}, 5.5, height), ink);
  }
}

/// The inner ends go down for a slant above 0, as in anger, and up for one below.
void draw_brows(Drawing& face, double slant, double width) {
  for (const double side : sides) {
    face.stroke(LineSegment{{7 * side, -18 + 8 * slant}, {27 * side, -18 - 3 * slant}},
                {ink, width});
  }
}

/// A smile for a bend above 0, and a frown for one below.
void draw_lips(Drawing& face, double bend) {
  const double half = 12 + 4 * std::abs(bend);
  const double corners = 17 - 6 * bend;
  face.stroke(curve({-half, corners}, {0, corners + 17 * bend}, {half, corners}), {ink, 5});
}

// Each expression is drawn to a degree from 0, which is all but neutral, to 1.

void draw_neutral(Drawing& face, double) {
  draw_open_eyes(face);
  draw_lips(face, 0);
}

void draw_happy(Drawing& face, double degree) {
  if (degree < 0.65) {
    draw_open_eyes(face, 7.5 - 2 * degree);
  } else {
    for (const double side : sides) {
      face.stroke(curve({8 * side, -6}, {17 * side, -10 - 14 * degree}, {26 * side, -6}),
                  {ink, 5.5});
    }
  }
  if (degree < 0.55) {
    draw_lips(face, 0.3 + 1.4 * degree);
    return;
  }
  const double half = 12 + 8 * degree;
  const double top = 12 - 6 * degree;
  const double low = 21 + 12 * degree;
  face.fill(Path{MoveTo{-half, top}, CubicTo{{2 - half, low}, {half - 2, low}, {half, top}}}, ink);
  if (degree > 0.75) {
    face.fill(ellipse({0, 20}, 8 * degree, 4 * degree), 0xF2857D);
  }
}

// Hope is not sure of its object: the eyes are wide and look up, and the lips are pressed together.
void draw_hopeful(Drawing& face, double degree) {
  for (const double side : sides) {
    draw_wide_eye(face, {15 * side, -3}, {1.5 * degree, -1 - 2.5 * degree});
  }
  draw_brows(face, -0.2 - 0.5 * degree, 3.5);
  face.stroke(curve({-10, 17}, {0, 21 + 3 * degree}, {10, 17}), {ink, 5});
  for (const double side : sides) {
    face.stroke(LineSegment{{10.5 * side, 14.5}, {13 * side, 19}}, {ink, 3});
  }
}

// The eyes close, the brows let go, and it breathes out.
void draw_relieved(Drawing& face, double degree) {
  for (const double side : sides) {
    face.stroke(curve({8 * side, -7}, {17 * side, 1 + 5 * degree}, {26 * side, -7}), {ink, 5});
    face.stroke(curve({9 * side, -21}, {19 * side, -21}, {28 * side, -15}), {ink, 3});
  }
  face.fill(Path{MoveTo{-12, 14}, CubicTo{{-9, 25 + 5 * degree}, {5, 25 + 5 * degree}, {7, 14}},
                 QuadTo{{-2, 17}, {-12, 14}}},
            ink);
  const double puff = 4 + 4 * degree;
  const Path breath{Arc{{19, 22}, 0.7 * puff, 0.7 * puff, 0, -360},
                    Arc{{19 + 1.1 * puff, 21}, puff, puff, 0, -360}};
  face.stroke(breath, {droplet_blue, 3});
  face.fill(breath, white);
}

// The chin is up, so all sits high, and it looks down its nose with a closed smile.
void draw_proud(Drawing& face, double degree) {
  for (const double side : sides) {
    face.fill(Path{Arc{{17 * side, -11}, 6.5, 7, 180, 180}, Close{}}, ink);
    face.stroke(LineSegment{{8 * side, -11}, {26 * side, -11}}, {ink, 4});
    face.stroke(curve({9 * side, -19}, {18 * side, -23 - 5 * degree}, {27 * side, -19}), {ink, 3});
  }
  const double half = 14 + 8 * degree;
  face.stroke(curve({-half, 8 - 2 * degree}, {0, 19 + 12 * degree}, {half, 8 - 2 * degree}),
              {ink, 5});
  const double ray = 6 + 9 * degree;
  const Point at{35, -31};
  face.fill(
      Path{MoveTo{at.x, at.y - ray}, QuadTo{at, {at.x + ray, at.y}}, QuadTo{at, {at.x, at.y + ray}},
           QuadTo{at, {at.x - ray, at.y}}, QuadTo{at, {at.x, at.y - ray}}},
      0xFFD23F, {ink, 1.5});
}

void draw_downcast(Drawing& face, double degree) {
  const double outer = -11 + 8 * degree;
  for (const double side : sides) {
    const Path eye{MoveTo{9 * side, -10},
                   CubicTo{{8 * side, 6}, {24 * side, 8}, {26 * side, outer}}};
    face.fill(eye, ink);
    face.stroke(LineSegment{{7 * side, -11}, {29 * side, outer}}, {ink, 4.5});
  }
  draw_lips(face, -0.2 - 0.8 * degree);
}

void draw_gritting(Drawing& face, double degree) {
  draw_open_eyes(face, 7 - 1.5 * degree);
  draw_brows(face, 0.15 + 0.95 * degree, 3.5 + 3 * degree);
  if (degree < 0.55) {
    face.stroke(LineSegment{{-12, 18 + 4 * degree}, {12, 17 - 4 * degree}}, {ink, 5});
    return;
  }
  const double half = 9 + 12 * degree;
  const double height = 6 + 10 * degree;
  face.fill(Rect{-half, 17 - height / 2, 2 * half, height, 5}, white, {ink, 3.5});
  for (const double x : {-half / 2, 0.0, half / 2}) {
    face.stroke(LineSegment{{x, 18 - height / 2}, {x, 16 + height / 2}}, {ink, 2.5});
  }
}

// Slight despair is a bleak stare. Only a deep one weeps.
void draw_wailing(Drawing& face, double degree) {
  if (degree < 0.65) {
    draw_open_eyes(face, 6.5);
    draw_brows(face, -0.4 - degree, 4);
  } else {
    for (const double side : sides) {
      const LineSegment tears{{24 * side, 2 - 6 * degree}, {26 * side, 3 + 21 * degree}};
      face.stroke(tears, {white, 7 + 4 * degree});
      face.stroke(tears, {droplet_blue, 4 + 3.5 * degree});
      face.stroke(polyline({{27 * side, -21}, {9 * side, -13}, {28 * side, -8}}), {ink, 5});
    }
  }
  const double half = 7 + 8 * degree;
  const double high = 15 - 23 * degree;
  const double foot = 20 + 7 * degree;
  const Path mouth{MoveTo{-half, foot}, CubicTo{{-half - 2, high}, {half + 2, high}, {half, foot}},
                   QuadTo{{0, foot - 5 * degree}, {-half, foot}}};
  face.fill(mouth, ink);
}

void draw_blushing(Drawing& face, double degree) {
  const Color blush{0xEE4F78, 0.35 + 0.65 * degree};
  for (const double side : sides) {
    face.fill(ellipse({24 * side, 9}, 6 + 4 * degree, 4 + 2.5 * degree), blush);
    draw_wide_eye(face, {15 * side, -10}, {-2 - 2 * degree, 2});
  }
  const double wave = 0.25 + 0.75 * degree;
  const Path mouth{MoveTo{-13, 19 + 2 * wave},
                   CubicTo{{-8, 19 - 6 * wave}, {-5, 19 - 3 * wave}, {-2, 19 + wave}},
                   CubicTo{{2, 19 + 6 * wave}, {6, 19 + 3 * wave}, {13, 19 - 2 * wave}}};
  face.stroke(mouth, {ink, 4.5});
  if (degree > 0.55) {
    const Path sweat{MoveTo{35, -40}, CubicTo{{53, -12}, {17, -12}, {35, -40}}};
    face.fill(sweat, droplet_blue, {white, 2});
  }
}

void draw_worried(Drawing& face, double degree) {
  for (const double side : sides) {
    draw_wide_eye(face, {15 * side, -4}, {0, 0});
  }
  draw_brows(face, -0.15 - 0.5 * degree, 4);
  draw_lips(face, -0.1 - 0.5 * degree);
}

void draw_scowling(Drawing& face, double degree) {
  draw_open_eyes(face, 6.5 - degree);
  draw_brows(face, 0.5 + 0.6 * degree, 5 + 2 * degree);
  draw_lips(face, -0.3 - 0.7 * degree);
}

void draw_smirking(Drawing& face, double degree) {
  for (const double side : sides) {
    face.fill(circle({17 * side + 4, -4}, 5), ink);
    face.stroke(LineSegment{{7 * side, -7}, {28 * side, -9}}, {ink, 4.5});
  }
  face.stroke(curve({8, -17}, {18, -20 - 7 * degree}, {28, -19}), {ink, 4});
  face.stroke(curve({-14, 19}, {10, 22 + 6 * degree}, {17 + 6 * degree, 15 - 7 * degree}),
              {ink, 5});
}

struct ExpressionArt {
  void (*draw)(Drawing&, double degree);
  Color screen;
};

const ExpressionArt& art_of(FacialExpression expression) {
  static constexpr std::array<ExpressionArt, 12> all{{{draw_neutral, 0xD3E4EC},
                                                      {draw_happy, 0xA5E8A0},
                                                      {draw_hopeful, 0xC6EBA4},
                                                      {draw_relieved, 0xA3E8CB},
                                                      {draw_proud, 0x8FE08C},
                                                      {draw_downcast, 0x97BDE8},
                                                      {draw_gritting, 0xFF8E62},
                                                      {draw_wailing, 0xB29BE0},
                                                      {draw_blushing, 0xFFCBD8},
                                                      {draw_worried, 0xF5E6A3},
                                                      {draw_scowling, 0xFFB08A},
                                                      {draw_smirking, 0xDDE88A}}};
  return all.at(static_cast<std::size_t>(expression));
}

FacialExpression expression_of(appraisal::Emotion emotion) {
  using enum appraisal::Emotion;
  switch (emotion) {
    case hope: return FacialExpression::hopeful;
    case relief: return FacialExpression::relieved;
    case gratification:
    case pride: return FacialExpression::proud;
    case disappointment:
    case distress:
    case fear_confirmed:
    case pity:
    case regret:
    case remorse: return FacialExpression::downcast;
    case frustration:
    case anger: return FacialExpression::gritting;
    case envy:
    case resentment:
    case reproach: return FacialExpression::scowling;
    case gloating: return FacialExpression::smirking;
    case despair: return FacialExpression::wailing;
    case embarrassment:
    case shame: return FacialExpression::blushing;
    case surprise:
    case fear: return FacialExpression::worried;
    default: return expression_at(appraisal::pad_point(emotion));
  }
}

double share_of(FaceLook face) {
  return static_cast<double>(face.degree) / FaceLook::fullest;
}

Drawing features(FaceLook face) {
  Drawing drawing;
  art_of(face.expression).draw(drawing, share_of(face));
  return drawing;
}

}  // namespace

FacialExpression expression_at(appraisal::Pad pad) {
  if (pad.pleasure >= 0) {
    return FacialExpression::happy;
  }
  if (pad.dominance > 0) {
    return FacialExpression::scowling;
  }
  return pad.arousal > 0 ? FacialExpression::worried : FacialExpression::downcast;
}

// Most emotions here are mild, and the power keeps their differences visible. Laughter and gritted
// teeth begin at about 0.4, and tears at 0.5.
FaceLook face_of(std::optional<appraisal::Emotion> emotion, double intensity) {
  if (!emotion) {
    return {};
  }
  const double degree = FaceLook::fullest * std::pow(std::abs(intensity), 0.6);
  return {expression_of(*emotion),
          std::clamp(static_cast<int>(std::lround(degree)), 1, FaceLook::fullest)};
}

FaceLook face_of(const ShownFace& waiters_face) {
  FaceLook face = face_of(waiters_face.emotion, waiters_face.intensity);
  // Gritted teeth are a waiter's frustration, which its anger must not be taken for.
  if (waiters_face.emotion == appraisal::Emotion::anger) {
    face.expression = FacialExpression::scowling;
  }
  return face;
}

Drawing robot_head(FaceLook face, std::optional<std::size_t> livery) {
  const Stroke outline{ink, 2.5};
  const Color screen = blend(art_of(FacialExpression::neutral).screen,
                             art_of(face.expression).screen, 0.25 + 0.75 * share_of(face));
  Drawing head;
  if (!livery) {
    head.stroke(LineSegment{{0, -42}, {0, -30}}, {0x66738A, 3.5});
    head.fill(circle({0, -43}, 5), screen, outline);
  }
  head.fill(Rect{-48.5, -7, 97, 26, 6}, 0x8A97A8, outline);
  head.fill(Rect{-43, -32, 86, 76, 21}, 0xEEF2F7, outline);
  head.fill(Rect{-37.5, -26.5, 75, 65, 16}, screen);
  if (livery) {
    head.place(hat(*livery));
  }
  head.place(features(face), {0, 5});
  return head;
}

Drawing customer_head(FaceLook face) {
  const Stroke outline{ink, 3};
  constexpr Color hair = 0x5B3A29;
  const double flush = face.expression == FacialExpression::gritting ? share_of(face) : 0;
  Drawing head;
  head.fill(ellipse({0, -42}, 13, 11), hair, outline);
  head.fill(ellipse({0, 0}, 46, 42), hair, outline);
  head.fill(ellipse({0, 9}, 40, 38), blend(0xF3C9A0, 0xF59B78, flush), outline);
  head.place(features(face), {0, 10}, 92);
  return head;
}

}  // namespace waiter::art
