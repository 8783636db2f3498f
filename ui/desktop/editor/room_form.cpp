#include "ui/desktop/editor/room_form.hpp"

#include <algorithm>

#include <QFormLayout>
#include <QGridLayout>
#include <QPushButton>
#include <QRadioButton>
#include <QShortcut>

#include "sim/restaurant/run/idle_events.hpp"
#include "sim/text/numbers.hpp"
#include "ui/desktop/base/gesture.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/view/captions.hpp"
#include "ui/view/room_editing.hpp"

namespace waiter::ui {

RoomForm::RoomForm(DraftModel& draft) : draft_(draft) {
  step_->show_value(1);
  step_->setToolTip("An event at step 0 is part of the room as the round begins");
  for (NumberField* field : {rows_, columns_, step_, first_round_, last_round_}) {
    complaint_->speak_for(field);
  }
  events_->setUniformItemSizes(true);
  events_->setAccessibleName("Events");
  events_->setSelectionMode(QAbstractItemView::ExtendedSelection);
  auto* remove = new QPushButton("&Delete selected events");
  connect(remove, &QPushButton::clicked, this, &RoomForm::delete_events);
  new QShortcut(
      QKeySequence::Delete, events_, [this] { delete_events(); }, Qt::WidgetShortcut);

  auto* form = new QFormLayout(this);
  form->addRow("Name", make_text("Name", &Scenario::name));
  form->addRow("Description", make_text("Description", &Scenario::description));
  form->addRow("Size", make_size());
  form->addRow(heading_label("Click or drag to place"));
  form->addRow(make_tools());
  form->addRow(wrapping_label(captions::tools));
  form->addRow("Event step", step_);
  form->addRow(in_some_rounds_, make_rounds());
  form->addRow(complaint_);
  form->addRow(heading_label("Events"));
  idle_->setObjectName("Idle events");
  form->addRow(idle_);
  form->addRow(events_);
  form->addRow(remove);

  connect(&draft, &DraftModel::changed, this, &RoomForm::refresh);
  refresh();
}

QLineEdit* RoomForm::make_text(const QString& name, std::string Scenario::*member) {
  auto* field = new QLineEdit(qt(draft_.scenario().*member));
  field->setAccessibleName(name);
  field->setCursorPosition(0);
  // The field holds only the start of a huge text, and an edit would lose the rest.
  field->setReadOnly(field->text().size() == field->maxLength());
  connect(field, &QLineEdit::textEdited, this, [=, this](const QString& text) {
    draft_.edit(
        name.toStdString(), [&](Scenario& scenario) { scenario.*member = text.toStdString(); },
        current_typing());
  });
  connect(&draft_, &DraftModel::changed, field, [=, this] {
    if (const QString text = qt(draft_.scenario().*member);
        !field->isReadOnly() && text != field->text()) {
      field->setText(text);
    }
  });
  return field;
}

QLayout* RoomForm::make_size() {
  auto* layout = new QHBoxLayout;
  for (NumberField* box : {rows_, columns_}) {
    connect(box, &NumberField::valueChanged, this, [this] {
      draft_.edit(
          "Resize",
          [&](Scenario& scenario) {
            resize_board(scenario, rows_->whole_value(), columns_->whole_value());
          },
          current_gesture());
      refresh();
    });
    layout->addWidget(box, 1);
    layout->addWidget(plain_label(box->accessibleName().toLower()));
  }
  return layout;
}

QLayout* RoomForm::make_tools() {
  constexpr int rows = 4;
  auto* layout = new QGridLayout;
  for (int place = 0; const auto& [tool, label, mnemonic] : tool_table) {
    auto* button = new QRadioButton(qt(label).insert(qt(label).indexOf(mnemonic), '&'));
    button->setChecked(tool == Tool::wall);
    tools_->addButton(button, static_cast<int>(tool));
    layout->addWidget(button, place % rows, place / rows);
    ++place;
  }
  return layout;
}

QLayout* RoomForm::make_rounds() {
  auto* layout = new QHBoxLayout;
  layout->addWidget(first_round_, 1);
  layout->addWidget(plain_label("to"));
  layout->addWidget(last_round_, 1);
  for (NumberField* field : {first_round_, last_round_}) {
    field->setEnabled(false);
    connect(in_some_rounds_, &QCheckBox::toggled, field, &QWidget::setEnabled);
  }
  return layout;
}

Rounds RoomForm::rounds() const {
  const int one = first_round_->whole_value();
  const int other = last_round_->whole_value();
  return in_some_rounds_->isChecked() ? Rounds{std::min(one, other), std::max(one, other)}
                                      : Rounds{};
}

void RoomForm::touch(const std::vector<Cell>& cells) {
  const auto tool = static_cast<Tool>(tools_->checkedId());
  complaint_->say(qt(limit_reached(tool, draft_.scenario().board)));
  draft_.edit(
      tools_->checkedButton()->text().remove('&').toStdString(),
      [&](Scenario& scenario) {
        for (const Cell cell : cells) {
          use_tool(scenario, tool, cell, step_->whole_value(), rounds());
        }
      },
      current_gesture());
}

void RoomForm::delete_events() {
  draft_.edit(
      "Delete events",
      [&](Scenario& scenario) {
        scenario.events.clear();
        for (int row = 0; row < events_->count(); ++row) {
          if (!events_->item(row)->isSelected()) {
            scenario.events.push_back(listed_[static_cast<std::size_t>(row)]);
          }
        }
      },
      current_gesture());
}

void RoomForm::refresh() {
  const Scenario& scenario = draft_.scenario();
  rows_->show_value(scenario.board.floor.rows());
  columns_->show_value(scenario.board.floor.columns());
  std::vector<std::string> faults = idle_events(scenario);
  if (listed_ == scenario.events && faults == faults_) {
    return;
  }
  listed_ = scenario.events;
  faults_ = std::move(faults);
  events_->clear();
  for (std::size_t i = 0; i < listed_.size(); ++i) {
    auto* item = new QListWidgetItem(qt(describe_event(listed_[i], faults_[i])), events_);
    if (!faults_[i].empty()) {
      item->setToolTip(item->text());
      item->setForeground(bad_color(palette()));
    }
  }
  const auto idle = std::ssize(faults_) - std::ranges::count(faults_, std::string());
  idle_->say(idle > 0
                 ? "⚠ " + qt(count_of(static_cast<double>(idle), "event")) + " can have no effect."
                 : "");
}

}  // namespace waiter::ui
