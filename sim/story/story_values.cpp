#include "sim/story/story_values.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#include "appraisal/setting_table.hpp"
#include "sim/inspect/axes.hpp"

namespace waiter {

using namespace appraisal;

namespace {

using HalfLives = std::map<Emotion, Seconds>;

template <typename T>
constexpr bool is_time = std::is_same_v<T, Seconds> || std::is_same_v<T, std::optional<Seconds>> ||
                         std::is_same_v<T, HalfLives>;

template <typename T>
constexpr bool is_custom_function =
    std::is_same_v<T, DecayFunction> || std::is_same_v<T, RelationFunction>;

const Names& occ_emotion_names() {
  static const Names names = [] {
    Names all;
    for (const Emotion emotion : occ_emotions()) {
      all.push_back(name(emotion));
    }
    return all;
  }();
  return names;
}

HalfLives read_half_lives(const JsonNode& node) {
  node.allow_keys(occ_emotion_names());
  HalfLives half_lives;
  for (const Emotion emotion : occ_emotions()) {
    if (const auto half_life = node.find(name(emotion))) {
      half_lives[emotion] = read_half_life(*half_life);
    }
  }
  return half_lives;
}

/// The engine checks the range of a fraction.
template <typename T>
T read_setting(const JsonNode& node, const Range& range) {
  if constexpr (std::is_same_v<T, Relations>) {
    return static_cast<T>(node.choice({"static", "additive", "diminishing"}));  // GAMYGDALA's.
  } else if constexpr (std::is_enum_v<T>) {
    return static_cast<T>(node.choice({Choices<T>::words.begin(), Choices<T>::words.end()}));
  } else if constexpr (std::is_same_v<T, bool>) {
    return node.boolean();
  } else if constexpr (std::is_same_v<T, int>) {
    const double most = std::min<double>(range.high, std::numeric_limits<int>::max());
    return static_cast<int>(node.whole(0, static_cast<std::uint64_t>(most)));
  } else if constexpr (std::is_same_v<T, double>) {
    return node.number();
  } else if constexpr (std::is_same_v<T, HalfLives>) {
    return read_half_lives(node);
  } else {
    return read_half_life(node);
  }
}

}  // namespace

Seconds read_time(const JsonNode& node) {
  if (node.number() < 0) {
    node.fail_expecting("milliseconds, 0 or more");
  }
  return std::chrono::duration<double, std::milli>(node.number());
}

Seconds read_half_life(const JsonNode& node) {
  if (node.number() / 1000 <= 0) {
    node.fail_expecting("milliseconds, above 0");
  }
  return read_time(node);
}

bool read_flag(const JsonNode& object, std::string_view key) {
  const auto node = object.find(key);
  return node && node->boolean();
}

std::optional<double> read_number(const JsonNode& object, std::string_view key, double low,
                                  double high) {
  const auto node = object.find(key);
  return node ? std::optional(node->number(low, high)) : std::nullopt;
}

Goal read_goal(const JsonNode& step) {
  Goal goal{.name = step.at("name").text(),
            .utility = step.at("utility").number(),
            .kind = read_flag(step, "maintenance") ? GoalKind::maintenance : GoalKind::achievement};
  if (const auto prior = step.find("prior")) {
    goal.prior = prior->number();
  }
  if (const auto rate = step.find("likelihood_decay")) {
    goal.likelihood_decay = rate->number();
  }
  if (const auto half_life = step.find("likelihood_half_life_ms")) {
    if (step.find("likelihood_decay")) {
      step.fail(R"(takes "likelihood_decay" or "likelihood_half_life_ms", but not both)");
    }
    goal.likelihood_half_life = read_half_life(*half_life);
  }
  return goal;
}

void apply_settings(const JsonNode& node, Engine& engine) {
  Settings settings = engine.settings();
  if (const auto preset = node.find("preset")) {
    const std::array presets{Settings(), game_settings(), paper_settings()};
    settings = presets.at(preset->choice({"default", "game", "paper"}));
  }
  std::vector<std::string> keys{"preset"};
  const auto read = [&]<typename T>(const SettingFacts& setting, T& value) {
    if constexpr (!is_custom_function<T>) {
      keys.push_back(std::string(setting.name).append(is_time<T> ? "_ms" : ""));
      if (const auto given = node.find(keys.back())) {
        value = read_setting<T>(*given, setting.range);
      }
    }
  };
  for_each_setting(read, settings);
  node.allow_keys({keys.begin(), keys.end()});
  try {
    engine.set_settings(settings);
  } catch (const std::invalid_argument& error) {
    node.fail(error.what());
  }
}

Personality read_traits(const JsonNode& node) {
  Names keys;
  Personality personality;
  for (const Trait& trait : traits) {
    keys.push_back(trait.name);
    if (const auto value = node.find(trait.name)) {
      personality.*trait.value = value->number(-1, 1);
    }
  }
  node.allow_keys(keys);
  return personality;
}

Emotion read_occ_emotion(const JsonNode& node) {
  return occ_emotions()[node.choice(occ_emotion_names())];
}

}  // namespace waiter
