#pragma once

#include <QButtonGroup>
#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QWidget>

#include "sim/restaurant/scenario/editing.hpp"
#include "ui/desktop/editor/draft_model.hpp"
#include "ui/desktop/input/complaint.hpp"

namespace waiter::ui {

/// The editor's name, size, tools and list of events.
class RoomForm : public QWidget {
 public:
  explicit RoomForm(DraftModel& draft);

  /// Uses the chosen tool on these cells.
  void touch(const std::vector<Cell>& cells);

 private:
  QLineEdit* make_text(const QString& name, std::string Scenario::*member);
  QLayout* make_size();
  QLayout* make_tools();
  QLayout* make_rounds();
  Rounds rounds() const;
  void delete_events();
  void refresh();

  DraftModel& draft_;
  NumberField* rows_ = new NumberField("Rows", 1, Floor::max_side, Numbers::whole);
  NumberField* columns_ = new NumberField("Columns", 1, Floor::max_side, Numbers::whole);
  QButtonGroup* tools_ = new QButtonGroup(this);
  NumberField* step_ = new NumberField("Step of new events", 0, max_step, Numbers::whole);
  QCheckBox* in_some_rounds_ = new QCheckBox("Only in rounds");
  NumberField* first_round_ =
      new NumberField("First round of new events", 1, max_step, Numbers::whole);
  NumberField* last_round_ =
      new NumberField("Last round of new events", 1, max_step, Numbers::whole);
  QListWidget* events_ = new QListWidget;
  Complaint* complaint_ = new Complaint;
  Complaint* idle_ = new Complaint;
  std::vector<ScriptedChange> listed_;
  std::vector<std::string> faults_;  // Of each that is listed.
};

}  // namespace waiter::ui
