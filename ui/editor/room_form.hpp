#pragma once

#include <QButtonGroup>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QWidget>

#include "sim/scenario/editing.hpp"
#include "ui/editor/draft.hpp"

namespace waiter::ui {

/// The editor's name, size, tools and list of events.
class RoomForm : public QWidget {
 public:
  explicit RoomForm(Draft& draft);

  /// Uses the chosen tool on a cell.
  void touch(Cell cell);

 private:
  QLineEdit* make_text(const QString& name, std::string Scenario::*member);
  QLayout* make_size();
  QLayout* make_tools();
  void delete_events();
  void refresh();

  Draft& draft_;
  QSpinBox* rows_ = new QSpinBox;
  QSpinBox* columns_ = new QSpinBox;
  QButtonGroup* tools_ = new QButtonGroup(this);
  QSpinBox* step_ = new QSpinBox;
  QListWidget* events_ = new QListWidget;
  std::vector<Event> listed_;
};

}  // namespace waiter::ui
