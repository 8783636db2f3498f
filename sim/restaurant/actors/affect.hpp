#pragma once

#include "sim/restaurant/mind/record.hpp"

namespace waiter {

class Waiter;

/// A waiter's four pairs, with its PAD state.
class Affect {
 public:
  using Derivations = appraisal::PerPair<appraisal::Derivation>;

  /// Sets the pairs to 0, for a waiter with no order or a new one.
  void rest(const Feelings& feelings);

  /// Makes the present pairs the previous ones, and works out the next by the built-in formulas.
  Derivations derive(const Waiter& waiter);

  /// Scales the pairs by the mood. With the built-in beliefs, an order that has failed brings full
  /// embarrassment, whatever the formula and the mood.
  void feel(const Derivations& derivations, const Feelings& feelings, const Waiter& waiter);

  /// Works PAD out again, for emotions that have changed since.
  void sum_up(const Feelings& feelings);

  /// Writes its own members of the record.
  void report(WaiterRecord& record) const;

 private:
  Derivations derivations_;
  appraisal::Pairs previous_;
  appraisal::Pairs sensitivities_{{1, 1, 1, 1}};
  appraisal::Pairs pairs_;

  appraisal::Pad pad_;
};

}  // namespace waiter
