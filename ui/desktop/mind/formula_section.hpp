#pragma once

#include "ui/desktop/mind/expression_field.hpp"
#include "ui/desktop/mind/section.hpp"

namespace waiter::ui {

/// The four formulas. One that is left as it was, or emptied, is the built-in one.
class FormulaSection : public Section {
 public:
  explicit FormulaSection(MindText& draft);

  /// `built_in` is nothing while the built-in beliefs are off. A pair with no formula is then 0.
  void show_draft(std::optional<appraisal::Formulas> built_in);

  ExpressionField& field(appraisal::Pair pair) { return *rows_[pair].field; }

 private:
  struct Row {
    ExpressionField* field;
    QToolButton* restore;
  };

  std::string_view usual(appraisal::Pair pair) const;
  void take_text(appraisal::Pair pair);

  appraisal::PerPair<Row> rows_;
  std::optional<appraisal::Formulas> built_in_;
};

}  // namespace waiter::ui
