#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sim/restaurant/scenario/scenario.hpp"

namespace waiter {

struct Assignment {
  Setting setting;
  SettingValue value;
};

/// Splits "NAME=TEXT". Throws InputError.
std::pair<Setting, std::string_view> split_assignment(std::string_view text);

/// Reads a list of "NAME=VALUE". Throws InputError.
std::vector<Assignment> parse_assignments(std::span<const std::string> texts,
                                          const ChooseMind& choose_mind);

/// The positions of the waiters that a setting is for. Throws InputError if it names none of them.
std::vector<std::size_t> waiters_reached_by(const Setting& setting, const Scenario& scenario);

/// Sets each for every waiter and regime, over any value of its own, or else for the one waiter
/// that it names. A parameter that a mind neither has nor uses is left out of that mind.
///
/// Their order does not matter, so a broad setting never undoes a narrow one beside it. Of two for
/// one setting and the same waiters, the later wins. Throws InputError.
void assign(Scenario& scenario, std::span<const Assignment> assignments);

/// The same for one set of settings, whichever waiters they name.
void assign_shared(ScenarioSettings& settings, std::vector<Assignment> assignments);

Names parameter_names(const MindText& text);

/// Whether it is a `parameter.NAME` that none of its waiters' minds has, even after assign().
bool is_stray_parameter(const Setting& setting, const Scenario& assigned);

}  // namespace waiter
