#pragma once

#include "sim/inspect/snapshot.hpp"

namespace waiter::ui {

/// An agent that the user has picked. Qt 6.4 cannot pass a bare 64-bit enum through a signal.
struct Pick {
  Party agent;
};

}  // namespace waiter::ui
