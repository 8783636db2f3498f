#include "appraisal/face.hpp"

#include <algorithm>
#include <cmath>

#include "checks.hpp"

namespace appraisal {
namespace {

constexpr double tie = 1e-9;

// Keeps growth from nothing finite, and growth from almost nothing in proportion.
constexpr double least_base = 0.05;

/// The first pair that ties with the highest value, if that value is above 0.
std::optional<Pair> leader(const Pairs& values) {
  const double highest = std::ranges::max(values.items);
  if (highest <= tie) {
    return std::nullopt;
  }
  return *std::ranges::find_if(all_pairs, [&](Pair pair) { return values[pair] >= highest - tie; });
}

}  // namespace

Face FaceChooser::choose(const Pairs& pairs, bool delivered, bool is_turning_point) {
  for (const Pair pair : all_pairs) {
    detail::checked(name(pair), pairs[pair], detail::minus_one_to_one);
  }

  Face face;
  Pairs magnitudes;
  for (const Pair pair : all_pairs) {
    const bool same_sign = pairs[pair] * previous_[pair] > 0;
    shown_[pair] = shown_[pair] && same_sign;
    magnitudes[pair] = std::abs(pairs[pair]);
    face.bases[pair] = shown_[pair] ? std::abs(previous_[pair]) : 0;
    face.scores[pair] =
        (magnitudes[pair] - face.bases[pair]) / std::max(face.bases[pair], least_base);
  }
  previous_ = pairs;

  const auto show = [&](Pair pair, FaceReason reason) {
    face.emotion = pole(pair, pairs[pair]);
    face.pair = pair;
    face.reason = reason;
    shown_[pair] = true;
  };
  if (delivered && pairs[Pair::pride_embarrassment] != 0) {
    show(Pair::pride_embarrassment, FaceReason::delivery);
  } else if (is_turning_point && pairs[Pair::relief_disappointment] != 0) {
    show(Pair::relief_disappointment, FaceReason::news);
  } else if (const auto grown = leader(face.scores)) {
    show(*grown, FaceReason::grew_most);
  } else if (const auto strongest = leader(magnitudes)) {
    show(*strongest, FaceReason::strongest);
  }
  return face;
}

}  // namespace appraisal
