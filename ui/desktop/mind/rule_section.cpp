#include "ui/desktop/mind/rule_section.hpp"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

#include "ui/desktop/base/text.hpp"
#include "ui/desktop/input/typing.hpp"
#include "ui/view/captions.hpp"

namespace waiter::ui {

using Rules = std::vector<Rule>;

RuleSection::RuleSection(MindText& draft)
    : Section("Coping rules", draft), add_(small_button("Add", "Add a rule", [this] {
        const auto add = [](Rules& rules) { rules.push_back({"blocked", Action::wait}); };
        rearrange(add, rows_.size());
      })) {
  setObjectName("rules");
  heading_row().addWidget(add_);
}

void RuleSection::show_draft() {
  rows_.clear();
  QVBoxLayout& layout = start_rows();
  layout.addWidget(wrapping_label(draft().coping.empty() ? captions::no_rules : captions::rules));
  for (std::size_t index = 0; index < draft().coping.size(); ++index) {
    add_row(layout, index);
  }
  add_->setEnabled(rows_.size() < MindText::max_rules);
}

void RuleSection::add_row(QVBoxLayout& layout, std::size_t index) {
  const Row row{plain_label(), new ExpressionField(QString("Condition of rule %1").arg(index + 1))};
  rows_.push_back(row);
  row.number->setMinimumWidth(fontMetrics().horizontalAdvance("▶ 00 If"));
  row.number->setAlignment(Qt::AlignRight | Qt::AlignTop);
  row.number->setContentsMargins(0, 5, 0, 0);
  row.condition->show_text(draft().coping[index].when);
  connect(row.condition, &ExpressionField::edited, this, [this, index] {
    draft().coping[index].when = condition(index).text();
    Q_EMIT edited(current_typing());
  });

  auto* grid = new QGridLayout;
  grid->setSpacing(3);
  grid->addWidget(row.number, 0, 0);
  grid->addWidget(row.condition, 0, 1);
  grid->addLayout(make_activity(index), 1, 0, 1, 2);
  grid->setColumnStretch(1, 1);
  layout.addSpacing(6);
  layout.addLayout(grid);
}

QLayout* RuleSection::make_activity(std::size_t index) {
  const QString rule = QString("rule %1").arg(index + 1);
  auto* action = new QComboBox;
  action->setAccessibleName("Action of " + rule);
  for (const std::string_view name : action_names) {
    action->addItem(qt(spaced(name)));
  }
  action->setCurrentIndex(static_cast<int>(draft().coping[index].action));
  ignore_passing_wheel(action);
  connect(action, &QComboBox::activated, this, [this, index](int chosen) {
    draft().coping[index].action = static_cast<Action>(chosen);
    Q_EMIT edited(no_gesture);
  });

  auto* say = new QLineEdit(qt(draft().coping[index].say));
  say->setAccessibleName("Caption of " + rule);
  say->setPlaceholderText("and say…");
  say->setCursorPosition(0);
  say->setToolTip(plain_tooltip(draft().coping[index].say));
  finish_typing_in_time(say);
  connect(say, &QLineEdit::editingFinished, this, [this, index, say] {
    if (say->isModified()) {
      draft().coping[index].say = say->text().toStdString();
      Q_EMIT edited(no_gesture);
    }
  });

  QLabel* then = buddy_label("then", action);
  then->setMinimumWidth(rows_[index].number->minimumWidth());
  then->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  auto* layout = new QHBoxLayout;
  layout->setSpacing(3);
  layout->addWidget(then);
  layout->addWidget(action);
  layout->addWidget(say, 1);
  QToolButton* earlier = small_button("↑", "Try " + rule + " earlier", [this, index] {
    rearrange([=](Rules& rules) { std::swap(rules[index - 1], rules[index]); }, index - 1);
  });
  earlier->setEnabled(index > 0);
  layout->addWidget(earlier);
  layout->addWidget(small_button("✕", "Remove " + rule, [this, index] {
    rearrange(
        [=](Rules& rules) { rules.erase(rules.begin() + static_cast<std::ptrdiff_t>(index)); },
        index);
  }));
  return layout;
}

void RuleSection::rearrange(const std::function<void(Rules&)>& change, std::size_t focus) {
  finish_typing();
  change(draft().coping);
  show_draft();
  (focus < rows_.size() ? static_cast<QWidget*>(rows_[focus].condition) : add_)->setFocus();
  Q_EMIT edited(no_gesture);
}

void RuleSection::show_winner(std::optional<std::size_t> rule) {
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    QLabel& number = *rows_[index].number;
    number.setText(QString("%1%2 If").arg(rule == index ? "▶ " : "").arg(index + 1));
    number.setFont(scaled_font(font(), 1, rule == index ? QFont::Bold : QFont::Normal));
  }
}

}  // namespace waiter::ui
