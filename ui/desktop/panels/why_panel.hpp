#pragma once

#include <array>
#include <span>

#include <QLabel>
#include <QWidget>

#include "sim/restaurant/explain/explanation.hpp"
#include "sim/restaurant/mind/record.hpp"

namespace waiter::ui {

/// Why the waiter feels and acts as it does: in brief, with the appraisal, and on request with all
/// the arithmetic.
class WhyPanel : public QWidget {
 public:
  WhyPanel();

  void show_record(const WaiterRecord& record, const Snapshot& snapshot);

 private:
  struct Section {
    QLabel* title;
    QLabel* sentence;
    QLabel* formula;
  };

  struct Dimension {
    QLabel* name;
    QLabel* question;
    QLabel* answer;
  };

  QWidget* make_appraisal();
  QWidget* make_working();
  void show_appraisal(const Explanation& explanation);
  void show_working(const Explanation& explanation);

  QLabel* brief_;
  QLabel* winner_;
  std::array<Dimension, 5> dimensions_{};
  QWidget* appraisal_ = nullptr;
  QLabel* decision_heading_;
  QLabel* decision_;
  QLabel* face_;
  QLabel* mood_;
  QLabel* own_heading_;
  QLabel* own_model_;
  QLabel* pairs_heading_;
  appraisal::PerPair<Section> pairs_;
  QLabel* raised_;
  QLabel* memories_heading_;
  QLabel* memories_;
};

}  // namespace waiter::ui
