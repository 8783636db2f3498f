#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/restaurant/explain/remark.hpp"
#include "sim/session/lab.hpp"
#include "ui/art/faces.hpp"

namespace waiter::ui {

struct WaiterFigure {
  std::string name{};  ///< Empty for a lone waiter.
  art::FaceLook face{};
  bool has_dish = true;
  Activity activity{};
  std::optional<Cell> asked_about{};
  std::optional<Outcome> outcome{};
  std::optional<Remark> remark{};
};

struct TableFigure {
  std::optional<art::FaceLook> customer{};  ///< Nothing for an empty chair.
  bool served = false;
  std::optional<std::size_t> left_on{};  ///< The waiter on whom the customer is now walking out.
};

/// How the waiters and the customers look, and what they do.
struct Figures {
  std::vector<WaiterFigure> waiters;
  std::vector<TableFigure> tables;
  std::optional<std::size_t> followed{};  ///< Only if there is a choice.
};

Figures figures_of(const Lab& lab);

/// With neutral faces, and no word that would give a feeling away.
Figures without_feelings(Figures figures);

/// Before anything has happened.
Figures figures_of(const Scenario& scenario);

}  // namespace waiter::ui
