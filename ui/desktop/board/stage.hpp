#pragma once

#include <QLabel>
#include <QTimer>
#include <QWidget>

#include "ui/desktop/base/player.hpp"
#include "ui/desktop/board/board_view.hpp"
#include "ui/desktop/board/heat_choice.hpp"

namespace waiter::ui {

/// The live board, with its description above. Under it are the time, the tally, and a line that
/// invites clicks and answers them.
class Stage : public QWidget {
 public:
  explicit Stage(Player& player);

  /// An audience gets no description and no hint.
  void set_presenting(bool presenting);

  /// A task takes the place of the description, which may give its answer away.
  void set_has_task(bool has_task);

 private:
  void refresh(Glide glide);
  void begin_stroke(Cell cell);
  void show_notice(const QString& text);
  void show_hint();
  void show_description();

  Player& player_;
  BoardView* board_;
  QLabel* description_;
  QLabel* notice_;
  QLabel* moment_;
  QLabel* tally_;
  HeatChoice* heat_ = new HeatChoice;
  bool presenting_ = false;
  bool has_task_ = false;
  QTimer notice_timer_;
  std::optional<Operation> stroke_;  // Nothing for one that began on a waiter.
};

}  // namespace waiter::ui
