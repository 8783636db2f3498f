#pragma once

#include <cstddef>
#include <vector>

#include <QValueAxis>

#include "ui/desktop/base/player.hpp"
#include "ui/desktop/charts/chart_canvas.hpp"
#include "ui/view/timeline_page.hpp"

namespace waiter::ui {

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
  struct Curve {
    QLineSeries* line;
    QLineSeries* compared;
  };

  void draw_cursor(QPainter& painter, const QRectF& plot) const;
  std::size_t index_at(double x) const;

  Player& player_;
  QValueAxis* steps_axis_;
  QValueAxis* values_axis_ = new QValueAxis;
  std::vector<Plotted> content_;
  std::vector<Curve> curves_;              // One for each of those.
  QLineSeries* comparison_key_ = nullptr;  // Has no points: it names the faint lines in the legend.
  std::size_t span_ = 100;
  TimelinePage page_;
  bool crowded_ = false;
};

}  // namespace waiter::ui
