#pragma once

#include <vector>

#include <QCategoryAxis>

#include "sim/experiment/results.hpp"
#include "ui/charts/chart_canvas.hpp"

namespace waiter::ui {

struct ChartTitles {
  QString measure;
  QString across;
  QString lines;
};

/// Curves of means, each point with its confidence interval.
class ResultsChart : public ChartCanvas {
 public:
  /// More lines than this could not be told apart.
  static constexpr std::size_t most_lines = 14;

  ResultsChart();

  void show_curves(const std::vector<Curve>& curves, const ChartTitles& titles);

 protected:
  void restyle() override;
  void drawForeground(QPainter* painter, const QRectF& exposed) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  struct Mark {
    QLineSeries* line;
    QPointF point;
    double margin;
    QString description;
  };

  std::map<SettingValue, double> add_bottom_axis(const std::vector<Curve>& curves,
                                                 const QString& title);
  void fit(QCategoryAxis& axis) const;

  std::vector<QLineSeries*> lines_;
  std::vector<Mark> marks_;
};

}  // namespace waiter::ui
