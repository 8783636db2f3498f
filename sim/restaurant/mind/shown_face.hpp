#pragma once

#include <optional>

#include "appraisal/emotion.hpp"
#include "appraisal/pad.hpp"
#include "appraisal/pairs.hpp"
#include "sim/inspect/snapshot.hpp"

namespace waiter {

inline bool is_pleasant(appraisal::Emotion emotion) {
  return pad_point(emotion).pleasure > 0;
}

/// The pair of which it is a pole, if any.
inline std::optional<appraisal::Pair> pair_of(appraisal::Emotion emotion) {
  for (const appraisal::Pair pair : appraisal::all_pairs) {
    if (pole(pair, 1) == emotion || pole(pair, -1) == emotion) {
      return pair;
    }
  }
  return std::nullopt;
}

/// Gloating is both pleasant and hostile.
constexpr bool is_hostile(appraisal::Emotion emotion) {
  using enum appraisal::Emotion;
  return emotion == anger || emotion == resentment || emotion == reproach || emotion == gloating;
}

/// An OCC emotion of a waiter, with the news that raised it.
struct Reaction {
  RaisedEmotion raised;
  int age = 0;  ///< In steps.

  bool operator==(const Reaction&) const = default;
};

/// What a waiter's face shows: one of its pairs, a passing reaction, or an emotion of its mind's
/// own.
struct ShownFace {
  std::optional<appraisal::Emotion> emotion{};  ///< Nothing for a neutral face.
  double intensity = 0;                         ///< 0..1, as it is felt now.
  std::optional<Reaction> reaction{};           ///< Nothing for the other two.
  bool may_smile = true;                        ///< By law 16 of docs/model.md.
  bool is_own_emotion = false;

  std::optional<Party> toward() const { return reaction ? reaction->raised.toward : std::nullopt; }
  bool smiles() const { return emotion && is_pleasant(*emotion) && !is_hostile(*emotion); }

  bool operator==(const ShownFace&) const = default;
};

}  // namespace waiter
