#pragma once

#include <vector>

#include <QLabel>
#include <QWidget>

#include "sim/run/record.hpp"

namespace waiter::ui {

/// All that the waiter knows at one step.
class KnowledgePanel : public QWidget {
 public:
  KnowledgePanel();

  void show_record(const StepRecord& record);

 private:
  std::vector<QLabel*> values_;
};

}  // namespace waiter::ui
