#include "ui/desktop/charts/timeline_chart.hpp"

#include <algorithm>
#include <cmath>

#include <QMouseEvent>
#include <QToolTip>

#include "sim/inspect/words.hpp"
#include "sim/restaurant/explain/headline.hpp"
#include "sim/restaurant/explain/phrases.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/desktop/charts/timeline_marks.hpp"

namespace waiter::ui {
namespace {

/// More steps than this are thinned out, to two points for each of this many buckets.
constexpr std::size_t most_buckets = 150;
constexpr std::size_t least_extent = 30;
constexpr double faint_opacity = 0.3;

/// The lowest and highest point of each bucket, so that no spike is lost.
QList<QPointF> thinned(std::span<const float> samples, std::size_t first, std::size_t last) {
  const std::size_t bucket = (last - first) / most_buckets + 1;
  const std::size_t end = std::min(last + 1, samples.size());
  QList<QPointF> points;
  const auto add = [&](auto at) {
    points.emplace_back(static_cast<double>(at - samples.begin()), *at);
  };
  for (std::size_t start = first; start < end; start += bucket) {
    const auto [low, high] =
        std::ranges::minmax_element(samples.subspan(start, std::min(bucket, end - start)));
    add(std::min(low, high));
    if (low != high) {
      add(std::max(low, high));
    }
  }
  return points;
}

}  // namespace

TimelineChart::TimelineChart(Player& player) : player_(player), steps_axis_(new QValueAxis) {
  setAccessibleName("Timeline");
  setMouseTracking(true);
  setMinimumHeight(130);
  chart()->setMargins({2, 0, 8, 0});

  steps_axis_->setTickType(QValueAxis::TicksDynamic);
  steps_axis_->setLabelFormat("%d");
  steps_axis_->setGridLineVisible(false);
  chart()->addAxis(steps_axis_, Qt::AlignBottom);
  values_axis_->setTickType(QValueAxis::TicksDynamic);
  values_axis_->setLabelFormat("%g");
  chart()->addAxis(values_axis_, Qt::AlignLeft);
}

void TimelineChart::set_content(const std::vector<Plotted>& content) {
  if (std::ranges::equal(content, curves_, std::equal_to<>())) {
    return;
  }
  chart()->removeAllSeries();
  curves_.clear();
  for (const Plotted& plotted : content) {
    QLineSeries* compared = add_line();
    hide_from_legend(compared);
    curves_.push_back({plotted, add_line(), compared});
    curves_.back().line->setName(plotted.name.toHtmlEscaped());  // A legend takes markup.
  }
  comparison_key_ = add_line();
  TimelineChart::restyle();
  refresh();
}

void TimelineChart::set_span(std::size_t steps) {
  span_ = steps;
  refresh();
}

void TimelineChart::restyle() {
  ChartCanvas::restyle();
  for (const Curve& curve : curves_) {
    QPen pen = curve.pen(palette());
    if (crowded_) {
      pen.setWidth(0);  // A hairline is clearer there, and far quicker to draw.
    }
    curve.line->setPen(pen);
    pen.setColor(with_alpha(pen.color(), faint_opacity));
    pen.setStyle(Qt::SolidLine);
    curve.compared->setPen(pen);
  }
  if (comparison_key_ != nullptr) {
    comparison_key_->setPen(QPen(with_alpha(palette().color(QPalette::Text), faint_opacity), 2));
  }
}

void TimelineChart::refresh() {
  const Lab& lab = player_.lab();
  follow_cursor();
  if (const bool crowded = last_ - first_ >= most_buckets; crowded != crowded_) {
    crowded_ = crowded;
    TimelineChart::restyle();
  }
  const Samples& compared = player_.comparison();
  comparison_key_->setName(player_.has_pin() ? "Pinned run" : "Run before");
  comparison_key_->setVisible(compared.size() > 0);
  double peak = 0;
  for (const Curve& curve : curves_) {
    for (const auto& [line, samples] :
         {std::pair{curve.line, &lab.track().samples}, {curve.compared, &compared}}) {
      const QList<QPointF> points = samples->has(*curve.field)
                                        ? thinned(samples->of(*curve.field), first_, last_)
                                        : QList<QPointF>();
      for (const QPointF point : points) {
        peak = std::max(peak, std::abs(point.y()));
      }
      line->replace(points);
    }
  }
  fit_values(peak);
  viewport()->update();
}

// A group of fields keeps its full range. A single one gets a round range that it fills.
void TimelineChart::fit_values(double peak) {
  const bool is_single = curves_.size() == 1;
  const double top = is_single ? round_interval(10 * std::max(peak, 0.01)) : 1;
  const double bottom = curves_.front().field->range.low >= 0 ? 0 : -top;
  values_axis_->setTickInterval(std::max(values_axis_->tickInterval(), top));
  // Room for a full line, and for marks above it.
  values_axis_->setRange(bottom - 0.04 * (top - bottom), top + 0.225 * (top - bottom));
  values_axis_->setTickInterval(top);
}

// The view moves a page at a time: that is calmer to watch, and spares laying the axis out anew.
void TimelineChart::follow_cursor() {
  const Lab& lab = player_.lab();
  const std::size_t steps =
      std::max({least_extent, lab.history().last() + 1, player_.comparison().size()});
  const auto tick =
      static_cast<std::size_t>(round_interval(static_cast<double>(std::min(steps, span_))));
  const std::size_t extent = (steps + tick - 1) / tick * tick;
  const std::size_t width = std::min(extent, span_);
  if (lab.cursor() < first_ || lab.cursor() > first_ + width) {
    first_ = (lab.cursor() - std::min(lab.cursor(), width * 2 / 3)) / tick * tick;
  }
  if (first_ >= extent || width == extent) {
    first_ = 0;
  }
  last_ = first_ + width;
  // In this order, the axis never has to hold a wide range with close ticks.
  steps_axis_->setTickInterval(std::max(steps_axis_->tickInterval(), static_cast<double>(tick)));
  steps_axis_->setRange(static_cast<double>(first_), static_cast<double>(last_));
  steps_axis_->setTickInterval(static_cast<double>(tick));
}

double TimelineChart::x_of(std::size_t index) const {
  const QRectF plot = chart()->plotArea();
  return plot.left() + plot.width() * (static_cast<double>(index) - static_cast<double>(first_)) /
                           static_cast<double>(last_ - first_);
}

std::size_t TimelineChart::index_at(double x) const {
  const QRectF plot = chart()->plotArea();
  const double share = std::clamp((x - plot.left()) / plot.width(), 0.0, 1.0);
  const auto offset = std::lround(share * static_cast<double>(last_ - first_));
  return std::min(first_ + static_cast<std::size_t>(offset), player_.lab().history().last());
}

void TimelineChart::drawForeground(QPainter* painter, const QRectF&) {
  painter->save();
  const std::span marks(player_.lab().track().marks);
  const std::size_t end = std::min(last_ + 1, marks.size());
  const std::size_t first = std::min(first_, end);
  draw_marks(*painter, {marks.subspan(first, end - first), chart()->plotArea(), x_of(1) - x_of(0)},
             palette());
  if (painter->device() == viewport()) {  // An exported chart has none.
    draw_cursor(*painter, chart()->plotArea());
  }
  painter->restore();
}

void TimelineChart::draw_cursor(QPainter& painter, const QRectF& plot) const {
  const double x = x_of(player_.lab().cursor());
  const QColor highlight = palette().color(QPalette::Highlight);
  painter.fillRect(QRectF(x - 3, plot.top(), 6, plot.height()),
                   with_alpha(highlight, hasFocus() ? 0.22 : 0.1));
  painter.setPen(QPen(highlight, 1));
  painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()));
}

