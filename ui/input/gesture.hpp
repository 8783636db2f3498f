#pragma once

namespace waiter::ui {

/// Counts what the user does: each press of a button or key, however long it is held, and each
/// spell of turning the wheel. The count starts with the first call.
int current_gesture();

/// Counts each time that the keys go to another widget, and so tells spells of typing apart.
int current_spell();

}  // namespace waiter::ui
