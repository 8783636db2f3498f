#include "ui/desktop/charts/results_chart.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QToolTip>

#include "sim/text/numbers.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/desktop/charts/word_labels.hpp"
#include "ui/view/experiments.hpp"
#include "ui/view/timeline_page.hpp"

namespace waiter::ui {
namespace {

/// Ticks at round numbers, and a little air round the data. Qt's own value axis would print the
/// rounding noise in its ticks, such as "-0.0". The axis counts in ticks, because Qt takes a tiny
/// span for none. Returns the distance between ticks.
double set_span(QCategoryAxis& axis, double low, double high, double least_span) {
  const double air = high - low > least_span ? (high - low) * 0.06 : 0.5;
  const double interval = round_interval(high - low + 2 * air);
  const double first = (low - air) / interval;
  const double last = (high + air) / interval;
  axis.setStartValue(first - 1);
  for (auto tick = std::llround(std::ceil(first)); static_cast<double>(tick) <= last; ++tick) {
    axis.append(qt(fmt::format("{:.12g}", static_cast<double>(tick) * interval)),
                static_cast<double>(tick));
  }
  axis.setRange(first, last);
  return interval;
}

QCategoryAxis* new_axis(const QString& title) {
  auto* axis = new QCategoryAxis;
  axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
  axis->setTruncateLabels(false);
  axis->setTitleText(title.toHtmlEscaped());
  return axis;
}

QString words_for(const SettingValue& value) {
  return qt(printable(to_text(value)));
}

bool is_number(const SettingValue& value) {
  return std::holds_alternative<double>(value);
}

}  // namespace

ResultsChart::ResultsChart() {
  setAccessibleName("Results");
  setMouseTracking(true);
  chart()->setMargins({10, 10, 24, 10});
}

void ResultsChart::show_curves(std::vector<Curve> curves, ChartTitles titles,
                               std::vector<SettingValue> across) {
  curves_ = std::move(curves);
  curves_.resize(std::min(curves_.size(), most_curves));
  titles_ = std::move(titles);
  across_ = std::move(across);
  keyed_.reset();
  lay_out();
}

void ResultsChart::resizeEvent(QResizeEvent* event) {
  ChartCanvas::resizeEvent(event);
  label_words();
  name_lines();
}

void ResultsChart::lay_out() {
  marks_.clear();
  lines_.clear();
  chart()->removeAllSeries();
  for (QAbstractAxis* axis : chart()->axes()) {
    chart()->removeAxis(axis);
    delete axis;
  }
  // Qt Charts deletes an axis's drawing only later, and may paint it until then.
  QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);

  const auto positions = add_bottom_axis();
  QCategoryAxis* values = new_axis(titles_.measure);
  chart()->addAxis(values, Qt::AlignLeft);
  const double unit = fit(*values);

  QStringList descriptions;
  for (const Curve& curve : curves_) {
    const auto index = static_cast<qsizetype>(lines_.size());
    QLineSeries* line = lines_.emplace_back(add_line());

    const QString name =
        curve.line ? titles_.lines + " = " + abridged(to_text(*curve.line), 200) : titles_.measure;
    const double offset =
        0.5 * ((static_cast<double>(index) + 0.5) / static_cast<double>(curves_.size()) - 0.5);
    QList<QPointF> points;
    for (const auto& [x, estimate] : curve.points) {
      const auto margin = estimate.margin();
      // Words are categories, so no line joins their points, which stand side by side.
      const QPointF point(positions.at(x) + (is_number(x) ? 0 : offset), estimate.mean() / unit);
      if (is_number(x)) {
        points << point;
      }
      descriptions << QString("%1 at %2: %3%4 (%5 runs)")
                          .arg(name, abridged(to_text(x), 200), qt(decimal(estimate.mean(), 4)),
                               margin ? " ± " + qt(decimal(*margin, 4)) : "",
                               QString::number(estimate.count()));
      marks_.push_back(
          {line, point, margin.value_or(0) / unit, descriptions.back(), lines_.size() - 1, x});
    }
    line->replace(points);
  }
  label_words();
  name_lines();
  set_caveat(caveat_);
  chart()->legend()->setVisible(lines_.size() > 1);
  chart()->legend()->setAlignment(Qt::AlignRight);
  setAccessibleDescription(descriptions.join('\n'));
  restyle();
}

