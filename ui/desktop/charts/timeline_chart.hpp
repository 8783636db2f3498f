#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include <QValueAxis>

#include "ui/desktop/base/player.hpp"
#include "ui/desktop/charts/chart_canvas.hpp"

namespace waiter::ui {

/// A line of the timeline.
struct Plotted {
  const Field* field;
  QString name;
  std::function<QPen(const QPalette&)> pen;

  bool operator==(const Plotted& other) const { return field == other.field && name == other.name; }
};

/// The run's values over its steps. Clicking or dragging on it picks the step on show.
class TimelineChart : public ChartCanvas {
 public:
  explicit TimelineChart(Player& player);

  /// The player must be sampling them.
  void set_content(const std::vector<Plotted>& content);
  void set_span(std::size_t steps);
  void refresh();

  /// Where a step lies, in the viewport.
  double x_of(std::size_t index) const;

 protected:
  void restyle() override;
  void drawForeground(QPainter* painter, const QRectF& exposed) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
  void mouseMoveEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Curve : Plotted {
    QLineSeries* line;
    QLineSeries* compared;
  };

  void follow_cursor();
  void fit_values(double peak);
  void draw_cursor(QPainter& painter, const QRectF& plot) const;
  std::size_t index_at(double x) const;
  QString describe(std::size_t index) const;

  Player& player_;
  QValueAxis* steps_axis_;
  QValueAxis* values_axis_ = new QValueAxis;
  std::vector<Curve> curves_;
  QLineSeries* comparison_key_ = nullptr;  // Has no points: it names the faint lines in the legend.
  std::size_t span_ = 100;
  std::size_t first_ = 0;  // The steps in view, both included.
  std::size_t last_ = 0;
  bool crowded_ = false;
};

}  // namespace waiter::ui
