#include "ui/desktop/panels/settings_panel.hpp"

#include <algorithm>

#include "ui/desktop/base/gesture.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/panels/seed_field.hpp"
#include "ui/view/stage.hpp"

namespace waiter::ui {

SettingsPanel::SettingsPanel(Player& player) {
  auto* limit = new NumberField("Step limit", 1, max_step, Numbers::whole);
  limit->setToolTip("A round that reaches this step is cut off");
  complaint().speak_for(limit);
  rows().addRow("Step limit", limit);
  rows().addRow("Seed", new SeedField(player));
  rows().addRow(
      wrapping_label("A change replays the run so far. The run from before stays on the "
                     "timeline as faint lines, and Undo brings it back. F8 keeps these in view "
                     "under the other tabs."));

  QLabel* exceptions = wrapping_label(
      "A waiter with a personality of its own keeps it. Change that in Edit > Edit scenario.");
  rows().addRow(exceptions);
  QLabel* regimes = give_role(wrapping_label(), "Regimes");
  rows().insertRow(0, regimes);

  connect(this, &SettingsForm::edited, this, [&player](const ScenarioSettings& settings) {
    player.retune(settings, player.lab().recording().options, current_gesture());
  });
  connect(limit, &NumberField::valueChanged, this, [&player, limit] {
    const Recording& recording = player.lab().recording();
    player.retune(recording.scenario.settings, {recording.options.seed, limit->whole_value()},
                  current_gesture());
  });
  for (QSlider* slider : findChildren<QSlider*>()) {
    player.pace_slider(slider);
  }
  const auto refresh = [this, &player, limit, exceptions, regimes] {
    regimes->setText(qt(about_regimes(player.lab().recording().scenario)));
    regimes->setVisible(!regimes->text().isEmpty());
    exceptions->setVisible(std::ranges::any_of(
        player.lab().recording().scenario.waiters,
        [](const auto& waiter) { return waiter.second.personality.has_value(); }));
    show_settings(player.lab().recording().scenario.settings);
    limit->show_value(player.lab().recording().options.max_steps);
  };
  connect(&player, &Player::setup_changed, this, refresh);
  refresh();
}

}  // namespace waiter::ui
