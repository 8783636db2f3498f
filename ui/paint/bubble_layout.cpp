#include "ui/paint/bubble_layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/paint/bubble.hpp"

namespace waiter::ui {
namespace {

double gap_between(const Rect& a, const Rect& b) {
  return std::hypot(std::max({0.0, a.left - b.right(), b.left - a.right()}),
                    std::max({0.0, a.top - b.bottom(), b.top - a.bottom()}));
}

bool crosses(LineSegment line, const Rect& area) {
  constexpr int samples = 16;
  for (int i = 1; i < samples; ++i) {
    if (area.contains(between(line.from, line.to, static_cast<double>(i) / samples))) {
      return true;
    }
  }
  return false;
}

/// Above, below, and to each side, ever further off.
std::vector<BubbleLayout::Place> candidates(Size size, const Rect& face, const Rect& bounds) {
  std::vector<BubbleLayout::Place> places;
  const Point centre = face.centre();
  const auto add = [&](double left, double top, Point tip) {
    left = std::max(bounds.left, std::min(left, bounds.right() - size.width));
    places.push_back({Rect::at({left, top}, size), tip});
  };
  for (const double lines : {0.45, 0.9, 1.5, 2.3}) {
    const double gap = lines * size.height;
    for (const double share : {0.5, 0.12, 0.88, -0.15, 1.15}) {
      const double left = centre.x - share * size.width;
      add(left, face.top - gap - size.height, {centre.x, face.top});
      add(left, face.bottom() + gap, {centre.x, face.bottom()});
    }
    for (const double share : {0.5, 1.2, -0.2}) {
      const double top = centre.y - share * size.height;
      add(face.right() + gap, top, {face.right(), centre.y});
      add(face.left - gap - size.width, top, {face.left, centre.y});
    }
  }
  return places;
}

}  // namespace

BubbleLayout::BubbleLayout(const Rect& bounds, std::vector<Rect> faces, std::vector<Rect> sights)
    : bounds_(bounds.grown(-2)), faces_(std::move(faces)), sights_(std::move(sights)) {}

std::optional<BubbleLayout::Place> BubbleLayout::place(Size size, const Rect& speaker, bool names) {
  std::optional<Place> best;
  std::optional<double> least;
  for (const Place& place : candidates(size, speaker, bounds_)) {
    if (const auto cost = cost_of(place, speaker, names); cost && (!least || cost < least)) {
      best = place;
      least = cost;
    }
  }
  if (best) {
    bubbles_.push_back(best->box.grown(2));
  }
  return best;
}

std::optional<double> BubbleLayout::cost_of(const Place& place, const Rect& speaker,
                                            bool names) const {
  // In heights of the bubble, as is the length of its tail.
  constexpr double for_a_nearer_face = 1.2;
  constexpr double for_a_sight = 1.3;
  constexpr double for_being_below = 0.4;

  const LineSegment tail{tail_root(place.box, place.tip), place.tip};
  const auto is_hit = [&](const Rect& area) {
    return place.box.intersects(area) || crosses(tail, area);
  };
  if (!bounds_.grown(1).encloses(place.box) || std::ranges::any_of(faces_, is_hit) ||
      std::ranges::any_of(bubbles_, is_hit)) {
    return std::nullopt;
  }
  const double gap = gap_between(place.box, speaker);
  const bool misleads = std::ranges::any_of(faces_, [&](const Rect& face) {
    return face != speaker && gap_between(place.box, face) < gap + 6;
  });
  if (misleads && !names) {
    return std::nullopt;
  }
  return (tail.to - tail.from).length() / place.box.height + (misleads ? for_a_nearer_face : 0) +
         for_a_sight * static_cast<double>(std::ranges::count_if(sights_, is_hit)) +
         (place.box.top > speaker.bottom() ? for_being_below : 0);
}

}  // namespace waiter::ui
