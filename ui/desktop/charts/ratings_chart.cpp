#include "ui/desktop/charts/ratings_chart.hpp"

#include <algorithm>
#include <map>

#include <QLineSeries>
#include <QScatterSeries>
#include <QValueAxis>

#include "sim/study/scales.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/desktop/charts/chart_canvas.hpp"

namespace waiter::ui {
namespace {

class RatingsChart : public ChartCanvas {
 public:
  RatingsChart(const ClassMarks& marks, const Agreement& agreement) {
    setAccessibleName("Ratings against the model");
    setAccessibleDescription(qt(agreement.in_words()));
    chart()->setTitle(accessibleDescription());
    chart()->legend()->setAlignment(Qt::AlignBottom);
    for (const auto& [side, title] : {std::pair{Qt::AlignBottom, "The model's value"},
                                      {Qt::AlignLeft, "The class's ratings"}}) {
      auto* axis = new QValueAxis;
      axis->setRange(-1.1, 1.1);
      axis->setTickType(QValueAxis::TicksDynamic);
      axis->setTickInterval(0.5);
      axis->setLabelFormat("%.1f");
      axis->setTitleText(title);
      chart()->addAxis(axis, side);
    }
    diagonal_ = add_line();
    diagonal_->setName("Full agreement");
    diagonal_->append({{-1, -1}, {1, 1}});
    singles_ = add_points("A rating", 6);
    means_ = add_points("The mean for a moment", 13);
    means_->setMarkerShape(QScatterSeries::MarkerShapeRotatedRectangle);
    QList<QPointF> singles;
    for (const ClassRating& rated : agreement.moments) {
      const RatedMoment& moment = rated.moment;
      std::map<double, int> counts;
      for (const double rating : rated.ratings) {
        ++counts[rating];
      }
      for (const auto& [rating, count] : counts) {  // Equal ratings stand side by side.
        const double pitch = std::min(0.012, 0.2 / count);
        for (int place = 0; place < count; ++place) {
          singles << QPointF(moment.model + pitch * (place - (count - 1) / 2.0), rating);
        }
      }
      means_->append(moment.model, rated.estimate.mean());
      titles_.push_back(marks.title_of(moment.lesson, moment.task) + ": " +
                        scale_named(moment.scale).label());
    }
    singles_->replace(singles);
    connect(means_, &QScatterSeries::hovered, this, [this](QPointF point, bool is_over) {
      const qsizetype index = means_->points().indexOf(point);
      setToolTip(is_over && index >= 0 ? plain_tooltip(titles_[static_cast<std::size_t>(index)])
                                       : "");
    });
    RatingsChart::restyle();
  }

 private:
  QScatterSeries* add_points(const QString& name, double size) {
    auto* points = new QScatterSeries;
    points->setName(name);
    points->setMarkerSize(size);
    chart()->addSeries(points);
    for (QAbstractAxis* axis : chart()->axes()) {
      points->attachAxis(axis);
    }
    return points;
  }

  void restyle() override {
    ChartCanvas::restyle();
    diagonal_->setPen(QPen(muted_text(palette()), 1, Qt::DashLine));
    singles_->setColor(with_alpha(muted_text(palette()), 0.45));
    singles_->setBorderColor(Qt::transparent);
    means_->setColor(to_qt(series_stroke(0, from_qt(palette())).color));
    means_->setBorderColor(palette().color(QPalette::Base));
  }

  QLineSeries* diagonal_ = nullptr;
  QScatterSeries* singles_ = nullptr;
  QScatterSeries* means_ = nullptr;
  std::vector<std::string> titles_;  // Of the means.
};

}  // namespace

QWidget* make_ratings_chart(const ClassMarks& marks, const Agreement& agreement) {
  return new RatingsChart(marks, agreement);
}

}  // namespace waiter::ui
