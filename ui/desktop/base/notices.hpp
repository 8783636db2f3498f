#pragma once

#include <QLabel>

namespace waiter::ui {

/// Makes a screen reader speak the label's text at each announce(), wherever the focus is.
/// Call it before the label is first shown.
void mark_as_notice(QLabel& label);

void announce(QLabel& label);

}  // namespace waiter::ui
