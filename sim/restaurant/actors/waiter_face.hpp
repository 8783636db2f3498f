#pragma once

#include <optional>
#include <vector>

#include "appraisal/face.hpp"
#include "sim/restaurant/mind/record.hpp"

namespace waiter {

/// Chooses which of a waiter's feelings its face shows. Nothing that a waiter does depends on it.
class WaiterFace {
 public:
  /// Call it once a step. It reads the rest of the record, and writes `face`, `shown` and
  /// `toward_user`. `decay_factor` is the share of an OCC emotion that a step leaves.
  void update(WaiterRecord& record, double decay_factor);

  /// The waiter is calmed between rounds.
  void begin_round() { reactions_.clear(); }

 private:
  struct Fading {
    Reaction reaction;
    double share;  ///< What is left of the intensity that its news raised.
  };

  bool may_smile(const WaiterRecord& record);
  appraisal::Face choose_among_pairs(const WaiterRecord& record, bool may_smile);
  void note_reactions(const WaiterRecord& record, double decay_factor);
  void note_user(const WaiterRecord& record);
  std::optional<Reaction> choose_reaction(const WaiterRecord& record, bool may_smile) const;

  appraisal::FaceChooser chooser_;
  std::vector<Fading> reactions_;  // One for each emotion and target, with its chief cause.
  std::optional<Reaction> toward_user_;
  int steps_without_smile_ = 0;
};

}  // namespace waiter
