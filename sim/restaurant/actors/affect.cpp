#include "sim/restaurant/actors/affect.hpp"

#include <algorithm>

#include "sim/restaurant/actors/waiter.hpp"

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

void Affect::rest(const Feelings& feelings) {
  *this = {};
  pad_ = feelings.pad();
}

Affect::Derivations Affect::derive(const Waiter& waiter) {
  for (const Pair pair : appraisal::all_pairs) {
    previous_[pair] = appraisal::clamp_pair(derivations_[pair].raw);
  }
  const appraisal::Formulas formulas = waiter.settings().formulas;
  Derivations derivations = derive_pairs(waiter.situation(), formulas);

  // The clock alone would bring ever more despair as the crate gives way. So the pair falls no
  // faster than the work left does, and despair ebbs at that pace.
  appraisal::Derivation& hope = derivations[Pair::hope_despair];
  if (waiter.knowledge().push_goes_well && !hope.formula.empty()) {
    const double previous = previous_[Pair::hope_despair];
    hope = {formulas == appraisal::Formulas::detailed
                ? "max((expected - elapsed) / estimated, previous - previous / planned)"
                : "max((0.75 * expected - elapsed) * 0.01 * abs(joy - 1), previous - previous / "
                  "planned)",
            std::max(hope.raw, previous - previous / waiter.situation().planned)};
  }

  // Allowing itself more time spares it the embarrassment of a late dish, but earns no pride.
  appraisal::Derivation& pride = derivations[Pair::pride_embarrassment];
  if (const Order& order = *waiter.order();
      pride.raw > 0 && appraisal::clamp_pair(1 - order.elapsed / order.expected) < 0) {
    pride = {formulas == appraisal::Formulas::detailed ? "min(joy / friendliness, 0)"
                                                       : "min(joy / (1 + friendliness), 0)",
             0};
  }
  return derivations;
}

void Affect::feel(const Derivations& derivations, const Feelings& feelings, const Waiter& waiter) {
  derivations_ = derivations;
  for (const Pair pair : appraisal::all_pairs) {
    const double raw = derivations_[pair].raw;
    if (feelings.mood) {
      sensitivities_[pair] =
          sensitivity(feelings.temperament->reactivity, *feelings.mood, pole(pair, raw));
    }
    pairs_[pair] = appraisal::clamp_pair(raw * sensitivities_[pair]);
  }
  if (waiter.order()->has_failed() && waiter.settings().mind.text().built_in_beliefs) {
    constexpr Pair pride = Pair::pride_embarrassment;
    derivations_[pride] = {.raw = -1};
    sensitivities_[pride] = 1;
    pairs_[pride] = -1;
  }
  sum_up(feelings);
}

void Affect::sum_up(const Feelings& feelings) {
  pad_ = aggregate(stronger_of(emotions_of(pairs_), feelings.emotions), feelings.aggregator);
}

void Affect::report(WaiterRecord& record) const {
  record.previous = previous_;
  record.derivations = derivations_;
  record.sensitivities = sensitivities_;
  record.pairs = pairs_;

  record.pad = pad_;
}

}  // namespace waiter
