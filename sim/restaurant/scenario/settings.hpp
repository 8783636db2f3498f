#pragma once

#include <cstdint>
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
#include "sim/restaurant/mind/mind.hpp"
#include "sim/text/names.hpp"

namespace waiter {

/// The model's parameters. setting_table() gives their ranges and meanings.
struct ScenarioSettings {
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
  Mind mind;
  double spill_chance = 0.05;
  double push_time = 4;
  double help_chance = 0.15;
  std::optional<double> customer_patience;
  double slip_chance = 0.5;
  double switch_chance = 0.1;
  std::optional<double> switch_every;

  bool has_chance() const { return chance_add > 0 || chance_remove > 0; }

  bool operator==(const ScenarioSettings&) const = default;
};

/// A mind, with the built-in name or the path that it was chosen by.
struct ChosenMind {
  std::string label;
  Mind mind;

  bool operator==(const ChosenMind& other) const { return label == other.label; }
  auto operator<=>(const ChosenMind& other) const { return label <=> other.label; }
};

/// Finds the mind that `--set mind=TEXT` means. Throws InputError.
using ChooseMind = std::function<ChosenMind(std::string_view text)>;

/// A number; one of a setting's words, or a formula; or a mind.
using SettingValue = std::variant<double, std::string, ChosenMind>;

/// Text that Setting::parse reads back as the very same value.
std::string to_text(const SettingValue& value);

/// The word that leaves a number to the model.
inline constexpr auto automatic = "auto";

/// One row of the table that serves files, the window, --set and --help.
struct Setting {
  struct Range {
    double low;
    double high;
  };

  /// Those about the mind are not in the table, and have no `get` or `set`.
  enum class Kind : std::uint8_t { plain, mind, parameter, formula };

  std::string name;
  std::string help;
  std::optional<Range> range;  ///< If it takes numbers.
  Names words;
  std::function<SettingValue(const ScenarioSettings&)> get;
  std::function<void(ScenarioSettings&, const SettingValue&)> set;
  Kind kind = Kind::plain;
  bool whole = false;
  bool is_of_room = false;  ///< A regime may have a value of its own.
  double suggestion = 0;    ///< A number to start from, if its default is a word.
  std::string waiter{};     ///< A name, or a number from 1, if it is for that waiter alone.

  /// "personality", of "waiter.Rex.personality" too.
  std::string_view name_for_all() const;

  /// Words for a form or an axis: "Chance of a block".
  std::string label() const;

  /// A path or a formula, and not one of its `words`.
  bool takes_any_text() const { return kind == Kind::mind || kind == Kind::formula; }

  /// "a number from 0.5 to 1.5, or auto".
  std::string allowed() const;

  std::optional<SettingValue> accept_number(double number) const;
  std::optional<SettingValue> accept_word(std::string_view word) const;

  /// Throws InputError. Only the setting `mind` needs the second argument.
  SettingValue parse(std::string_view text, const ChooseMind& choose_mind = {}) const;
};

std::span<const Setting> setting_table();

/// One of the table, or `mind`, `formula.PAIR` or `parameter.NAME`. Those of the mind and the
/// personality may follow `waiter.NAME.` or `waiter.NUMBER.`.
std::optional<Setting> setting_named(std::string_view name);

/// The same, but throws InputError.
Setting find_setting(std::string_view name);

}  // namespace waiter
