#include "ui/desktop/mind/mind_choice.hpp"

#include "ui/desktop/base/text.hpp"

namespace waiter::ui {

void show_choices(QComboBox& box, const Choices& choices) {
  const QStringList labels = qt(choices.labels);
  while (box.count() > labels.size()) {
    box.removeItem(box.count() - 1);
  }
  box.addItems(labels.mid(box.count()));
  for (int index = 0; index < box.count(); ++index) {
    box.setItemText(index, labels[index]);
  }
  box.setCurrentIndex(static_cast<int>(choices.current));
}

MindChoice::MindChoice(Player& player) {
  setAccessibleName("Mind");
  setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  setMinimumContentsLength(6);
  const auto follow_run = [this, &player] {
    minds_.follow_run(player);
    show_choices(*this, minds_);
    setToolTip(plain_tooltip(player.mind().text().description));
  };
  follow_run();
  connect(&player, &Player::setup_changed, this, follow_run);
  connect(&player, &Player::history_forgotten, this, [this] { minds_ = {}; });
  connect(this, &QComboBox::activated, this,
          [this, &player](int index) { minds_.choose(player, static_cast<std::size_t>(index)); });
}

}  // namespace waiter::ui
