#include "sim/formats/settings_file.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace waiter {
namespace {

/// A setting's place in a file: `chance.add` is the member "add" of the key "chance".
struct SettingPath {
  std::string_view key;
  std::string_view member;  ///< Empty for a name with no dot.
};

SettingPath path_of(const Setting& setting) {
  const auto parts = split(setting.name, '.');
  return {parts[0], parts.size() > 1 ? parts[1] : ""};
}

void read_setting(const JsonNode& node, const Setting& setting, ScenarioSettings& settings) {
  std::optional<SettingValue> value;
  if (node.is_number()) {
    value = setting.accept_number(node.number());
  } else if (node.is_text()) {
    value = setting.accept_word(node.text());
  }
  if (!value) {
    node.fail_expecting(setting.allowed());
  }
  setting.set(settings, *value);
}

Json to_json(const SettingValue& value) {
  return std::holds_alternative<double>(value) ? Json(std::get<double>(value))
                                               : Json(to_text(value));
}

Regime read_regime(const JsonNode& node, std::size_t number) {
  Names keys{"name"};
  for (const Setting& setting : setting_table()) {
    if (setting.is_of_room && !find_name(keys, path_of(setting).key)) {
      keys.push_back(path_of(setting).key);
    }
  }
  node.allow_keys(keys);

  Regime regime{std::string(trimmed(node.text_at("name")))};
  if (count_characters(regime.name) > Regime::max_name_characters) {
    node.at("name").fail(fmt::format("may have up to {} characters", Regime::max_name_characters));
  }
  regime.name = regime.name.empty() ? fmt::format("regime {}", number) : regime.name;
  for (const Setting& setting : setting_table()) {
    const auto [key, member] = path_of(setting);
    if (const auto given = node.find(key)) {
      ScenarioSettings read;
      read_setting_key(*given, key, read);
      if (member.empty() || given->find(member)) {
        regime.settings.emplace(setting.name, setting.get(read));
      }
    }
  }
  return regime;
}

}  // namespace

std::vector<Regime> read_regimes(const JsonNode& list) {
  const JsonList items = list.items("regime");
  if (items.size() > Regime::max_count) {
    list.fail(fmt::format("there are {}, but the limit is {}", items.size(), Regime::max_count));
  }
  std::vector<Regime> regimes;
  for (const JsonNode& item : items) {
    Regime regime = read_regime(item, regimes.size() + 1);
    if (std::ranges::count(regimes, regime.name, &Regime::name) > 0) {
      item.fail(fmt::format("the name {} is repeated", in_quotes(regime.name)));
    }
    regimes.push_back(std::move(regime));
  }
  return regimes;
}

Json to_json(const Regime& regime) {
  Json object{{"name", regime.name}};
  for (const auto& [name, value] : regime.settings) {
    const auto parts = split(name, '.');
    (parts.size() > 1 ? object[parts[0]][parts[1]] : object[name]) = to_json(value);
  }
  return object;
}

Names setting_keys() {
  Names keys;
  for (const Setting& setting : setting_table()) {
    if (const auto key = path_of(setting).key; !find_name(keys, key)) {
      keys.push_back(key);
    }
  }
  return keys;
}

void read_setting_key(const JsonNode& node, std::string_view key, ScenarioSettings& settings) {
  const Setting* whole = nullptr;
  Names members;
  for (const Setting& setting : setting_table()) {
    if (setting.name == key) {
      whole = &setting;
    } else if (const SettingPath path = path_of(setting); path.key == key) {
      members.push_back(path.member);
    }
  }
  if (whole != nullptr && (members.empty() || !node.is_object())) {
    read_setting(node, *whole, settings);
    return;
  }
  if (!node.is_object()) {
    node.fail_expecting("an object with the keys " + alternatives(members));
  }
  node.allow_keys(members);
  for (const std::string_view member : members) {
    if (const auto value = node.find(member)) {
      read_setting(*value, find_setting(fmt::format("{}.{}", key, member)), settings);
    }
  }
}

void write_setting_key(Json& object, std::string_view key, const ScenarioSettings& settings) {
  const ScenarioSettings defaults;
  Json members;
  bool differs = false;
  for (const Setting& setting : setting_table()) {
    const SettingPath path = path_of(setting);
    if (path.key != key) {
      continue;
    }
    const SettingValue value = setting.get(settings);
    differs = differs || value != setting.get(defaults);
    if (!path.member.empty()) {
      members[path.member] = to_json(value);
    } else if (std::holds_alternative<double>(value) || setting.accept_word(to_text(value))) {
      members = to_json(value);
      break;
    }
  }
  if (differs) {
    object[key] = members;
  }
}

}  // namespace waiter
