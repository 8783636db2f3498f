#include "ui/paint/timeline_marks.hpp"

#include <algorithm>

#include "ui/art/bubble.hpp"

namespace waiter::ui {
namespace {

constexpr double mark_size = 4;

/// Leaves out marks that would overlap the one before.
class Lane {
 public:
  bool claim(double x, double width) {
    const bool free = x >= free_from_;
    free_from_ = free ? x + width : free_from_;
    return free;
  }

 private:
  double free_from_ = 0;
};

double x_of(const MarkedSteps& steps, std::size_t index) {
  return steps.plot.left + steps.pitch * static_cast<double>(index);
}

/// A bar for each spell of one action other than `go`, with as much of its name as fits.
void draw_actions(Canvas& canvas, const MarkedSteps& steps, const Palette& palette) {
  constexpr Font font{0.85};
  const Metrics& metrics = canvas.metrics();
  Lane lane;
  for (std::size_t first = 0, end = 0; first < steps.marks.size(); first = end) {
    const auto action = steps.marks[first].action;
    while (end < steps.marks.size() && steps.marks[end].action == action) {
      ++end;
    }
    const Rect bar{x_of(steps, first) - steps.pitch / 2, steps.plot.top + mark_size + 2,
                   std::max(2.0, steps.pitch * static_cast<double>(end - first) - 1),
                   metrics.line_height(font)};
    if (action.value_or(Action::go) == Action::go || !lane.claim(bar.left, bar.width)) {
      continue;
    }
    canvas.fill(bar.rounded(3), palette.text.with_alpha(0.14));
    const std::string word = spaced(name(*action));
    for (const std::string& text : {word, word.substr(0, 1)}) {
      if (metrics.width_of(text, font) <= bar.width) {
        canvas.write_centred(text, bar.centre(), font, palette.text);
        break;
      }
    }
  }
}

void draw_outcome(Canvas& canvas, Outcome outcome, Point top, double bottom,
                  const Palette& palette) {
  canvas.stroke(LineSegment{top, {top.x, bottom}}, {palette.text.with_alpha(0.25), 1});
  if (outcome == Outcome::delivered) {
    canvas.fill(art::circle(top, mark_size), palette.base, {palette.text, 1.5});
    return;
  }
  for (const Point arm : {Point{mark_size, mark_size}, Point{mark_size, -mark_size}}) {
    canvas.stroke(LineSegment{top - arm, top + arm}, {palette.bad(), 2});
  }
}

}  // namespace

void draw_marks(Canvas& canvas, const MarkedSteps& steps, const Palette& palette) {
  draw_actions(canvas, steps, palette);
  const bool crowded = steps.pitch < 5;
  Lane outcomes;
  Lane clicks;
  Lane changes;
  Lane treatments;
  const double sign_size = canvas.metrics().line_height({});
  for (std::size_t i = 0; i < steps.marks.size(); ++i) {
    const Marks& marks = steps.marks[i];
    const Point top{x_of(steps, i), steps.plot.top};
    const Point foot{top.x, steps.plot.bottom() + mark_size};
    if (marks.outcome && outcomes.claim(top.x, 3 * mark_size)) {
      draw_outcome(canvas, *marks.outcome, top, crowded ? top.y : steps.plot.bottom(), palette);
    }
    if (marks.treatment != Treatment::none && treatments.claim(foot.x, 0.7 * sign_size)) {
      const Placement placement(canvas, foot - Point{0, 2 * mark_size + sign_size / 2}, sign_size);
      canvas.draw(art::tone_sign(marks.treatment == Treatment::harm ? Tone::angry : Tone::fond));
    }
    if (marks.clicked && clicks.claim(foot.x, mark_size)) {
      canvas.fill(art::polygon({foot + Point{-mark_size, 0}, foot + Point{mark_size, 0},
                                foot - Point{0, 2 * mark_size}}),
                  palette.text);
    } else if (marks.changed && !marks.clicked && changes.claim(foot.x, mark_size)) {
      canvas.fill(Rect::at(foot - Point{1.5, mark_size}, {3, 3}), palette.muted_text());
    }
  }
}

}  // namespace waiter::ui
