#pragma once

// The words around the live board, and what a click on it does.

#include <optional>
#include <string>

#include "sim/session/session.hpp"

namespace waiter::ui {

/// "Round 2, step 5", with the regime if there is one.
std::string moment_on_show(const Lab& lab);
std::string tally_of_orders(const Lab& lab);

/// One or two lines that invite a click.
std::string hint_for_board(const Lab& lab, bool has_heat_map);

/// Follows the waiter on that cell, or else changes the cell, with a notice if there is more to
/// say. Returns what the rest of the stroke is to do.
std::optional<Operation> begin_stroke(Session& session, const Scene& scene, Cell cell,
                                      bool with_water);

/// Empty if the typed mind has none.
std::string about_mistakes(const Session& session);

/// Names the settings that the scenario's regimes override; empty if there are none.
std::string about_regimes(const Scenario& scenario);

}  // namespace waiter::ui
