#include "ui/desktop/charts/timeline_marks.hpp"

#include <algorithm>

#include "ui/art/bubble.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/desktop/paint/painter.hpp"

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
  return steps.plot.left() + steps.pitch * static_cast<double>(index);
}

/// A bar for each spell of one action other than `go`, with as much of its name as fits.
void draw_actions(QPainter& painter, const MarkedSteps& steps, const QPalette& palette) {
  painter.setFont(scaled_font(painter.font(), 0.85));
  const QFontMetricsF metrics(painter.font());
  Lane lane;
  for (std::size_t first = 0, end = 0; first < steps.marks.size(); first = end) {
    const auto action = steps.marks[first].action;
    while (end < steps.marks.size() && steps.marks[end].action == action) {
      ++end;
    }
    const QRectF bar(x_of(steps, first) - steps.pitch / 2, steps.plot.top() + mark_size + 2,
                     std::max(2.0, steps.pitch * static_cast<double>(end - first) - 1),
                     metrics.height());
    if (action.value_or(Action::go) == Action::go || !lane.claim(bar.left(), bar.width())) {
      continue;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(with_alpha(palette.color(QPalette::Text), 0.14));
    painter.drawRoundedRect(bar, 3, 3);
    painter.setPen(palette.color(QPalette::Text));
    const QString word = qt(spaced(name(*action)));
    for (const QString& text : {word, word.left(1)}) {
      if (metrics.horizontalAdvance(text) <= bar.width()) {
        painter.drawText(bar, Qt::AlignCenter, text);
        break;
      }
    }
  }
}

void draw_outcome(QPainter& painter, Outcome outcome, QPointF top, double bottom,
                  const QPalette& palette) {
  const QColor text = palette.color(QPalette::Text);
  painter.setPen(QPen(with_alpha(text, 0.25), 1));
  painter.drawLine(top, QPointF(top.x(), bottom));
  if (outcome == Outcome::delivered) {
    painter.setPen(QPen(text, 1.5));
    painter.setBrush(palette.base());
    painter.drawEllipse(top, mark_size, mark_size);
    return;
  }
  painter.setPen(round_pen(bad_color(palette), 2));
  for (const QPointF arm : {QPointF(mark_size, mark_size), QPointF(mark_size, -mark_size)}) {
    painter.drawLine(top - arm, top + arm);
  }
}

}  // namespace

void draw_marks(QPainter& painter, const MarkedSteps& steps, const QPalette& palette) {
  draw_actions(painter, steps, palette);
  const bool crowded = steps.pitch < 5;
  Lane outcomes;
  Lane clicks;
  Lane changes;
  Lane treatments;
  const double sign_size = painter.fontMetrics().height();
  for (std::size_t i = 0; i < steps.marks.size(); ++i) {
    const Marks& marks = steps.marks[i];
    const QPointF top(x_of(steps, i), steps.plot.top());
    const QPointF foot(top.x(), steps.plot.bottom() + mark_size);
    if (marks.outcome && outcomes.claim(top.x(), 3 * mark_size)) {
      draw_outcome(painter, *marks.outcome, top, crowded ? top.y() : steps.plot.bottom(), palette);
    }
    if (marks.treatment != Treatment::none && treatments.claim(foot.x(), 0.7 * sign_size)) {
      const Placement placement(painter, foot - QPointF(0, 2 * mark_size + sign_size / 2),
                                sign_size);
      draw(painter, art::tone_sign(marks.treatment == Treatment::harm ? Tone::angry : Tone::fond));
    }
    if (marks.clicked && clicks.claim(foot.x(), mark_size)) {
      painter.setPen(Qt::NoPen);
      painter.setBrush(palette.text());
      painter.drawPolygon(QPolygonF({foot + QPointF(-mark_size, 0), foot + QPointF(mark_size, 0),
                                     foot - QPointF(0, 2 * mark_size)}));
    } else if (marks.changed && !marks.clicked && changes.claim(foot.x(), mark_size)) {
      painter.fillRect(QRectF(foot - QPointF(1.5, mark_size), QSizeF(3, 3)), muted_text(palette));
    }
  }
}

}  // namespace waiter::ui
