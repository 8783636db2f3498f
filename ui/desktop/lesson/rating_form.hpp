#pragma once

#include <vector>

#include <QPushButton>
#include <QSlider>
#include <QVBoxLayout>

#include "sim/study/notebook.hpp"

namespace waiter::ui {

/// A slider for each scale of a rating. Once they are given, the model's values stand beside them.
class RatingForm : public QWidget {
  Q_OBJECT

 public:
  RatingForm();

  void pose(const std::vector<std::string>& scales);

  /// `model` has a value for each scale.
  void compare(const Ratings& own, const std::vector<double>& model);

 Q_SIGNALS:
  void rated(const std::vector<double>& values);

 private:
  class Slider;

  std::vector<Slider*> sliders_;
  QWidget* rows_ = nullptr;
  QPushButton* compare_ = new QPushButton("Compare with the model");
};

}  // namespace waiter::ui
