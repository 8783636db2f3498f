#pragma once

#include "sim/report/record.hpp"

namespace waiter {

/// A waiter's four pairs, with its face and PAD state, through one order.
class Affect {
 public:
  using Derivations = appraisal::PerPair<appraisal::Derivation>;

  /// Makes the present pairs the previous ones.
  void begin_step();

  /// Scales the pairs by the mood, and chooses a face. An order that has failed brings full
  /// embarrassment, whatever the formula and the mood.
  void feel(const Derivations& derivations, const Feelings& feelings, const Order& order);

  /// Fills in its own part.
  void report(WaiterRecord& record) const;

 private:
  Derivations derivations_;
  appraisal::Pairs previous_;
  appraisal::Pairs sensitivities_{{1, 1, 1, 1}};
  appraisal::Pairs pairs_;
  appraisal::FaceChooser faces_;
  appraisal::Face face_;
  appraisal::Pad pad_;
};

}  // namespace waiter