void ResultsChart::set_caveat(const QString& caveat) {
  caveat_ = caveat;
  const QString title = marks_.empty() ? "This measure has no values"
                                       : "Means over runs, with 95% confidence intervals";
  chart()->setTitle(caveat.isEmpty() ? title
                                     : "<center>" + title + "<br><b>" + caveat.toHtmlEscaped() +
                                           "</b></center>");
}

void ResultsChart::name_lines() {
  QStringList words;
  for (const Curve& curve : curves_) {
    words << (curve.line ? words_for(*curve.line) : "");
  }
  for (std::size_t line = 0;
       const QString& label : labels_for(words, fontMetrics(), width() / 6, 1)) {
    lines_[line++]->setName((titles_.lines + " " + label).toHtmlEscaped());
  }
}

std::map<SettingValue, double> ResultsChart::add_bottom_axis() {
  std::map<SettingValue, double> positions;
  for (const Curve& curve : curves_) {
    for (const auto& [x, estimate] : curve.points) {
      positions[x] = is_number(x) ? std::get<double>(x) : 0;
    }
  }

  // Words sort after numbers. They stand apart, to the right of the numbers' scale.
  const auto first_word =
      std::ranges::find_if(positions, [](const auto& entry) { return !is_number(entry.first); });
  QCategoryAxis* axis = new_axis(titles_.across);
  double first = 0;
  if (first_word != positions.begin()) {
    const double high = std::prev(first_word)->second;
    const double interval =
        set_span(*axis, positions.begin()->second, high, 1e-11 * std::abs(high));
    std::for_each(positions.begin(), first_word, [&](auto& number) { number.second /= interval; });
    first = axis->max() + 1;
  } else {
    axis->setStartValue(-1);
    axis->setRange(-0.5, -0.5);
  }

  bottom_axis_ = axis;
  first_word_ = first;
  words_.clear();
  word_labels_.clear();
  for (const SettingValue& x : across_.empty() && first_word != positions.end()
                                   ? std::vector{first_word->first}
                                   : across_) {
    if (!is_number(x) && positions.contains(x)) {
      positions[x] = first + static_cast<double>(words_.size());
      words_ << words_for(x);
    }
  }
  if (!words_.isEmpty()) {
    axis->setMax(first + static_cast<double>(words_.size()) - 0.5);
  }
  chart()->addAxis(axis, Qt::AlignBottom);
  return positions;
}

// Words that have little room stand upright, and are thinned out only if they would touch even so.
void ResultsChart::label_words() {
  if (words_.isEmpty()) {
    return;
  }
  QCategoryAxis& axis = *bottom_axis_;
  const QFontMetrics metrics = fontMetrics();
  const double plot = (curves_.size() > 1 ? 0.6 : 0.85) * width() - 3 * metrics.height();
  const int room = std::max(1, static_cast<int>(plot / (axis.max() - axis.min())));
  const bool upright =
      room < 5 * metrics.height() && std::ranges::any_of(words_, [&](const QString& word) {
        return metrics.horizontalAdvance(word.left(100)) > room - metrics.averageCharWidth();
      });
  const qsizetype stride =
      upright ? 1 + static_cast<qsizetype>(1.15 * metrics.height() * (axis.max() - axis.min()) /
                                           std::max(plot, 1.0))
              : 1;
  QStringList shown;
  for (qsizetype i = 0; i < words_.size(); i += stride) {
    shown << words_[i];
  }
  const QStringList labels = upright
                                 ? labels_for(shown, metrics, height() / 4, 1)
                                 : labels_for(shown, metrics, room - metrics.averageCharWidth(), 4);
  while (!word_labels_.isEmpty()) {
    axis.remove(word_labels_.takeLast());
  }
  axis.setLabelsAngle(upright ? -90 : 0);
  for (qsizetype i = 0; i < labels.size(); ++i) {
    // Qt Charts takes every label for HTML.
    word_labels_ << labels[i].toHtmlEscaped().replace('\n', "<br>");
    axis.append(word_labels_.back(), first_word_ + static_cast<double>(i * stride));
  }
}

