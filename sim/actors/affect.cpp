#include "sim/actors/affect.hpp"

#include <algorithm>

namespace waiter {
namespace {

using appraisal::Pair;

appraisal::Emotions stronger_of(appraisal::Emotions a, const appraisal::Emotions& b) {
  for (std::size_t i = 0; i < appraisal::emotion_count; ++i) {
    const auto emotion = static_cast<appraisal::Emotion>(i);
    a[emotion] = std::max(a[emotion], b[emotion]);
  }
  return a;
}

}  // namespace

void Affect::begin_step() {
  for (const Pair pair : appraisal::all_pairs) {
    previous_[pair] = appraisal::clamp_pair(derivations_[pair].raw);
  }
}

void Affect::feel(const Derivations& derivations, const Feelings& feelings, const Order& order) {
  derivations_ = derivations;
  for (const Pair pair : appraisal::all_pairs) {
    const double raw = derivations_[pair].raw;
    if (feelings.mood) {
      sensitivities_[pair] =
          sensitivity(feelings.temperament->reactivity, *feelings.mood, pole(pair, raw));
    }
    pairs_[pair] = appraisal::clamp_pair(raw * sensitivities_[pair]);
  }
  if (order.has_failed()) {
    constexpr Pair pride = Pair::pride_embarrassment;
    derivations_[pride] = {.raw = -1};
    sensitivities_[pride] = 1;
    pairs_[pride] = -1;
  }
  face_ = faces_.choose(pairs_, order.outcome == Outcome::delivered || order.has_failed());
  pad_ = aggregate(stronger_of(emotions_of(pairs_), feelings.emotions), feelings.aggregator);
}

void Affect::report(WaiterRecord& record) const {
  record.previous = previous_;
  record.derivations = derivations_;
  record.sensitivities = sensitivities_;
  record.pairs = pairs_;
  record.face = face_;
  record.pad = pad_;
}

}  // namespace waiter
