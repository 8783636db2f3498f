#pragma once

#include <QLabel>
#include <QWidget>

#include "sim/report/record.hpp"

namespace waiter::ui {

/// Why this face, why each pair has its value, and which OCC emotions were raised.
class WhyPanel : public QWidget {
 public:
  WhyPanel();

  void show_record(const WaiterRecord& record);

 private:
  struct Section {
    QLabel* title;
    QLabel* sentence;
    QLabel* formula;
  };

  QLabel* decision_heading_;
  QLabel* decision_;
  QLabel* face_;
  QLabel* mood_;
  appraisal::PerPair<Section> pairs_;
  QLabel* raised_;
};

}  // namespace waiter::ui
