#pragma once

#include <functional>

#include <QUndoStack>

#include "sim/scenario/scenario.hpp"

namespace waiter::ui {

/// A scenario that is being edited, with its undo history. indexChanged() follows every change.
class Draft : public QUndoStack {
 public:
  explicit Draft(Scenario scenario);

  const Scenario& scenario() const { return scenario_; }

  /// Changes with the same description are one step to undo, until the next begin_step().
  void change(const QString& description, const std::function<void(Scenario&)>& edit);
  void begin_step() { ++step_; }

 private:
  Scenario scenario_;
  int step_ = 0;
};

}  // namespace waiter::ui
