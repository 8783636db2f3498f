#pragma once

#include "ui/panels/settings_form.hpp"
#include "ui/player.hpp"

namespace waiter::ui {

/// The seed, step limit and settings of the run on show. A change replays it.
class SettingsPanel : public SettingsForm {
 public:
  explicit SettingsPanel(Player& player);
};

}  // namespace waiter::ui