QString TimelineChart::describe(std::size_t index) const {
  const Lab& lab = player_.lab();
  const StepRecord record = lab.history()[index];
  const WaiterRecord& waiter = record.waiters[lab.followed()];
  QStringList lines{QString("Round %1, step %2: %3")
                        .arg(record.moment.round)
                        .arg(record.moment.step)
                        .arg(qt(name_of_face(waiter)))};
  for (const RaisedEmotion& raised : waiter.raised) {
    if (is_at_a_deed_to_it(raised)) {
      lines << qt(as_sentence(news_behind(raised, waiter, Person::third)));
    }
  }
  if (const auto& activity = waiter.activity; activity && activity->action != Action::go) {
    lines << "Action: " + qt(spaced(name(activity->action)));
  }
  if (const auto outcome = waiter.outcome) {
    lines << "Outcome: " + qt(spaced(name(*outcome)));
  }
  for (const Curve& curve : curves_) {
    if (!lab.track().samples.has(*curve.field)) {
      continue;
    }
    lines << curve.name + ": " + signed_text(lab.track().samples.of(*curve.field)[index]);
    if (index < player_.comparison().size() && player_.comparison().has(*curve.field)) {
      lines.back() += " (was " + signed_text(player_.comparison().of(*curve.field)[index]) + ")";
    }
  }
  if (!record.changes.empty()) {
    constexpr int longest = 80;
    lines << qt(describe_changes(record)).left(longest);
  }
  return lines.join('\n');
}

void TimelineChart::mousePressEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton) {
    player_.seek(index_at(event->position().x()));
  }
}

void TimelineChart::mouseMoveEvent(QMouseEvent* event) {
  const std::size_t index = index_at(event->position().x());
  if (event->buttons().testFlag(Qt::LeftButton)) {
    player_.seek(index);
  }
  if (chart()->plotArea().contains(event->position())) {
    QToolTip::showText(event->globalPosition().toPoint(), Qt::convertFromPlainText(describe(index)),
                       this);
  } else {
    QToolTip::hideText();
  }
}

// A graphics view would scroll on the arrow keys. The window steps through time on them.
void TimelineChart::keyPressEvent(QKeyEvent* event) {
  event->ignore();
}

}  // namespace waiter::ui
