#include "ui/paint/gauges.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "sim/text/names.hpp"
#include "ui/view/words.hpp"

namespace waiter::ui {
namespace {

constexpr double padding = 6;

Point direction(double value) {
  const double angle = value * std::numbers::pi / 2;
  return {std::sin(angle), -std::cos(angle)};
}

art::Path arc(Point hub, double radius, double from, double to) {
  return {art::Arc{hub, radius, radius, (1 - from) * 90, (from - to) * 90}};
}

void paint_scale(Canvas& canvas, Point hub, double radius, const Palette& palette) {
  const double width = radius * 0.16;
  const double middle = radius - width / 2;
  canvas.stroke(arc(hub, middle, -1, -0.5), {palette.bad(), width, true});
  canvas.stroke(arc(hub, middle, -0.5, 0.5), {palette.faint_line(), width, true});
  canvas.stroke(arc(hub, middle, 0.5, 1), {palette.good(), width, true});
  for (const double tick : {-0.5, 0.0, 0.5}) {
    canvas.stroke(
        LineSegment{hub + direction(tick) * (radius - width), hub + direction(tick) * radius},
        {palette.base, 2});
  }
  constexpr Font font{0.85};
  const Size end = canvas.metrics().size_of("+1", font);
  for (const double sign : {-1.0, 1.0}) {
    canvas.write_centred(sign < 0 ? "−1" : "+1",
                         hub + Point{sign * (radius + 3 + end.width / 2), -0.6 * end.height}, font,
                         palette.muted_text());
  }
}

}  // namespace

void paint_dial(Canvas& canvas, Size size, const DialReading& reading, const Palette& palette) {
  const double line = canvas.metrics().line_height({});
  const double radius =
      std::max(1.0, std::min(size.width * 0.36, size.height - line - 3 * padding));
  const Point hub{size.width / 2, (size.height + radius - line) / 2 - 3};
  paint_scale(canvas, hub, radius, palette);

  const Color color = pair_stroke(reading.pair, palette).color;
  const Point along = direction(reading.needle) * radius;
  const Point across = along.normal() * 0.1;
  canvas.stroke(arc(hub, radius * 0.74, 0, reading.needle), {color, radius * 0.1, true});
  canvas.fill(
      art::polygon({hub + along * 1.04, hub + along * 0.6 + across, hub + along * 0.6 - across}),
      color, {palette.base, 1.5});

  const Font digits{std::max(0.7, 0.32 * radius / line), true};
  canvas.write_centred(gauge_number(reading.value), hub - Point{0, digits.scale * line / 2 - 1},
                       digits, reading.value == 0 ? palette.muted_text() : palette.text);
  const double spare = std::max(padding, size.width / 2 - std::max(radius + 24, 7.5 * line));
  paint_poles(canvas, {spare, hub.y + 7, size.width - 2 * spare, line}, reading, palette);
}

void paint_poles(Canvas& canvas, const Rect& line, const DialReading& reading,
                 const Palette& palette) {
  for (const double sign : {-1.0, 1.0}) {
    const bool is_felt = reading.value * sign > 0;
    const Font font{pole_scale, is_felt};
    const std::string word = titled(name(pole(reading.pair, sign)));
    const double left = sign < 0 ? line.left : line.right() - canvas.metrics().width_of(word, font);
    canvas.write(word, {left, line.centre().y}, font,
                 is_felt ? pair_stroke(reading.pair, palette).color : palette.muted_text());
  }
}

void paint_portrait(Canvas& canvas, Size size, art::FaceLook face,
                    std::optional<std::size_t> livery, double share) {
  const double side =
      std::min(size.width, size.height) * share * (livery ? 0.88 : 1);  // A hat needs room.
  const Placement placement(canvas, {size.width / 2, size.height / 2 + (livery ? 0.09 * side : 0)},
                            side);
  canvas.draw(art::robot_head(face, livery));
}

}  // namespace waiter::ui
