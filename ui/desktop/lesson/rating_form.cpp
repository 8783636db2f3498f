#include "ui/desktop/lesson/rating_form.hpp"

#include <optional>

#include <QGridLayout>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

#include "sim/study/scales.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/desktop/input/typing.hpp"

namespace waiter::ui {

class RatingForm::Slider : public QSlider {
 public:
  explicit Slider(const Scale& scale) : QSlider(Qt::Horizontal), scale_(scale) {
    setAccessibleName(qt(scale.label()));
    setRange(qRound(scale.field->range.low * notches), notches);
    setPageStep(notches / 4);
    setTickInterval(notches / 2);
    setTickPosition(TicksBelow);
    ignore_passing_wheel(this);
    connect(this, &QSlider::valueChanged, this, &Slider::describe);
    describe();
  }

  QLabel* reading() const { return reading_; }
  double number() const { return static_cast<double>(value()) / notches; }

  void compare(const Ratings& own, double model) {
    const auto rating = own.find(scale_.name());
    model_ = model;
    setValue(rating == own.end() ? 0 : qRound(rating->second * notches));
    setEnabled(false);
    describe();
    update();
  }

 protected:
  // A click goes to the point that was clicked, and not one page toward it.
  void mousePressEvent(QMouseEvent* event) override {
    setValue(QStyle::sliderValueFromPosition(
        minimum(), maximum(), event->pos().x() - handle_width() / 2, width() - handle_width()));
    QSlider::mousePressEvent(event);
  }

  void paintEvent(QPaintEvent* event) override {
    QSlider::paintEvent(event);
    if (!model_) {
      return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor text = QGuiApplication::palette().color(QPalette::WindowText);
    const double radius = height() / 3.5;
    const QPointF model = point_at(*model_);
    painter.setPen(round_pen(text, 1));
    painter.setBrush(text);
    painter.drawEllipse(point_at(number()), 0.7 * radius, 0.7 * radius);
    painter.setBrush(QGuiApplication::palette().highlight());
    painter.drawPolygon(QPolygonF({model - QPointF(radius, 0), model - QPointF(0, radius),
                                   model + QPointF(radius, 0), model + QPointF(0, radius)}));
  }

 private:
  static constexpr int notches = 20;  // For each unit.

  int handle_width() const { return style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this); }

  QPointF point_at(double number) const {
    const double share = (number * notches - minimum()) / (maximum() - minimum());
    return {handle_width() / 2.0 + share * (width() - handle_width()), 0.42 * height()};
  }

  void describe() {
    reading_->setText(
        model_ ? QString("● You %1   ◆ Model %2").arg(signed_text(number()), signed_text(*model_))
               : signed_text(number()));
  }

  const Scale& scale_;
  QLabel* reading_ = give_role(plain_label(), "Rating of " + qt(scale_.name()));
  std::optional<double> model_;
};

RatingForm::RatingForm() {
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(compare_, 0, Qt::AlignLeft);
  connect(compare_, &QPushButton::clicked, this, [this] {
    std::vector<double> values;
    values.reserve(sliders_.size());
    for (const Slider* slider : sliders_) {
      values.push_back(slider->number());
    }
    Q_EMIT rated(values);
  });
}

void RatingForm::pose(const std::vector<std::string>& scales) {
  delete std::exchange(rows_, new QWidget);
  sliders_.clear();
  auto* grid = new QGridLayout(rows_);
  grid->setContentsMargins({});
  grid->setVerticalSpacing(2);
  grid->setColumnStretch(1, 1);
  grid->setColumnMinimumWidth(3, fontMetrics().horizontalAdvance("+0.00"));
  for (int row = 0; const std::string& name : scales) {
    const Scale& scale = scale_named(name);
    Slider* slider = sliders_.emplace_back(new Slider(scale));
    grid->addWidget(plain_label(qt(scale.low_word)), row, 0, Qt::AlignRight);
    grid->addWidget(slider, row, 1);
    grid->addWidget(plain_label(qt(scale.high_word)), row, 2);
    grid->addWidget(slider->reading(), row++, 3);
  }
  static_cast<QVBoxLayout*>(layout())->insertWidget(0, rows_);
  rows_->show();
  compare_->show();
}

void RatingForm::compare(const Ratings& own, const std::vector<double>& model) {
  for (std::size_t scale = 0; scale < sliders_.size(); ++scale) {
    sliders_[scale]->compare(own, model.at(scale));
  }
  compare_->hide();
}

}  // namespace waiter::ui
