#pragma once

#include <QTabWidget>

#include "ui/player.hpp"

namespace waiter::ui {

/// The panels beside the board. Only the one on show is kept up to date.
class SideTabs : public QTabWidget {
 public:
  explicit SideTabs(Player& player);

 private:
  void add_page(const QString& title, const QList<QWidget*>& panels);
};

}  // namespace waiter::ui
