#include "ui/paint/liking_picture.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/format.h>

#include "sim/restaurant/explain/phrases.hpp"
#include "ui/paint/name_tag.hpp"
#include "ui/view/words.hpp"

namespace waiter::ui {
namespace {

/// A fainter liking has no arrow, unless it is the one that is picked.
constexpr float least_shown = 0.02F;

/// With more waiters than this, only the followed one's arrows stand out.
constexpr std::size_t few = 3;

}  // namespace

void LikingPicture::show(const StepRecord& step, std::size_t followed, std::optional<Tie> picked) {
  followed_ = followed;
  picked_ = picked;
  nodes_.clear();
  arrows_.clear();
  description_.clear();
  for (const WaiterRecord& waiter : step.waiters) {
    nodes_.push_back({printable(waiter.own_name()), art::face_of(waiter.shown)});
    for (std::size_t i = 0; i <= step.waiters.size(); ++i) {
      const Tie tie{waiter.index, i < step.waiters.size() ? Role::colleague(i) : Role::user};
      if (const float liking = waiter.feelings.toward(tie.to).liking;
          std::abs(liking) >= least_shown || tie == picked) {
        description_ +=
            fmt::format("{}{} for {} {}", arrows_.empty() ? "" : ", ", nodes_.back().name,
                        call(tie.to, step.roster()), signed_number(liking));
        arrows_.push_back({tie, liking});
      }
    }
  }
}

void LikingPicture::resize(Size size, const Metrics& metrics) {
  size_ = size;
  line_height_ = metrics.line_height({});
}

// The user's node is at the bottom, nearest to the viewer.
Point LikingPicture::position_of(Party party) const {
  const double place = party == Role::user ? 0 : static_cast<double>(*Role::number_of(party) + 1);
  const double angle = 2 * std::numbers::pi * place / static_cast<double>(nodes_.size() + 1);
  const Rect ring = Rect::at({}, size_).grown(-node_radius() - 18);
  return ring.centre() + Point{-std::sin(angle) * ring.width, std::cos(angle) * ring.height} * 0.5;
}

// It bends to its left, so that the two arrows of a pair lie apart.
LikingPicture::Bow LikingPicture::curve_of(Tie tie) const {
  const Point from = position_of(Role::colleague(tie.from));
  const Point to = position_of(tie.to);
  const Point pull =
      between(from, to, 0.5) + (to - from).normal().with_length(nodes_.size() > 5 ? 16 : 34);
  const auto rim = [&](Point centre) {
    return centre + (pull - centre).with_length(node_radius() + 8);
  };
  return {rim(from), pull, rim(to)};
}

bool LikingPicture::stands_out(const Arrow& arrow) const {
  return nodes_.size() <= few || arrow.tie.from == followed_ ||
         (nodes_.size() <= few + 1 && arrow.tie.to == Role::colleague(followed_)) ||
         arrow.tie == picked_;
}

void LikingPicture::paint(Canvas& canvas, const Palette& palette) const {
  for (const bool in_front : {false, true}) {
    for (const Arrow& arrow : arrows_) {
      if (stands_out(arrow) == in_front) {
        paint_arrow(canvas, arrow, palette);
      }
    }
  }
  paint_nodes(canvas, palette);
  for (std::size_t waiter = 0; const auto& [text, box, tie] : labels(canvas.metrics())) {
    if (tie) {
      canvas.fill(box.rounded(4), palette.base);
      canvas.write_centred(text, box.centre(), font_of_value(*tie), palette.text);
    } else {
      draw_name_tag(canvas, waiter, {canvas.metrics(), text, box.centre(), 0}, waiter == followed_);
      ++waiter;
    }
  }
}

bool LikingPicture::hides_a_head(const Rect& box) const {
  const Rect reach = box.grown(0.8 * node_radius());
  bool hides = reach.contains(position_of(Role::user));
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    hides = hides || reach.contains(position_of(Role::colleague(i)));
  }
  return hides;
}

