#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "appraisal/pad.hpp"
#include "appraisal/pairs.hpp"
#include "appraisal/temperament.hpp"
#include "sim/text/names.hpp"

namespace waiter {

/// The model's parameters. setting_table() gives their ranges and meanings.
struct Settings {
  appraisal::Formulas formulas = appraisal::Formulas::detailed;
  appraisal::Aggregator pad = appraisal::Aggregator::balanced;
  double chance_add = 0;
  double chance_remove = 0;
  std::optional<double> expected_time;
  std::optional<double> customer_friendliness;
  double learning_rate = 0.25;
  double blocked_guess = 2;
  double decay_factor = 0.8;
  std::optional<appraisal::Personality> personality;

  bool has_chance() const { return chance_add > 0 || chance_remove > 0; }

  bool operator==(const Settings&) const = default;
};

/// A number, or one of a setting's words.
using SettingValue = std::variant<double, std::string_view>;

/// Text that Setting::parse reads back as the very same value.
std::string to_text(const SettingValue& value);

/// The word that leaves a number to the model.
inline constexpr std::string_view automatic = "auto";

/// One row of the table that serves files, the window, --set and --help.
struct Setting {
  struct Range {
    double low;
    double high;
  };

  std::string name;
  std::string help;
  std::optional<Range> range;  ///< If it takes numbers.
  Names words;
  std::function<SettingValue(const Settings&)> get;
  std::function<void(Settings&, const SettingValue&)> set;

  /// "a number from 0.5 to 1.5, or auto".
  std::string allowed() const;

  std::optional<SettingValue> accept_number(double number) const;
  std::optional<SettingValue> accept_word(std::string_view word) const;

  /// Throws InputError.
  SettingValue parse(std::string_view text) const;
};

std::span<const Setting> setting_table();

/// Throws InputError.
const Setting& find_setting(std::string_view name);

struct Assignment {
  const Setting* setting;
  SettingValue value;
};

/// Splits "NAME=TEXT". Throws InputError.
std::pair<const Setting*, std::string_view> split_assignment(std::string_view text);

/// Reads a list of "NAME=VALUE". Throws InputError.
std::vector<Assignment> parse_assignments(std::span<const std::string> texts);

/// Applies them in the table's order, so that a broad setting never undoes a narrow one beside it.
/// Of two for one setting, the later wins.
void assign(Settings& settings, std::vector<Assignment> assignments);

}  // namespace waiter
