#include "ui/desktop/mind/name_list.hpp"

#include "sim/text/numbers.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/view/captions.hpp"

namespace waiter::ui {

NameList::NameList() {
  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->setVerticalSpacing(3);
  grid->setColumnStretch(2, 1);
  grid->setColumnMinimumWidth(1, fontMetrics().horizontalAdvance("−00.00"));
  add_names(*grid, "Names in any expression", true, true);
  add_names(*grid, "Names in the four formulas only", true, false);
  add_names(*grid, "Names in all but those", false, true);
  QLabel* grammar = wrapping_label(captions::grammar);
  grammar->setContentsMargins(0, 8, 0, 0);
  grid->addWidget(grammar, grid->rowCount(), 0, 1, 3);
}

void NameList::add_names(QGridLayout& grid, const QString& heading, bool in_formulas,
                         bool in_rules) {
  QLabel* title = heading_label(heading);
  title->setContentsMargins(0, 8, 0, 0);
  grid.addWidget(title, grid.rowCount(), 0, 1, 3);
  for (const Field& field : field_table()) {
    if (field.is_known_in(Scope::formulas) != in_formulas ||
        field.is_known_in(Scope::condition) != in_rules) {
      continue;
    }
    QLabel* name = plain_label(qt(field.name));
    name->setTextInteractionFlags(Qt::TextSelectableByMouse);
    name->setFocusPolicy(Qt::NoFocus);
    name->setFont(scaled_font(code_font(), 0.95));
    QLabel* value = give_role(plain_label(), "Value of " + name->text());
    value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    value->setAlignment(Qt::AlignRight | Qt::AlignTop);
    QLabel* meaning = wrapping_label(qt(field.help));
    meaning->setFont(scaled_font(font(), 0.9));
    const int row = grid.rowCount();
    grid.addWidget(name, row, 0, Qt::AlignTop);
    grid.addWidget(value, row, 1);
    grid.addWidget(meaning, row, 2);
    values_.emplace_back(&field, value);
  }
}

void NameList::show_record(const WaiterRecord& record) {
  for (const auto& [field, label] : values_) {
    label->setText(qt(decimal(field->reading(record), 2)).replace('-', "−"));
  }
}

}  // namespace waiter::ui
