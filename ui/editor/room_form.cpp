#include "ui/editor/room_form.hpp"

#include <QFormLayout>
#include <QGridLayout>
#include <QPushButton>
#include <QRadioButton>
#include <QShortcut>

#include "ui/text.hpp"

namespace waiter::ui {

RoomForm::RoomForm(Draft& draft) : draft_(draft) {
  step_->setAccessibleName("Step of new events");
  step_->setRange(1, max_step);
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
  form->addRow("Event step", step_);
  form->addRow(heading_label("Events"));
  form->addRow(events_);
  form->addRow(remove);

  connect(&draft, &Draft::indexChanged, this, &RoomForm::refresh);
  refresh();
}

QLineEdit* RoomForm::make_text(const QString& name, std::string Scenario::*member) {
  auto* field = new QLineEdit(qt(draft_.scenario().*member));
  field->setAccessibleName(name);
  field->setCursorPosition(0);
  connect(field, &QLineEdit::textEdited, this, [=, this](const QString& text) {
    draft_.change(name, [&](Scenario& scenario) { scenario.*member = text.toStdString(); });
  });
  connect(&draft_, &Draft::indexChanged, field, [=, this] {
    if (const QString text = qt(draft_.scenario().*member); text != field->text()) {
      field->setText(text);
    }
  });
  return field;
}

QLayout* RoomForm::make_size() {
  auto* layout = new QHBoxLayout;
  for (const auto& [box, name] : {std::pair{rows_, "Rows"}, std::pair{columns_, "Columns"}}) {
    box->setAccessibleName(name);
    box->setSuffix(" " + QString(name).toLower());
    box->setRange(1, Board::max_side);
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this, [this] {
      draft_.begin_step();
      draft_.change("Resize", [&](Scenario& scenario) {
        resize_board(scenario, rows_->value(), columns_->value());
      });
      refresh();
    });
    layout->addWidget(box);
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
                             {Tool::floor, "F&loor", 2, 0},
                             {Tool::start, "St&art", 0, 1},
                             {Tool::table, "&Table", 1, 1},
                             {Tool::add_event, "Block &comes", 0, 2},
                             {Tool::remove_event, "Block &goes", 1, 2}}) {
    auto* button = new QRadioButton(entry.text);
    button->setChecked(entry.tool == Tool::wall);
    tools_->addButton(button, static_cast<int>(entry.tool));
    layout->addWidget(button, entry.row, entry.column);
  }
  return layout;
}

void RoomForm::touch(Cell cell) {
  draft_.change(tools_->checkedButton()->text().remove('&'), [&](Scenario& scenario) {
    use_tool(scenario, static_cast<Tool>(tools_->checkedId()), cell, step_->value());
  });
}

void RoomForm::delete_events() {
  draft_.begin_step();
  draft_.change("Delete events", [&](Scenario& scenario) {
    scenario.events.clear();
    for (int row = 0; row < events_->count(); ++row) {
      if (!events_->item(row)->isSelected()) {
        scenario.events.push_back(listed_[static_cast<std::size_t>(row)]);
      }
    }
  });
}

void RoomForm::refresh() {
  const Scenario& scenario = draft_.scenario();
  const QSignalBlocker rows_only_shown(rows_);
  const QSignalBlocker columns_only_shown(columns_);
  rows_->setValue(scenario.board.rows());
  columns_->setValue(scenario.board.columns());
  if (listed_ == scenario.events) {
    return;
  }
  listed_ = scenario.events;
  events_->clear();
  for (const auto& [step, change] : listed_) {
    events_->addItem(QString("Step %1: a block %2 %3%4")
                         .arg(step)
                         .arg(change.edit.action == Action::add ? "comes to" : "goes from",
                              qt(to_text(change.edit.cell)),
                              change.by == Source::user ? ", as a click" : ""));
  }
}

}  // namespace waiter::ui