// A name with no room shrinks to a number. A liking slides along its arrow, or is left out.
std::vector<LikingPicture::Label> LikingPicture::labels(const Metrics& metrics) const {
  std::vector<Label> labels;
  const auto is_free = [&](const Rect& box) {
    return std::ranges::none_of(
        labels, [&](const Label& other) { return other.box.grown(1).intersects(box); });
  };
  const auto tag_of = [&](std::size_t waiter, const std::string& text) {
    const NameTag tag(metrics, text,
                      position_of(Role::colleague(waiter)) + Point{0, 0.9 * node_radius()}, 0);
    return Label{tag.text, tag.box};
  };
  labels.reserve(nodes_.size());
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    labels.push_back(tag_of(i, std::to_string(i + 1)));
  }
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    const Label number = std::exchange(labels[i], {});
    const Label name = tag_of(i, nodes_[i].name);
    labels[i] = is_free(name.box) ? name : number;
  }

  std::vector<Arrow> by_rank = arrows_;
  std::erase_if(by_rank, [&](const Arrow& arrow) { return !stands_out(arrow); });
  std::ranges::stable_sort(by_rank, {}, [&](const Arrow& arrow) {
    return std::pair(arrow.tie != picked_, arrow.tie.from != followed_);
  });
  for (const auto& [tie, liking] : by_rank) {
    const std::string text = signed_number(liking);
    const Size size = metrics.size_of(text, font_of_value(tie)).plus(4, 0);
    for (const double share : {0.5, 0.38, 0.62, 0.26, 0.74, 0.15, 0.85}) {
      if (const Rect box = Rect::around(curve_of(tie).at(share), size);
          is_free(box) && !hides_a_head(box)) {
        labels.push_back({text, box, tie});
        break;
      }
    }
  }
  return labels;
}

void LikingPicture::paint_arrow(Canvas& canvas, const Arrow& arrow, const Palette& palette) const {
  const auto [from, control, to] = curve_of(arrow.tie);
  const art::Path curve{art::MoveTo{from.x, from.y}, art::QuadTo{control, to}};
  const double width = 1 + 4 * std::abs(arrow.liking);
  const Color full = arrow.liking < 0 ? palette.bad() : palette.good();
  const Color color = stands_out(arrow) ? full : blend(full, palette.base, 0.5);
  if (arrow.tie == picked_) {
    canvas.stroke(curve, {palette.highlight.with_alpha(0.35), width + 9});
  }
  canvas.stroke(curve,
                {color, width, true,
                 arrow.liking < 0 ? std::vector{7 / width, 4 / width} : std::vector<double>()});

  const Placement head(canvas, to, 9 + 1.6 * width);
  canvas.rotate((to - control).degrees());
  canvas.fill(art::polygon({{35, 0}, {-65, -45}, {-65, 45}}), color);
}

void LikingPicture::paint_nodes(Canvas& canvas, const Palette& palette) const {
  const double radius = node_radius();
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    const art::FaceLook face = nodes_[i].face;
    canvas.draw_sprite(fmt::format("head {} {}", i, face.key()),
                       position_of(Role::colleague(i)) - Point{0, 3}, 1.7 * radius,
                       [&] { return art::robot_head(face, i); });
  }
  const Point user = position_of(Role::user);
  canvas.fill(art::circle(user, 0.9 * radius), palette.window, {palette.text, 2});
  canvas.write_centred("You", user, {1, true}, palette.text);
}

std::optional<Tie> LikingPicture::tie_at(Point point) const {
  constexpr int samples = 40;
  std::optional<Tie> nearest;
  double least = 11;  // Pixels.
  for (const Arrow& arrow : arrows_) {
    const Bow curve = curve_of(arrow.tie);
    for (int i = 0; i <= samples; ++i) {
      const double distance =
          (point - curve.at(1.0 * i / samples)).length() - (stands_out(arrow) ? 3 : 0);
      if (distance < least) {
        nearest = arrow.tie;
        least = distance;
      }
    }
  }
  return nearest;
}

std::optional<std::size_t> LikingPicture::waiter_at(Point point) const {
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    if ((point - position_of(Role::colleague(i))).length() <= node_radius() + 4) {
      return i;
    }
  }
  return std::nullopt;
}

std::optional<Tie> LikingPicture::next_tie(bool backward) const {
  if (arrows_.empty()) {
    return std::nullopt;
  }
  const std::size_t count = arrows_.size();
  const auto present =
      static_cast<std::size_t>(std::ranges::find(arrows_, picked_, &Arrow::tie) - arrows_.begin());
  const std::size_t next = backward ? present + count - 1 : (present == count ? 0 : present + 1);
  return arrows_[next % count].tie;
}

}  // namespace waiter::ui
