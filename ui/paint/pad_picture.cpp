#include "ui/paint/pad_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/inspect/axes.hpp"
#include "ui/view/words.hpp"

namespace waiter::ui {
namespace {

using appraisal::Emotion;
using appraisal::Pad;

constexpr std::size_t longest_trail = 40;

constexpr Point left{-1, 0};
constexpr Point right{1, 0};
constexpr Point above{0, -1};
constexpr Point below{0, 1};

/// The emotions that the waiter can feel, each with the side on which its label has room.
struct Landmark {
  Emotion emotion;
  Point side;
};

const auto& landmarks() {
  using enum Emotion;
  static const auto table = std::to_array<Landmark>({{joy, left},
                                                     {hope, left},
                                                     {relief, right},
                                                     {pride, right},
                                                     {frustration, below},
                                                     {despair, below},
                                                     {disappointment, right},
                                                     {embarrassment, right},
                                                     {fear, left},
                                                     {anger, above},
                                                     {distress, left},
                                                     {remorse, right},
                                                     {pity, above},
                                                     {gratitude, below},
                                                     {happy_for, left},
                                                     {gratification, above},
                                                     {satisfaction, above}});
  return table;
}

struct PlanePainter {
  Canvas& canvas;
  Size size;
  const Palette& palette;

  Point at(const Pad& pad) const { return PadPicture::position_of(pad, size, canvas.metrics()); }

  Rect box_for(std::string_view text, Font font, Point point, Point side, double gap = 5) const {
    const Size words = canvas.metrics().size_of(text, font);
    Rect box = Rect::around(
        point + Point{side.x * (words.width / 2 + gap), side.y * (words.height + gap) / 2}, words);
    box.left = std::max(2.0, std::min(box.left, size.width - 2 - box.width));
    return box;
  }

  void paint_axes() const {
    const art::Stroke line{palette.faint_line(), 1};
    canvas.stroke(art::polygon({at({-1, -1}), at({1, -1}), at({1, 1}), at({-1, 1})}), line);
    canvas.stroke(LineSegment{at({-1, 0}), at({1, 0})}, line);
    canvas.stroke(LineSegment{at({0, -1}), at({0, 1})}, line);
    const auto label = [&](const Pad& end, Point side, std::string_view text) {
      canvas.write_centred(text, box_for(text, {}, at(end), side).centre(), {},
                           palette.muted_text());
    };
    label({0, 1}, above, "arousal +1");
    label({0, -1}, below, "arousal −1");
    label({-1, -1}, above + right, "← pleasure −1");
    label({1, -1}, above + left, "pleasure +1 →");
  }

  void paint_landmarks() const {
    for (const auto& [emotion, side] : landmarks()) {
      const auto pair = pair_of(emotion);
      const Color color = pair ? pair_stroke(*pair, palette).color : palette.muted_text();
      const Point point = at(pad_point(emotion));
      const Font font{0.9, pair.has_value()};
      const std::string word = spaced(name(emotion));
      const Rect box = box_for(word, font, point, side);
      canvas.fill(art::circle(point, 2.5), color);
      canvas.fill(box, palette.base.with_alpha(0.75));
      canvas.write_centred(word, box.centre(), font, color);
    }
  }

  void paint_trail(std::span<const Pad> trail) const {
    for (std::size_t i = 1; i < trail.size(); ++i) {
      const double freshness = static_cast<double>(i) / static_cast<double>(trail.size());
      canvas.stroke(LineSegment{at(trail[i - 1]), at(trail[i])},
                    {palette.text.with_alpha(0.1 + 0.4 * freshness), 1 + 1.5 * freshness});
    }
  }

  void paint_mood(const Pad& mood, const Pad& resting) const {
    constexpr Font font{1, true};
    const Color color = field_stroke(field("pleasure"), palette).color;
    const Point centre = at(mood);
    canvas.stroke(LineSegment{at(resting), centre}, {color, 1.5, true, {2, 1}});
    canvas.fill(art::polygon({centre + above * 9, centre + right * 9, centre + below * 9,
                              centre + left * 9}),
                color, {palette.base, 1.5});
    canvas.write_centred("mood", box_for("mood", font, centre, right, 11).centre(), font, color);
  }

  void paint_waiter(const Pad& now) const {
    const Point centre = at(now);
    canvas.fill(art::circle(centre, 11), palette.base.with_alpha(0.85), {palette.text, 2});
    // The root keeps a small dominance visible.
    const double reach = std::copysign(11 * std::sqrt(std::abs(now.dominance)), now.dominance);
    canvas.fill(art::polygon({centre + above * reach, centre + Point{0.87, 0.5} * reach,
                              centre + Point{-0.87, 0.5} * reach}),
                palette.text);
  }
};

}  // namespace

PadPicture::PadPicture(const Lab& lab) : mood_(lab.waiter().feelings.mood) {
  const std::size_t steps =
      std::min(longest_trail, static_cast<std::size_t>(lab.record().moment.step));
  trail_.assign(steps + 1, {});
  for (const auto& [name, value] : pad_axes) {
    const auto samples = lab.track().samples.of(field(name)).subspan(lab.cursor() - steps);
    for (std::size_t i = 0; i <= steps; ++i) {
      trail_[i].*value = samples[i];
    }
  }
  if (mood_) {
    resting_mood_ = lab.waiter().feelings.temperament->resting_mood;
  }
}

std::string PadPicture::describe() const {
  std::vector<std::string> values;
  values.reserve(pad_axes.size() + 1);
  for (const auto& [name, value] : pad_axes) {
    values.push_back(fmt::format("{} {}", name, signed_number(trail_.back().*value)));
  }
  if (mood_) {
    values.push_back(fmt::format("mood {}", mood_name(*mood_)));
  }
  return fmt::to_string(fmt::join(values, ", "));
}

Point PadPicture::position_of(const Pad& pad, Size size, const Metrics& metrics) {
  const Rect plane = Rect::at({}, size).grown(-8, -metrics.line_height({}) - 6);
  return plane.centre() + Point{pad.pleasure * plane.width, -pad.arousal * plane.height} * 0.5;
}

void PadPicture::paint(Canvas& canvas, Size size, const Palette& palette) const {
  const PlanePainter plane{canvas, size, palette};
  plane.paint_axes();
  plane.paint_trail(trail_);
  if (mood_) {
    plane.paint_mood(*mood_, resting_mood_);
  }
  plane.paint_waiter(trail_.back());
  plane.paint_landmarks();
}

}  // namespace waiter::ui
