#include "ui/desktop/mind/formula_section.hpp"

#include "sim/restaurant/mind/fields.hpp"
#include "ui/desktop/base/text.hpp"

namespace waiter::ui {

using appraisal::Pair;

FormulaSection::FormulaSection(MindText& draft) : Section("Formulas", draft) {
  QVBoxLayout& rows = start_rows();
  for (const Pair pair : appraisal::all_pairs) {
    const QString name = qt(formula_name(pair));
    Row& row = rows_[pair];
    row.field = new ExpressionField("Formula for " + name);
    row.field->setObjectName("formula." + name);
    row.restore = small_button("Restore", "Restore the built-in formula for " + name, [this, pair] {
      field(pair).show_text(usual(pair));
      take_text(pair);
    });
    connect(row.field, &ExpressionField::edited, this, [this, pair] { take_text(pair); });

    auto* title = new QHBoxLayout;
    title->addWidget(buddy_label(qt(waiter::field(appraisal::name(pair)).label), row.field), 1);
    title->addWidget(row.restore);
    rows.addSpacing(3);
    rows.addLayout(title);
    rows.addWidget(row.field);
  }
}

void FormulaSection::show_draft(std::optional<appraisal::Formulas> built_in) {
  built_in_ = built_in;
  for (const Pair pair : appraisal::all_pairs) {
    const auto& own = draft().formulas[pair];
    field(pair).set_placeholder(usual(pair));
    field(pair).show_text(own ? std::string_view(*own) : usual(pair));
    rows_[pair].restore->setVisible(own.has_value());
  }
}

std::string_view FormulaSection::usual(Pair pair) const {
  return built_in_ ? built_in_formula(pair, *built_in_) : "0";
}

void FormulaSection::take_text(Pair pair) {
  const std::string text = field(pair).text();
  const bool own = !trimmed(text).empty() && trimmed(text) != usual(pair);
  draft().formulas[pair] = own ? std::optional(text) : std::nullopt;
  rows_[pair].restore->setVisible(own);
  Q_EMIT edited(current_typing());
}

}  // namespace waiter::ui
