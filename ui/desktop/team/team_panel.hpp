#pragma once

#include <QLabel>
#include <QListWidget>

#include "ui/desktop/base/player.hpp"
#include "ui/desktop/team/liking_diagram.hpp"

namespace waiter::ui {

/// The diagram of likings, and the events behind the arrow that is picked, or else the latest.
class TeamPanel : public QWidget {
 public:
  explicit TeamPanel(Player& player);

  void show_step();

 private:
  Player& player_;
  LikingEvents behind_{player_};
  LikingDiagram* diagram_ = new LikingDiagram;
  QLabel* summary_;
  QListWidget* events_ = new QListWidget;
  QWidget* show_all_;
};

}  // namespace waiter::ui
