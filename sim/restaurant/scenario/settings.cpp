#include "sim/restaurant/scenario/settings.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "sim/restaurant/scenario/personalities.hpp"
#include "sim/text/input_error.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

Setting number(std::string name, double ScenarioSettings::*member, Setting::Range range,
               std::string help) {
  return {std::move(name),
          std::move(help),
          range,
          {},
          [=](const ScenarioSettings& settings) { return settings.*member; },
          [=](ScenarioSettings& settings, const SettingValue& value) {
            settings.*member = std::get<double>(value);
          }};
}

Setting number_or_auto(std::string name, std::optional<double> ScenarioSettings::*member,
                       Setting::Range range, double suggestion, std::string help) {
  Setting setting{std::move(name),
                  std::move(help),
                  range,
                  {automatic},
                  [=](const ScenarioSettings& settings) {
                    return settings.*member ? SettingValue(*(settings.*member))
                                            : SettingValue(automatic);
                  },
                  [=](ScenarioSettings& settings, const SettingValue& value) {
                    const double* given = std::get_if<double>(&value);
                    settings.*member = given != nullptr ? std::optional(*given) : std::nullopt;
                  }};
  setting.suggestion = suggestion;
  return setting;
}

/// The words are in the order of the enum.
template <typename Enum>
Setting choice(std::string name, Enum ScenarioSettings::*member, const Names& words,
               std::string help) {
  return {std::move(name),
          std::move(help),
          std::nullopt,
          words,
          [=](const ScenarioSettings& settings) {
            return std::string(words[static_cast<std::size_t>(settings.*member)]);
          },
          [=](ScenarioSettings& settings, const SettingValue& value) {
            settings.*member = static_cast<Enum>(*find_name(words, std::get<std::string>(value)));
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
          [](const ScenarioSettings& settings) -> std::string {
            if (!settings.personality) {
              return "none";
            }
            const auto known =
                std::ranges::find(characters, *settings.personality, &Character::personality);
            return known == characters.end() ? "custom" : std::string(known->name);
          },
          [](ScenarioSettings& settings, const SettingValue& value) {
            const auto known =
                std::ranges::find(characters, std::get<std::string>(value), &Character::name);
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
          [=](const ScenarioSettings& settings) {
            return settings.personality.value_or(Personality{}).*trait.value;
          },
          [=](ScenarioSettings& settings, const SettingValue& value) {
            Personality changed = settings.personality.value_or(Personality{});
            changed.*trait.value = std::get<double>(value);
            settings.personality = changed;
          }};
}

std::vector<Setting> coping_settings() {
  Setting push_time = number("push_time", &ScenarioSettings::push_time, {1, 100},
                             "Steps that it takes to push a block away");
  push_time.whole = true;
  return {
      number("spill_chance", &ScenarioSettings::spill_chance, {0, 1},
             "Chance that a step of hurrying or pushing spills the dish"),
      push_time,
      number("help_chance", &ScenarioSettings::help_chance, {0, 1},
             "Chance each step that staff move the block that was asked about"),
      number_or_auto("customer_patience", &ScenarioSettings::customer_patience, {1, 100}, 2,
                     "The customer leaves after this many times the expected time; auto is never")};
}

std::vector<Setting> hidden_settings() {
  Setting switch_every =
      number_or_auto("switch_every", &ScenarioSettings::switch_every, {1, 1e9}, 10,
                     "Rounds after which the next regime follows; auto leaves it to chance");
  switch_every.whole = true;
  return {number("slip_chance", &ScenarioSettings::slip_chance, {0, 1},
                 "Chance that a step onto a slippery cell spills the dish"),
          number("switch_chance", &ScenarioSettings::switch_chance, {0, 1},
                 "Chance each round that another of the scenario's regimes begins"),
          switch_every};
}

std::vector<Setting> make_settings() {
  std::vector<Setting> table{
      choice("formulas", &ScenarioSettings::formulas, {"detailed", "summary"},
             "Which formulas give hope and pride"),
      choice("pad", &ScenarioSettings::pad, {"paper", "balanced"}, "How emotions combine into PAD"),
      number("chance.add", &ScenarioSettings::chance_add, {0, 1},
             "Chance each step that a block appears"),
      number("chance.remove", &ScenarioSettings::chance_remove, {0, 1},
             "Chance each step that a block goes"),
      number_or_auto("expected_time", &ScenarioSettings::expected_time, {0.001, 1e9}, 18,
                     "Steps the first round should take; auto is 9/7 of the clear way"),
      number_or_auto("customer_friendliness", &ScenarioSettings::customer_friendliness, {0.5, 1.5},
                     1, "From demanding to friendly; auto draws it each round"),
      number("learning_rate", &ScenarioSettings::learning_rate, {0, 1},
             "How far each delivery moves the expected pace"),
      number("blocked_guess", &ScenarioSettings::blocked_guess, {1, 100},
             "How many times longer a closed way is guessed to be"),
      number("decay_factor", &ScenarioSettings::decay_factor, {0, 1},
             "Share of an OCC emotion that is left after a step"),
      personality(),
  };
  for (const Trait& trait : traits) {
    table.push_back(trait_setting(trait));
  }
  std::ranges::move(coping_settings(), std::back_inserter(table));
  std::ranges::move(hidden_settings(), std::back_inserter(table));

  const Names of_room{"chance.add",   "chance.remove", "customer_friendliness", "customer_patience",
                      "spill_chance", "push_time",     "help_chance",           "slip_chance"};
  for (Setting& setting : table) {
    setting.is_of_room = find_name(of_room, setting.name).has_value();
  }
  return table;
}

std::optional<Setting> setting_for_all(std::string_view name) {
  for (const Setting& setting : setting_table()) {
    if (same_name(setting.name, name)) {
      return setting;
    }
  }
  const auto about_mind = [](Setting::Kind kind, std::string full_name) {
    Setting setting;
    setting.kind = kind;
    setting.name = std::move(full_name);
    return setting;
  };
  if (same_name(name, "mind")) {
    return about_mind(Setting::Kind::mind, "mind");
  }
  for (const appraisal::Pair pair : appraisal::all_pairs) {
    if (std::string formula = fmt::format("formula.{}", formula_name(pair));
        same_name(formula, name)) {
      return about_mind(Setting::Kind::formula, std::move(formula));
    }
  }
  if (const auto parts = split(name, '.');
      parts.size() == 2 && same_name(parts[0], "parameter") && is_free_name(parts[1])) {
    Setting setting = about_mind(Setting::Kind::parameter, fmt::format("parameter.{}", parts[1]));
    setting.range = {-MindText::max_value, MindText::max_value};
    return setting;
  }
  return std::nullopt;
}

}  // namespace

std::string to_text(const SettingValue& value) {
  if (const auto* chosen = std::get_if<ChosenMind>(&value)) {
    return chosen->label;
  }
  const double* number = std::get_if<double>(&value);
  return number != nullptr ? fmt::to_string(*number) : std::get<std::string>(value);
}

std::string_view Setting::name_for_all() const {
  return std::string_view(name).substr(waiter.empty() ? 0 : name.find('.') + waiter.size() + 2);
}

std::string Setting::label() const {
  static const std::map<std::string_view, std::string> own{{"pad", "PAD formula"},
                                                           {"chance.add", "Chance of a block"},
                                                           {"chance.remove", "Chance of clearing"},
                                                           {"blocked_guess", "Guess if cut off"},
                                                           {"decay_factor", "Emotion left a step"}};
  const std::string_view last = split(name, '.').back();
  const auto found = own.find(name);
  std::string title = titled(last);
  if (found != own.end()) {
    title = found->second;
  } else if (kind == Kind::formula || kind == Kind::parameter) {
    title = fmt::format("{} {}", kind == Kind::formula ? "Formula for" : "Parameter", last);
  }
  return waiter.empty()
             ? title
             : fmt::format("{} of {}{}", title, parse_whole(waiter) ? "waiter " : "", waiter);
}

std::string Setting::allowed() const {
  if (!range) {
    return alternatives(words);
  }
  return fmt::format("a {}number from {} to {}{}{}", whole ? "whole " : "", range->low, range->high,
                     words.empty() ? "" : ", or ", alternatives(words));
}

std::optional<SettingValue> Setting::accept_number(double number) const {
  if (range && number >= range->low && number <= range->high && (!whole || as_whole(number))) {
    return number + 0.0;  // Turns -0 into 0.
  }
  return std::nullopt;
}

std::optional<SettingValue> Setting::accept_word(std::string_view word) const {
  if (const auto found = find_name(words, word)) {
    return std::string(words[*found]);
  }
  return std::nullopt;
}

SettingValue Setting::parse(std::string_view text, const ChooseMind& choose_mind) const {
  if (kind == Kind::mind) {
    return choose_mind(text);
  }
  if (kind == Kind::formula) {
    return std::string(trimmed(text));
  }
  const auto number = parse_number(text);
  const auto value = number ? accept_number(*number) : accept_word(text);
  if (!value) {
    throw InputError(fmt::format("{} must be {}, not {}", name, allowed(), in_quotes(text)));
  }
  return *value;
}

std::span<const Setting> setting_table() {
  static const std::vector<Setting> table = make_settings();
  return table;
}

std::optional<Setting> setting_named(std::string_view name) {
  const std::size_t first_dot = name.find('.');
  if (first_dot == std::string_view::npos || !same_name(name.substr(0, first_dot), "waiter")) {
    return setting_for_all(name);
  }
  // A waiter's name may have dots of its own.
  const std::string_view rest = name.substr(first_dot + 1);
  for (auto dot = rest.find('.'); dot != std::string_view::npos; dot = rest.find('.', dot + 1)) {
    auto setting = setting_for_all(rest.substr(dot + 1));
    const std::string waiter = printable(trimmed(rest.substr(0, dot)));
    if (setting && !waiter.empty() &&
        (setting->kind != Setting::Kind::plain || setting->name.starts_with("personality"))) {
      setting->name = fmt::format("waiter.{}.{}", waiter, setting->name);
      setting->waiter = waiter;
      return setting;
    }
  }
  return std::nullopt;
}

Setting find_setting(std::string_view name) {
  if (auto setting = setting_named(name)) {
    return *std::move(setting);
  }
  if (const std::size_t dot = name.find('.');
      dot != std::string_view::npos && same_name(name.substr(0, dot), "parameter")) {
    throw InputError(fmt::format(
        "{} cannot name a parameter; use letters, digits and _, with no digit first, and not "
        "the name of a function or operator",
        in_quotes(name.substr(dot + 1))));
  }
  if (const auto parts = split(name, '.'); parts.size() > 1 && same_name(parts[0], "waiter")) {
    throw InputError(
        fmt::format("{} is no setting of one waiter; after waiter.NAME. expected personality, "
                    "personality.TRAIT, mind, formula.PAIR or parameter.NAME",
                    in_quotes(name)));
  }
  Names names;
  for (const Setting& setting : setting_table()) {
    names.emplace_back(setting.name);
  }
  names.insert(names.end(), {"mind", "formula.relief", "formula.hope", "formula.joy",
                             "formula.pride", "parameter.NAME", "waiter.NAME.SETTING"});
  throw InputError(
      fmt::format("unknown setting {}; expected {}", in_quotes(name), alternatives(names)));
}

}  // namespace waiter
