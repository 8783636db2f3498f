#include "sim/scenario/settings.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "sim/scenario/personalities.hpp"
#include "sim/text/input_error.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

Setting number(std::string name, double Settings::*member, Setting::Range range, std::string help) {
  return {std::move(name),
          std::move(help),
          range,
          {},
          [=](const Settings& settings) { return settings.*member; },
          [=](Settings& settings, const SettingValue& value) {
            settings.*member = std::get<double>(value);
          }};
}

Setting number_or_auto(std::string name, std::optional<double> Settings::*member,
                       Setting::Range range, std::string help) {
  return {std::move(name),
          std::move(help),
          range,
          {automatic},
          [=](const Settings& settings) {
            return settings.*member ? SettingValue(*(settings.*member)) : SettingValue(automatic);
          },
          [=](Settings& settings, const SettingValue& value) {
            const double* given = std::get_if<double>(&value);
            settings.*member = given != nullptr ? std::optional(*given) : std::nullopt;
          }};
}

/// The words are in the order of the enum.
template <typename Enum>
Setting choice(std::string name, Enum Settings::*member, const Names& words, std::string help) {
  return {
      std::move(name),
      std::move(help),
      std::nullopt,
      words,
      [=](const Settings& settings) { return words[static_cast<std::size_t>(settings.*member)]; },
      [=](Settings& settings, const SettingValue& value) {
        settings.*member = static_cast<Enum>(*find_name(words, std::get<std::string_view>(value)));
      }};
}

/// It reads "custom", which cannot be set, while the traits are no named character's.
Setting personality() {
  Names words{"none"};
  for (const Character& character : characters) {
    words.push_back(character.name);
  }
  return {"personality",
          "Gives the waiter a mood, which scales what it feels",
          std::nullopt,
          words,
          [](const Settings& settings) -> std::string_view {
            if (!settings.personality) {
              return "none";
            }
            const auto known =
                std::ranges::find(characters, *settings.personality, &Character::personality);
            return known == characters.end() ? "custom" : known->name;
          },
          [](Settings& settings, const SettingValue& value) {
            const auto known =
                std::ranges::find(characters, std::get<std::string_view>(value), &Character::name);
            settings.personality =
                known == characters.end() ? std::nullopt : std::optional(known->personality);
          }};
}

Setting trait_setting(const Trait& trait) {
  using appraisal::Personality;
  return {fmt::format("personality.{}", trait.name),
          std::string(trait.meaning),
          Setting::Range{-1, 1},
          {},
          [=](const Settings& settings) {
            return settings.personality.value_or(Personality{}).*trait.value;
          },
          [=](Settings& settings, const SettingValue& value) {
            Personality changed = settings.personality.value_or(Personality{});
            changed.*trait.value = std::get<double>(value);
            settings.personality = changed;
          }};
}

std::vector<Setting> make_table() {
  std::vector<Setting> table{
      choice("formulas", &Settings::formulas, {"detailed", "summary"},
             "Which formulas give hope and pride"),
      choice("pad", &Settings::pad, {"paper", "balanced"}, "How emotions combine into PAD"),
      number("chance.add", &Settings::chance_add, {0, 1}, "Chance each step that a block appears"),
      number("chance.remove", &Settings::chance_remove, {0, 1},
             "Chance each step that a block goes"),
      number_or_auto("expected_time", &Settings::expected_time, {0.001, 1e9},
                     "Steps the first round should take; auto is 9/7 of the clear way"),
      number_or_auto("customer_friendliness", &Settings::customer_friendliness, {0.5, 1.5},
                     "From demanding to friendly; auto draws it each round"),
      number("learning_rate", &Settings::learning_rate, {0, 1},
             "How far each delivery moves the expected pace"),
      number("blocked_guess", &Settings::blocked_guess, {1, 100},
             "How many times longer a closed way is guessed to be"),
      number("decay_factor", &Settings::decay_factor, {0, 1},
             "Share of an OCC emotion that is left after a step"),
      personality(),
  };
  for (const Trait& trait : traits) {
    table.push_back(trait_setting(trait));
  }
  return table;
}

}  // namespace

std::string to_text(const SettingValue& value) {
  return std::visit([](const auto& held) { return fmt::to_string(held); }, value);
}

std::string Setting::allowed() const {
  if (!range) {
    return alternatives(words);
  }
  return fmt::format("a number from {} to {}{}{}", range->low, range->high,
                     words.empty() ? "" : ", or ", alternatives(words));
}

std::optional<SettingValue> Setting::accept_number(double number) const {
  if (range && number >= range->low && number <= range->high) {
    return number + 0.0;  // Turns -0 into 0.
  }
  return std::nullopt;
}

std::optional<SettingValue> Setting::accept_word(std::string_view word) const {
  if (const auto found = find_name(words, word)) {
    return words[*found];
  }
  return std::nullopt;
}

SettingValue Setting::parse(std::string_view text) const {
  const auto number = parse_number(text);
  const auto value = number ? accept_number(*number) : accept_word(text);
  if (!value) {
    throw InputError(fmt::format("{} must be {}, not {}", name, allowed(), in_quotes(text)));
  }
  return *value;
}

std::span<const Setting> setting_table() {
  static const std::vector<Setting> table = make_table();
  return table;
}

const Setting& find_setting(std::string_view name) {
  Names names;
  for (const Setting& setting : setting_table()) {
    if (same_name(setting.name, name)) {
      return setting;
    }
    names.emplace_back(setting.name);
  }
  throw InputError(
      fmt::format("unknown setting {}; expected {}", in_quotes(name), alternatives(names)));
}

std::pair<const Setting*, std::string_view> split_assignment(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) {
    throw InputError(
        fmt::format("expected NAME=VALUE, such as chance.add=0.3, but found {}", in_quotes(text)));
  }
  return {&find_setting(text.substr(0, equals)), text.substr(equals + 1)};
}

std::vector<Assignment> parse_assignments(std::span<const std::string> texts) {
  std::vector<Assignment> assignments;
  for (const std::string& text : texts) {
    const auto [setting, value] = split_assignment(text);
    assignments.push_back({setting, setting->parse(value)});
  }
  return assignments;
}

void assign(Settings& settings, std::vector<Assignment> assignments) {
  std::ranges::stable_sort(assignments, {}, &Assignment::setting);
  bool no_personality = false;
  for (const auto& [setting, value] : assignments) {
    setting->set(settings, value);
    if (setting->name == "personality") {
      no_personality = !settings.personality;
    }
  }
  // As the control group of an experiment, "none" has nothing for a trait to adjust.
  if (no_personality) {
    settings.personality.reset();
  }
}

}  // namespace waiter
