#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolBar>

#include "ui/desktop/base/player.hpp"
#include "ui/view/choices.hpp"

namespace waiter::ui {

/// The toolbar, and the menu that holds the same actions.
class RunControls : public QToolBar {
 public:
  explicit RunControls(Player& player);

  void fill_menu(QMenu& menu);

  /// The seed, and what others add. It is a toolbar of its own, so that it can take a second row.
  QToolBar* second_bar() const { return second_bar_; }

  /// Space, the arrows, Home, End and the digits, when no widget has a use for them. False for
  /// other keys.
  bool handle_key(int key);

  int speed() const { return speed_->currentData().toInt(); }
  void set_speed(int steps_per_second);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  void add_choice(QComboBox* choice, const QString& label = {});

  void add_sequences();
  void add_speeds();
  void add_seed();
  void step();
  void show_running();
  void show_setup();

  Player& player_;
  ScenarioChoices scenarios_;
  QAction* play_;
  QAction* step_;
  QAction* reset_;
  QComboBox* sequence_ = new QComboBox;
  QComboBox* speed_ = new QComboBox;
  QCheckBox* fixed_ = new QCheckBox("Fixed");
  QToolBar* second_bar_ = new QToolBar("Seed and undo");
};

}  // namespace waiter::ui
