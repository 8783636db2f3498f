#pragma once

// Setting an experiment up, and the words under its chart.

#include <span>
#include <string>
#include <vector>

#include "sim/restaurant/run/recording.hpp"
#include "sim/study/results.hpp"

namespace waiter::ui {

/// What can be varied, by its name in --vary.
std::vector<std::string> variable_settings(const Scenario& scenario);

/// Values to start from, as in --vary.
std::string suggested_values(const Setting& setting, const Scenario& scenario);

/// More lines than this could not be told apart.
inline constexpr std::size_t most_curves = 14;

/// Positions among the varied settings. Numbers make the better axis, so they come first.
std::vector<std::size_t> axes_by_preference(const Results& results);

/// What a reader of this chart should know.
std::string note_on(const Results& results, Results::Axes axes, std::span<const Curve> curves);

/// Counts the steps up to the end of that round, or as far as a recording goes. Returns the step at
/// which the last round of those begins.
std::size_t play_through(Recording& recording, int round, const OnProgress& on_progress);

}  // namespace waiter::ui
