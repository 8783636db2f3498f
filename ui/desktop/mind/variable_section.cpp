#include "ui/desktop/mind/variable_section.hpp"

#include <utility>

#include <QComboBox>
#include <QInputDialog>

#include "sim/text/numbers.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/input/typing.hpp"
#include "ui/view/captions.hpp"

namespace waiter::ui {

using Variables = std::vector<Variable>;

VariableSection::VariableSection(MindText& draft) : Section("Variables", draft) {
  heading_row().addWidget(small_button("Add", "Add a variable", [this] { add(); }));
  layout()->addWidget(complaint_);
}

void VariableSection::show_draft() {
  complaint_->say({});
  rows_.clear();
  QVBoxLayout& layout = start_rows();
  layout.addWidget(wrapping_label(captions::variables));
  for (std::size_t index = 0; const Variable& variable : draft().variables) {
    const QString name = abridged(variable.name, 40);
    const Row row{give_role(plain_label(), "Value of " + name),
                  new ExpressionField("Next value of " + name)};
    rows_.push_back(row);
    row.next->show_text(variable.next);
    connect(row.next, &ExpressionField::edited, this, [this, index] {
      draft().variables[index].next = next(index).text();
      Q_EMIT edited(current_typing());
    });
    layout.addSpacing(6);
    layout.addLayout(make_title(index));
    layout.addWidget(row.next);
    layout.addLayout(make_details(index++));
  }
}

QLayout* VariableSection::make_title(std::size_t index) {
  const QString name = abridged(draft().variables[index].name, 40);
  QLabel* label = buddy_label(name, rows_[index].next);
  label->setFont(scaled_font(code_font(), 1, QFont::Bold));
  label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  QToolButton* earlier = small_button("↑", "Work out " + name + " earlier", [this, index] {
    rearrange([=](Variables& all) { std::swap(all[index - 1], all[index]); });
  });
  earlier->setEnabled(index > 0);

  auto* title = new QHBoxLayout;
  title->addWidget(label, 1);
  title->addWidget(rows_[index].value);
  title->addWidget(earlier);
  title->addWidget(small_button("✕", "Remove " + name, [this, index] {
    rearrange([=](Variables& all) { all.erase(all.begin() + static_cast<std::ptrdiff_t>(index)); });
  }));
  return title;
}

QLayout* VariableSection::make_details(std::size_t index) {
  const Variable& variable = draft().variables[index];
  const QString name = abridged(variable.name, 40);
  auto* kind = new QComboBox;
  kind->setAccessibleName("Kind of " + name);
  kind->addItems({"one value", "per cell", "along its way"});  // In the order of the enum.
  kind->setCurrentIndex(static_cast<int>(variable.kind));
  ignore_passing_wheel(kind);
  connect(kind, &QComboBox::activated, this, [this, index](int chosen) {
    rearrange([=](Variables& all) {
      all[index].kind = static_cast<Variable::Kind>(chosen);
      all[index].radius = all[index].kind == Variable::Kind::per_cell ? all[index].radius : 0;
    });
  });

  auto* details = new QHBoxLayout;
  QLabel* kind_label = buddy_label(kind->accessibleName(), kind);
  kind_label->hide();
  details->addWidget(kind_label);
  details->addWidget(kind);
  const auto add_number = [&](const QString& label, NumberField* field, double value, auto take) {
    field->show_value(value);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setMinimumWidth(fontMetrics().horizontalAdvance("0000000"));
    complaint_->speak_for(field);
    connect(field, &NumberField::valueChanged, this, [this, index, take](double number) {
      take(draft().variables[index], number);
      Q_EMIT edited(current_gesture());
    });
    details->addWidget(buddy_label(label, field));
    details->addWidget(field, 1);
  };
  add_number("start",
             new NumberField("Start of " + name, -MindText::max_value, MindText::max_value),
             variable.start, [](Variable& changed, double number) { changed.start = number; });
  if (variable.kind == Variable::Kind::per_cell) {
    add_number("radius",
               new NumberField("Radius of " + name, 0, Variable::max_radius, Numbers::whole),
               variable.radius,
               [](Variable& changed, double number) { changed.radius = static_cast<int>(number); });
  }
  return details;
}

void VariableSection::add() {
  const std::string name =
      QInputDialog::getText(this, "Add a variable", "Its name, for use in any expression:")
          .trimmed()
          .toStdString();
  if (!name.empty()) {
    rearrange([&](Variables& all) { all.push_back({.name = name, .next = name}); });
  }
}

void VariableSection::rearrange(const std::function<void(Variables&)>& change) {
  finish_typing();
  MindText changed = draft();
  change(changed.variables);
  try {
    check_names(changed);
  } catch (const MindError& error) {
    show_draft();
    complaint_->say(qt(capitalized(error.what())) + ".");
    return;
  }
  draft() = std::move(changed);
  show_draft();
  Q_EMIT edited(no_gesture);
}

void VariableSection::show_values(const WaiterRecord& record) {
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    const auto running = record.mind.find_variable(folded(draft().variables[index].name));
    rows_[index].value->setText(
        running ? "now " + qt(working_number(record.variables[*running])).replace('-', "−") : "");
  }
}

}  // namespace waiter::ui
