#pragma once

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

#include "sim/session/inspector.hpp"
#include "ui/desktop/inspector/pick.hpp"

namespace waiter::ui {

class AgentModel;

/// Every agent's name, face and morale, with a search and a choice of order.
class AgentList : public QWidget {
  Q_OBJECT

 public:
  /// The inspector must outlive it.
  explicit AgentList(const Inspector& inspector);

  /// Lists the agents as they are now, and marks the one that is selected.
  void refresh();

  /// Nothing if the search finds no one.
  std::optional<Party> first() const;

  void begin_search();

  /// Lists everyone again, and picks no one.
  void end_search();

 Q_SIGNALS:
  void picked(waiter::ui::Pick pick);

 private:
  void set_up_table();
  void show_matches();

  const Inspector& inspector_;
  QLineEdit* search_ = new QLineEdit;
  QComboBox* order_ = new QComboBox;
  QLabel* count_;
  AgentModel* model_;
  QTableView* table_ = new QTableView;
};

}  // namespace waiter::ui
