#include "ui/desktop/editor/room_form.hpp"

#include <algorithm>
#include <array>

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

namespace waiter::ui {

namespace {

QString describe(const ScriptedChange& event) {
  // In the order of Operation.
  constexpr std::array deeds{"a block comes to %1", "a block goes from %1", "%1 gets slippery",
                             "%1 dries"};
  const auto& [step, change, rounds] = event;
  QString text = QString("Step %1").arg(step);
  if (rounds.last < max_step) {
    text += QString(" of rounds %1 to %2").arg(rounds.first).arg(rounds.last);
  } else if (rounds.first > 1) {
    text += QString(", from round %1").arg(rounds.first);
  }
  return text + ": " +
         QString(deeds.at(static_cast<std::size_t>(change.edit.operation)))
             .arg(qt(to_text(change.edit.cell))) +
         (change.by == Source::user ? ", as a click" : "");
}

}  // namespace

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
  form->addRow(wrapping_label("Start and Table move the nearest one, and Floor takes one away."));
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
  struct Entry {
    Tool tool;
    const char* text;
    int row;
    int column;
  };
  auto* layout = new QGridLayout;
  for (const Entry& entry : {Entry{Tool::wall, "&Wall", 0, 0},
                             {Tool::block, "&Block", 1, 0},
                             {Tool::slippery, "&Slippery", 2, 0},
                             {Tool::floor, "F&loor", 3, 0},
                             {Tool::start, "St&art", 0, 1},
                             {Tool::table, "&Table", 1, 1},
                             {Tool::new_start, "&New start", 2, 1},
                             {Tool::new_table, "New tabl&e", 3, 1},
                             {Tool::add_event, "Block &comes", 0, 2},
                             {Tool::remove_event, "Block &goes", 1, 2},
                             {Tool::wet_event, "Gets slipper&y", 2, 2},
                             {Tool::dry_event, "D&ries", 3, 2}}) {
    auto* button = new QRadioButton(entry.text);
    button->setChecked(entry.tool == Tool::wall);
    tools_->addButton(button, static_cast<int>(entry.tool));
    layout->addWidget(button, entry.row, entry.column);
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
  const Board& board = draft_.scenario().board;
  const bool is_full = (tool == Tool::new_start && board.starts.size() == Board::max_starts) ||
                       (tool == Tool::new_table && board.tables.size() == Board::max_tables);
  complaint_->say(is_full ? QString("A board may have up to %1 starts and %2 tables.")
                                .arg(Board::max_starts)
                                .arg(Board::max_tables)
                          : "");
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
    auto* item = new QListWidgetItem(describe(listed_[i]), events_);
    if (!faults_[i].empty()) {
      item->setText("⚠ " + item->text() + ", but " + qt(faults_[i]));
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
