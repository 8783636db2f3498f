#pragma once

#include <vector>

#include <QCategoryAxis>

#include "sim/study/results.hpp"
#include "ui/desktop/charts/chart_canvas.hpp"

namespace waiter::ui {

struct ChartTitles {
  QString measure;
  QString across;
  QString lines;
};

/// Curves of means, each point with its confidence interval.
class ResultsChart : public ChartCanvas {
  Q_OBJECT

 public:
  ResultsChart();

  /// Words stand in the order of `across`, which may also hold numbers.
  void show_curves(std::vector<Curve> curves, ChartTitles titles,
                   std::vector<SettingValue> across = {});

  /// A second line of the title, which an exported chart keeps. It may be empty.
  void set_caveat(const QString& caveat);

  /// Where a point lies, in the viewport. They count from 0, curve by curve.
  QPointF position_of(std::size_t point) const;

 Q_SIGNALS:
  void picked(std::size_t curve, const waiter::SettingValue& x);

 protected:
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void restyle() override;
  void drawForeground(QPainter* painter, const QRectF& exposed) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  struct Mark {
    QLineSeries* line;
    QPointF point;
    double margin;
    QString description;
    std::size_t curve;
    SettingValue x;
  };

  std::optional<std::size_t> mark_near(QPointF position) const;

  void lay_out();
  std::map<SettingValue, double> add_bottom_axis();

  /// These two cut their labels to the present width.
  void label_words();
  void name_lines();

  /// Returns the value of one unit on that axis.
  double fit(QCategoryAxis& axis) const;

  std::vector<Curve> curves_;  // Those that are drawn.
  ChartTitles titles_;
  QString caveat_;
  std::vector<SettingValue> across_;
  QCategoryAxis* bottom_axis_ = nullptr;
  QStringList words_;  // On the bottom axis, one unit apart.
  double first_word_ = 0;
  QStringList word_labels_;
  std::vector<QLineSeries*> lines_;
  std::vector<Mark> marks_;

  std::optional<std::size_t> keyed_;  // The mark that the arrow keys have reached.
};

}  // namespace waiter::ui
