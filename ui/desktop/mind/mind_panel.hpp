#pragma once

#include <QCheckBox>
#include <QLineEdit>

#include "ui/desktop/base/player.hpp"
#include "ui/desktop/mind/emotion_section.hpp"
#include "ui/desktop/mind/formula_section.hpp"
#include "ui/desktop/mind/name_list.hpp"
#include "ui/desktop/mind/parameter_section.hpp"
#include "ui/desktop/mind/rule_section.hpp"
#include "ui/desktop/mind/variable_section.hpp"

namespace waiter::ui {

/// Edits the mind of the waiter that is followed: a view of Session::typed_mind().
class MindPanel : public QWidget {
 public:
  explicit MindPanel(Player& player);

  /// Brings the present values up to date.
  void show_step();

 private:
  QLayout* make_header();
  void add_cost(QVBoxLayout& layout);
  void follow_run();
  std::optional<appraisal::Formulas> built_in_formulas() const;
  void show_owner();
  void apply_draft(Gesture gesture);
  void show_mind();
  void mark_mistakes();

  Player& player_;
  MindText draft_;
  std::optional<appraisal::Formulas> built_in_;  // As for FormulaSection.
  QLineEdit* name_ = new QLineEdit;
  QCheckBox* own_ = new QCheckBox;
  ExpressionField* description_ = new ExpressionField("Description of the mind", Content::prose);
  Complaint* warnings_ = new Complaint;
  ParameterSection* parameters_;
  RuleSection* rules_;
  FormulaSection* formulas_;
  VariableSection* variables_;
  EmotionSection* emotions_;
  ExpressionField* cost_ = new ExpressionField("Cost of a cell");
  NameList* names_ = new NameList;
};

}  // namespace waiter::ui
