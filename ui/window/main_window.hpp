#pragma once

#include <QActionGroup>
#include <QMainWindow>
#include <QSplitter>

#include "ui/charts/timeline.hpp"
#include "ui/player.hpp"
#include "ui/window/run_controls.hpp"

namespace waiter::ui {

class MainWindow : public QMainWindow {
 public:
  MainWindow(Recording recording, bool seed_is_fixed);
  ~MainWindow() override;

  Player& player() { return player_; }

  /// The window as it looks once all its animations have finished.
  QImage picture();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void lay_out();
  void add_menus();
  void add_theme_menu(QMenu& menu);
  void show_title();

  Player player_;
  RunControls* controls_;
  Timeline* timeline_;
  QSplitter* rows_ = new QSplitter(Qt::Vertical);
  QSplitter* columns_ = new QSplitter(Qt::Horizontal);
  QActionGroup* themes_ = new QActionGroup(this);
};

}  // namespace waiter::ui
