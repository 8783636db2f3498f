#pragma once

#include <cstddef>
#include <optional>

#include <QComboBox>

#include "sim/restaurant/mind/mind.hpp"

namespace waiter::ui {

/// Chooses which of a mind's variables per cell the board shows. It hides while there is none.
class HeatChoice : public QComboBox {
 public:
  HeatChoice();

  /// The choice stays if this mind offers it too. Else it is the first variable.
  void offer(const Mind& mind);

  /// A position among the mind's variables.
  std::optional<std::size_t> variable() const;

 private:
  Mind offered_;
};

}  // namespace waiter::ui
