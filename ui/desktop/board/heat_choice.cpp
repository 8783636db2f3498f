#include "ui/desktop/board/heat_choice.hpp"

#include <algorithm>
#include <utility>

#include "ui/desktop/base/text.hpp"
#include "ui/desktop/input/typing.hpp"

namespace waiter::ui {

HeatChoice::HeatChoice() {
  setAccessibleName("Heat map");
  setToolTip("What the waiter has learned of each cell: red above 0, and blue below");
  setFocusPolicy(Qt::TabFocus);
  setSizeAdjustPolicy(QComboBox::AdjustToContents);
  ignore_passing_wheel(this);
  hide();
}

void HeatChoice::offer(const Mind& mind) {
  if (std::exchange(offered_, mind) == mind) {
    return;
  }
  const QString chosen = count() > 1 ? currentText() : "";
  clear();
  for (int position = 0; const Variable& variable : mind.text().variables) {
    if (variable.kind == Variable::Kind::per_cell) {
      addItem("Heat map: " + abridged(variable.name, 20), position);
    }
    ++position;
  }
  addItem("No heat map");
  setCurrentIndex(std::max(0, findText(chosen)));
  setVisible(count() > 1);
}

std::optional<std::size_t> HeatChoice::variable() const {
  return currentData().isValid() ? std::optional<std::size_t>(currentData().toUInt())
                                 : std::nullopt;
}

}  // namespace waiter::ui
