#pragma once

#include <QLabel>

#include "sim/restaurant/mind/record.hpp"
#include "ui/desktop/base/fixed_lines.hpp"
#include "ui/desktop/gauges/portrait.hpp"

namespace waiter::ui {

/// The waiter's face, large, with the emotion's name, what it is about, and the mood.
class FacePanel : public QWidget {
 public:
  FacePanel();

  void show_record(const WaiterRecord& record, Glide glide);

 private:
  Portrait* portrait_ = new Portrait;
  QLabel* name_;
  FixedLines* emotion_;
  FixedLines* source_;
  QLabel* headline_;
  QLabel* mood_;
};

}  // namespace waiter::ui
