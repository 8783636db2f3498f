#pragma once

// Four opposing pairs of emotions for an agent on an errand. Each is one number in -1..1.

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "appraisal/emotion.hpp"

namespace appraisal {

/// Named positive pole first.
enum class Pair : std::uint8_t {
  relief_disappointment,  ///< What the latest news did to the way that is left.
  hope_despair,           ///< Whether there is still time, while no way is open.
  joy_frustration,        ///< Whether the errand is ahead of what experience predicts.
  pride_embarrassment,    ///< The delivery.
};

// Not inline, as GCC could then never unload a plugin that loops over it.
constexpr std::array all_pairs{Pair::relief_disappointment, Pair::hope_despair,
                               Pair::joy_frustration, Pair::pride_embarrassment};

[[nodiscard]] std::string_view name(Pair pair);

/// The emotion that a pair stands for at this value: its positive pole, unless the value is below
/// 0.
[[nodiscard]] Emotion pole(Pair pair, double value);

template <typename T>
struct PerPair {
  std::array<T, all_pairs.size()> items{};

  [[nodiscard]] const T& operator[](Pair pair) const {
    return items.at(static_cast<std::size_t>(pair));
  }
  [[nodiscard]] T& operator[](Pair pair) { return items.at(static_cast<std::size_t>(pair)); }

  bool operator==(const PerPair&) const = default;
};

using Pairs = PerPair<double>;

/// The two published descriptions of the model. They differ in hope and in pride.
enum class Formulas : std::uint8_t { detailed, summary };

/// What the agent knows at one step. Lengths and times may be in any one unit each.
struct Situation {
  double before = 1;        ///< Length of the way left before this step's news. Above 0.
  double planned = 1;       ///< Length after the news, and before moving.
  double expected = 1;      ///< Time that the whole errand should take. Above 0.
  double estimated = 1;     ///< Time still needed. Above 0 while blocked.
  double elapsed = 0;       ///< Time spent.
  double friendliness = 1;  ///< Of whoever judges the delivery. Above 0; 1 is average.
  bool blocked = false;     ///< No way is open.
  bool reopened = false;    ///< A closed way has just opened, or the agent has just cleared one.
  bool delivered = false;
  bool closed = false;  ///< The last open way has just closed.

  bool operator==(const Situation&) const = default;
};

/// How one pair got its value.
struct Derivation {
  /// The rule applied, in the names of Situation's members and `joy`; empty if none applies.
  std::string_view formula{};
  double raw = 0;  ///< Its result, before clamp_pair.

  bool operator==(const Derivation&) const = default;
};

[[nodiscard]] PerPair<Derivation> derive_pairs(const Situation& situation, Formulas formulas);

/// Clamps to -1..1, and turns a magnitude under 1e-9 into 0.
[[nodiscard]] double clamp_pair(double raw);

/// Each pair's present pole, at the pair's magnitude.
[[nodiscard]] Emotions emotions_of(const Pairs& pairs);

}  // namespace appraisal
