#pragma once

#include <QComboBox>

#include "ui/desktop/base/player.hpp"
#include "ui/view/choices.hpp"

namespace waiter::ui {

/// Shows the choices in a dropdown.
void show_choices(QComboBox& box, const Choices& choices);

class MindChoice : public QComboBox {
 public:
  explicit MindChoice(Player& player);

 private:
  MindChoices minds_;
};

}  // namespace waiter::ui
