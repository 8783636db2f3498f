#pragma once

#include <cstdint>
#include <optional>

#include "appraisal/emotion.hpp"
#include "appraisal/pairs.hpp"

namespace appraisal {

enum class FaceReason : std::uint8_t {
  nothing_felt,
  delivery,   ///< Pride or embarrassment outranks all else.
  grew_most,  ///< It has the highest score.
  strongest,  ///< None grew, and it has the greatest magnitude.
  news,       ///< Relief or disappointment at a turning point outranks all but a delivery.
};

/// The emotion to show, and the figures that chose it.
struct Face {
  std::optional<Emotion> emotion{};  ///< Nothing for a neutral face.
  std::optional<Pair> pair{};        ///< The pair that the emotion belongs to.
  FaceReason reason = FaceReason::nothing_felt;
  Pairs bases{};   ///< The previous magnitude, or 0 for an emotion not yet shown.
  Pairs scores{};  ///< Growth relative to the base.

  bool operator==(const Face&) const = default;
};

/// Picks the emotion that grew most. A new emotion keeps its claim until it has been shown once.
/// Use a new chooser for each errand.
class FaceChooser {
 public:
  /// A turning point is news of the way that must be seen at once, such as its closing.
  [[nodiscard]] Face choose(const Pairs& pairs, bool delivered, bool is_turning_point = false);

 private:
  Pairs previous_;
  PerPair<bool> shown_;  // Since the pair last took its present sign.
};

}  // namespace appraisal
