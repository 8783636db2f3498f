#include "ui/desktop/charts/timeline_chart.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <QMouseEvent>
#include <QToolTip>

#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/paint/timeline_marks.hpp"

namespace waiter::ui {
namespace {

// In this order, the axis never has to hold a wide range with close ticks.
void set_scale(QValueAxis& axis, double low, double high, double tick) {
  axis.setTickInterval(std::max(axis.tickInterval(), tick));
  axis.setRange(low, high);
  axis.setTickInterval(tick);
}

}  // namespace

TimelineChart::TimelineChart(Player& player) : player_(player), steps_axis_(new QValueAxis) {
  setAccessibleName("Timeline");
  setMouseTracking(true);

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
  if (std::exchange(content_, content) == content) {
    return;
  }
  chart()->removeAllSeries();
  curves_.clear();
  for (const Plotted& plotted : content) {
    QLineSeries* compared = add_line();
    hide_from_legend(compared);
    curves_.push_back({add_line(), compared});
    curves_.back().line->setName(qt(plotted.name).toHtmlEscaped());  // A legend takes markup.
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
  setMinimumHeight(std::max(130, 8 * fontMetrics().height()));
  for (std::size_t i = 0; const Curve& curve : curves_) {
    QPen pen = to_qt(content_[i++].stroke(from_qt(palette())));
    if (crowded_) {
      pen.setWidth(0);  // A hairline is clearer there, and far quicker to draw.
    }
    curve.line->setPen(pen);
    pen.setColor(with_alpha(pen.color(), TimelinePage::faint_opacity));
    pen.setStyle(Qt::SolidLine);
    curve.compared->setPen(pen);
  }
  if (comparison_key_ != nullptr) {
    comparison_key_->setPen(
        QPen(with_alpha(palette().color(QPalette::Text), TimelinePage::faint_opacity), 2));
  }
}

void TimelineChart::refresh() {
  const Lab& lab = player_.lab();
  page_.follow_cursor(player_, span_);
  set_scale(*steps_axis_, static_cast<double>(page_.first), static_cast<double>(page_.last),
            static_cast<double>(page_.tick));
  if (const bool crowded = page_.is_crowded(); crowded != crowded_) {
    crowded_ = crowded;
    TimelineChart::restyle();
  }
  const Samples& compared = player_.comparison();
  comparison_key_->setName(player_.has_pin() ? "Pinned run" : "Run before");
  comparison_key_->setVisible(compared.size() > 0);
  double peak = 0;
  for (std::size_t i = 0; i < curves_.size(); ++i) {
    for (const auto& [line, samples] :
         {std::pair{curves_[i].line, &lab.track().samples}, {curves_[i].compared, &compared}}) {
      QList<QPointF> points;
      for (const Point point : page_.points(*samples, *content_[i].field)) {
        points << to_qt(point);
        peak = std::max(peak, std::abs(point.y));
      }
      line->replace(points);
    }
  }
  const auto [low, high, tick] = axis_for(content_, peak);
  set_scale(*values_axis_, low, high, tick);
  viewport()->update();
}

double TimelineChart::x_of(std::size_t index) const {
  const QRectF plot = chart()->plotArea();
  return plot.left() + plot.width() *
                           (static_cast<double>(index) - static_cast<double>(page_.first)) /
                           static_cast<double>(page_.last - page_.first);
}

std::size_t TimelineChart::index_at(double x) const {
  const QRectF plot = chart()->plotArea();
  const double share = std::clamp((x - plot.left()) / plot.width(), 0.0, 1.0);
  const auto offset = std::lround(share * static_cast<double>(page_.last - page_.first));
  return std::min(page_.first + static_cast<std::size_t>(offset), player_.lab().history().last());
}

void TimelineChart::drawForeground(QPainter* painter, const QRectF&) {
  QtCanvas canvas(*painter);
  draw_marks(canvas, {page_.marks(player_.lab()), from_qt(chart()->plotArea()), x_of(1) - x_of(0)},
             from_qt(palette()));
  if (painter->device() == viewport()) {  // An exported chart has none.
    draw_cursor(*painter, chart()->plotArea());
  }
}

void TimelineChart::draw_cursor(QPainter& painter, const QRectF& plot) const {
  const double x = x_of(player_.lab().cursor());
  const QColor highlight = palette().color(QPalette::Highlight);
  painter.fillRect(QRectF(x - 3, plot.top(), 6, plot.height()),
                   with_alpha(highlight, hasFocus() ? 0.22 : 0.1));
  painter.setPen(QPen(highlight, 1));
  painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()));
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
    QToolTip::showText(event->globalPosition().toPoint(),
                       Qt::convertFromPlainText(qt(describe_step(player_, content_, index))), this);
  } else {
    QToolTip::hideText();
  }
}

// A graphics view would scroll on the arrow keys. The window steps through time on them.
void TimelineChart::keyPressEvent(QKeyEvent* event) {
  event->ignore();
}

}  // namespace waiter::ui
