#pragma once

// Qt Charts is included in this folder only, so that it can be replaced.

#include <QChartView>
#include <QLineSeries>

namespace waiter::ui {

/// A chart that takes its colours from the palette.
class ChartCanvas : public QChartView {
 public:
  ChartCanvas();

 protected:
  /// Colours the background, legend and axes. Runs again whenever the palette changes.
  virtual void restyle();

  /// Adds a line on the axes that the chart has by now.
  QLineSeries* add_line();
  void hide_from_legend(QAbstractSeries* series);

  void changeEvent(QEvent* event) override;
};

}  // namespace waiter::ui
