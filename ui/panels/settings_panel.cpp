#include "ui/panels/settings_panel.hpp"

#include <QSpinBox>

#include "ui/panels/seed_field.hpp"
#include "ui/text.hpp"

namespace waiter::ui {

SettingsPanel::SettingsPanel(Player& player) {
  auto* limit = new QSpinBox;
  limit->setAccessibleName("Step limit");
  limit->setToolTip("A round that reaches this step is cut off");
  limit->setRange(1, max_step);
  limit->setKeyboardTracking(false);
  rows().addRow("step limit", limit);
  rows().addRow("seed", new SeedField(player));
  rows().addRow(
      wrapping_label("A change replays the run so far. The run from before stays on the "
                     "timeline as faint lines, and Undo brings it back."));

  connect(this, &SettingsForm::edited, this, [&player](const Settings& settings, bool continues) {
    player.retune(settings, player.lab().recording().options, continues);
  });
  connect(limit, &QSpinBox::valueChanged, this, [&player](int steps) {
    const Recording& recording = player.lab().recording();
    player.retune(recording.scenario.settings, {recording.options.seed, steps});
  });
  const auto refresh = [this, &player, limit] {
    show_settings(player.lab().recording().scenario.settings);
    limit->setValue(player.lab().recording().options.max_steps);
  };
  connect(&player, &Player::setup_changed, this, refresh);
  refresh();
}

}  // namespace waiter::ui