double ResultsChart::fit(QCategoryAxis& axis) const {
  std::optional<std::pair<double, double>> span;
  for (const Curve& curve : curves_) {
    for (const auto& [x, estimate] : curve.points) {
      const double low = estimate.mean() - estimate.margin().value_or(0);
      const double high = estimate.mean() + estimate.margin().value_or(0);
      span = span ? std::pair(std::min(span->first, low), std::max(span->second, high))
                  : std::pair(low, high);
    }
  }
  const auto [low, high] = span.value_or(std::pair(0.0, 0.0));
  return set_span(axis, low, high, 1e-6);
}

void ResultsChart::restyle() {
  ChartCanvas::restyle();
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    lines_[i]->setPen(to_qt(curve_stroke(i, from_qt(palette()))));
  }
}

void ResultsChart::drawForeground(QPainter* painter, const QRectF&) {
  painter->save();
  for (const Mark& mark : marks_) {
    const QPointF low = chart()->mapToPosition(mark.point - QPointF(0, mark.margin), mark.line);
    const QPointF high = chart()->mapToPosition(mark.point + QPointF(0, mark.margin), mark.line);
    const QPointF cap(5, 0);
    const double size = is_number(mark.x) ? 2 : 4;
    painter->setPen(QPen(mark.line->color(), 1.3));
    painter->setBrush(mark.line->color());
    painter->drawLines(
        QList<QLineF>{{low, high}, {low - cap, low + cap}, {high - cap, high + cap}});
    painter->drawEllipse((low + high) / 2, size, size);
  }
  if (keyed_ && painter->device() == viewport()) {
    painter->setPen(QPen(palette().highlight(), 2));
    painter->setBrush(Qt::NoBrush);
    painter->drawEllipse(position_of(*keyed_), 9, 9);
  }
  painter->restore();
}

QPointF ResultsChart::position_of(std::size_t point) const {
  return chart()->mapToPosition(marks_.at(point).point, marks_.at(point).line);
}

std::optional<std::size_t> ResultsChart::mark_near(QPointF position) const {
  std::optional<std::size_t> nearest;
  double least = 24;  // Pixels.
  for (std::size_t i = 0; i < marks_.size(); ++i) {
    if (const double distance = (position_of(i) - position).manhattanLength(); distance < least) {
      nearest = i;
      least = distance;
    }
  }
  return nearest;
}

void ResultsChart::mouseMoveEvent(QMouseEvent* event) {
  const auto near = mark_near(event->position());
  QToolTip::showText(event->globalPosition().toPoint(),
                     near ? plain_tooltip(marks_[*near].description.toStdString()) : "", this);
}

void ResultsChart::mousePressEvent(QMouseEvent* event) {
  if (const auto near = mark_near(event->position()); near && event->button() == Qt::LeftButton) {
    Q_EMIT picked(marks_[*near].curve, marks_[*near].x);
  }
}

void ResultsChart::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const std::size_t count = marks_.size();
  if (count > 0 && (key == Qt::Key_Left || key == Qt::Key_Right)) {
    keyed_ = keyed_ ? (*keyed_ + (key == Qt::Key_Right ? 1 : count - 1)) % count : 0;
    viewport()->update();
  } else if (keyed_ && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
    Q_EMIT picked(marks_[*keyed_].curve, marks_[*keyed_].x);
  } else {
    event->ignore();
  }
}

}  // namespace waiter::ui
