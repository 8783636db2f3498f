#include "ui/editor/draft.hpp"

#include <utility>

namespace waiter::ui {
namespace {

/// Holds the version of the scenario that is not in force, so that undo and redo are both a swap.
class Swap : public QUndoCommand {
 public:
  Swap(const QString& description, int step, Scenario& target, Scenario other)
      : QUndoCommand(description), step_(step), target_(target), other_(std::move(other)) {}

  void undo() override { std::swap(target_, other_); }
  void redo() override { std::swap(target_, other_); }
  int id() const override { return step_; }
  bool mergeWith(const QUndoCommand* later) override { return later->text() == text(); }

 private:
  int step_;
  Scenario& target_;
  Scenario other_;
};

}  // namespace

Draft::Draft(Scenario scenario) : scenario_(std::move(scenario)) {
  setUndoLimit(500);
}

void Draft::change(const QString& description, const std::function<void(Scenario&)>& edit) {
  Scenario changed = scenario_;
  edit(changed);
  if (changed != scenario_) {
    push(new Swap(description, step_, scenario_, std::move(changed)));
  }
}

}  // namespace waiter::ui
