#include "ui/desktop/mind/mind_panel.hpp"

#include "sim/session/documents.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/input/typing.hpp"

namespace waiter::ui {

MindPanel::MindPanel(Player& player)
    : player_(player),
      parameters_(new ParameterSection(draft_, player)),
      rules_(new RuleSection(draft_)),
      formulas_(new FormulaSection(draft_)),
      variables_(new VariableSection(draft_)),
      emotions_(new EmotionSection(draft_)) {
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addLayout(make_header());
  layout->addWidget(own_);
  own_->setAccessibleName("A mind of its own");
  own_->setToolTip("Otherwise, an edit changes the mind of all who have none of their own");
  connect(own_, &QCheckBox::clicked, this, [this](bool own) { player_.set_has_own_mind(own); });
  description_->set_placeholder("Description");
  connect(description_, &ExpressionField::edited, this, [this] {
    draft_.description = description_->text();
    apply_draft(current_typing());
  });
  layout->addWidget(description_);
  layout->addWidget(warnings_);
  warnings_->setObjectName("Warnings");
  for (Section* section :
       std::initializer_list<Section*>{parameters_, rules_, formulas_, variables_, emotions_}) {
    layout->addWidget(section);
    connect(section, &Section::edited, this, &MindPanel::apply_draft);
  }
  add_cost(*layout);
  layout->addWidget(names_);

  connect(&player, &Player::setup_changed, this, &MindPanel::follow_run);
  show_owner();
  show_mind();
}

QLayout* MindPanel::make_header() {
  name_->setAccessibleName("Name of the mind");
  name_->setPlaceholderText("Name");
  finish_typing_in_time(name_);
  connect(name_, &QLineEdit::editingFinished, this, [this] {
    if (name_->isModified()) {
      draft_.name = name_->text().toStdString();
      apply_draft(no_gesture);
    }
  });
  auto* row = new QHBoxLayout;
  row->addWidget(name_, 1);
  row->addWidget(small_button("Open…", "Open a mind", [this] { ask_to_open_mind(player_); }));
  row->addWidget(small_button("Save…", "Save the mind", [this] { ask_to_save_mind(player_); }));
  return row;
}

void MindPanel::add_cost(QVBoxLayout& layout) {
  QLabel* heading = heading_label("Cost of a cell");
  heading->setBuddy(cost_);
  layout.addWidget(heading);
  layout.addWidget(cost_);
  cost_->set_placeholder("Steps that it would walk to avoid one");
  connect(cost_, &ExpressionField::edited, this, [this] {
    draft_.cost = trimmed(cost_->text()).empty() ? "" : cost_->text();
    apply_draft(current_typing());
  });
}

std::optional<appraisal::Formulas> MindPanel::built_in_formulas() const {
  const appraisal::Formulas formulas = player_.lab().recording().scenario.settings.formulas;
  return draft_.built_in_beliefs ? std::optional(formulas) : std::nullopt;
}

void MindPanel::show_owner() {
  const WaiterRecord& waiter = player_.lab().waiter();
  own_->setVisible(waiter.roster.size() > 1);
  own_->setChecked(player_.has_own_mind());
  own_->setText("Only for " + abridged(printable(waiter.own_name()), 24).replace("&", "&&"));
}

void MindPanel::follow_run() {
  show_owner();
  const auto built_in = built_in_formulas();

  if (player_.typed_mind().text() != draft_) {
    show_mind();
    return;
  }
  if (std::exchange(built_in_, built_in) != built_in) {
    formulas_->show_draft(built_in);
  }
  mark_mistakes();
}

void MindPanel::show_mind() {
  draft_ = player_.typed_mind().text();
  built_in_ = built_in_formulas();
  name_->setText(qt(draft_.name));
  constexpr std::size_t longest_description = 4000;  // A longer one is slow to lay out.
  description_->show_text(cut_short(draft_.description, longest_description));
  description_->setEnabled(draft_.description.size() <= longest_description);
  parameters_->show_draft();
  rules_->show_draft();
  formulas_->show_draft(built_in_);
  variables_->show_draft();
  emotions_->show_draft();
  cost_->show_text(draft_.cost);
  mark_mistakes();
  show_step();
}

void MindPanel::apply_draft(Gesture gesture) {
  player_.edit_mind(draft_, gesture);
  show_step();
}

void MindPanel::mark_mistakes() {
  for (ExpressionField* field : findChildren<ExpressionField*>()) {
    field->unmark();
  }
  for (const MindError& error : player_.typed_mind().mistakes()) {
    const auto [part, index, range] = error.place();
    switch (part) {
      using enum MindError::Part;
      case formula: formulas_->field(appraisal::all_pairs.at(index)).mark(error); break;
      case rule: rules_->condition(index).mark(error); break;
      case variable: variables_->next(index).mark(error); break;
      case emotion: emotions_->formula(static_cast<appraisal::Emotion>(index)).mark(error); break;
      case cost: cost_->mark(error); break;
      case whole: break;
    }
  }
}

void MindPanel::show_step() {
  const WaiterRecord& record = player_.lab().waiter();
  rules_->show_winner(record.activity ? record.activity->rule : std::nullopt);
  variables_->show_values(record);
  names_->show_record(record);
  QStringList warnings;
  for (const Warning& warning : player_.lab().history().warnings()) {
    warnings << "In " + qt(warning.text()) + ".";
  }
  warnings_->say(warnings.join('\n'));
}

}  // namespace waiter::ui
