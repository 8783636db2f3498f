#pragma once

#include <functional>
#include <vector>

#include "sim/restaurant/mind/record.hpp"
#include "ui/desktop/mind/expression_field.hpp"
#include "ui/desktop/mind/section.hpp"

namespace waiter::ui {

/// The variables, in the order in which they are worked out, each with its present value.
class VariableSection : public Section {
 public:
  explicit VariableSection(MindText& draft);

  void show_draft();
  void show_values(const WaiterRecord& record);

  ExpressionField& next(std::size_t variable) { return *rows_.at(variable).next; }

 private:
  struct Row {
    QLabel* value;
    ExpressionField* next;
  };

  QLayout* make_title(std::size_t index);
  QLayout* make_details(std::size_t index);
  void add();

  /// Makes the change, unless the names or their number would then be refused.
  void rearrange(const std::function<void(std::vector<Variable>&)>& change);

  std::vector<Row> rows_;
  Complaint* complaint_ = new Complaint;
};

}  // namespace waiter::ui
