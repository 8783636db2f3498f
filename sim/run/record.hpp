#pragma once

#include <array>
#include <cmath>
#include <string_view>
#include <vector>

#include "appraisal/face.hpp"
#include "appraisal/pad.hpp"
#include "appraisal/pairs.hpp"
#include "sim/run/feelings.hpp"
#include "sim/run/moment.hpp"
#include "sim/scenario/scenario.hpp"
#include "sim/text/named_value.hpp"

namespace waiter {

/// What the waiter knows beyond the Situation that it appraises.
struct Knowledge {
  int clear = 0;         ///< Cells from start to table, counting walls but no blocks.
  double pace = 0;       ///< Steps per cell, in its experience.
  double remaining = 0;  ///< Cells still to go; a guess while no way is open.
  int walked = 0;
  double progress = 0;               ///< 0..1.
  double customer_satisfaction = 0;  ///< 0..1.

  bool operator==(const Knowledge&) const = default;
};

/// All there is to know about one step. Every gauge, chart and file is a view of it.
struct StepRecord {
  Moment moment;
  std::vector<Change> changes;  ///< Those that took effect, in order.
  Cell position;
  bool newly_blocked = false;  ///< The way closed on this step.
  bool cut_off = false;        ///< The step limit ended the round here.

  Knowledge knowledge;
  appraisal::Situation situation;
  appraisal::Formulas formulas{};
  appraisal::PerPair<appraisal::Derivation> derivations;
  appraisal::Pairs sensitivities{{1, 1, 1, 1}};  ///< The factor by which the mood scaled each.
  appraisal::Pairs pairs;
  appraisal::Face face;
  Feelings feelings;
  appraisal::Pad pad;  ///< Of the pairs and the waiter's OCC emotions together.

  bool blocked() const { return situation.blocked; }
  bool delivered() const { return situation.delivered; }
  bool ends_round() const { return delivered() || cut_off; }

  /// The step for which a click made now is queued.
  Moment next_click_moment() const {
    return ends_round() ? Moment{moment.round + 1, 1} : Moment{moment.round, moment.step + 1};
  }

  std::string_view face_name() const { return face.emotion ? name(*face.emotion) : "neutral"; }

  /// Joy as the other formulas and the OCC beliefs use it: clamped, and not scaled by any mood.
  double time_to_spare() const {
    return appraisal::clamp_pair(derivations[appraisal::Pair::joy_frustration].raw);
  }

  /// How much this step's news matters, 0..1.
  double goal_relevance() const { return std::abs(pairs[appraisal::Pair::relief_disappointment]); }

  /// Whether the news helps (+1), hinders (-1) or does neither (0).
  int goal_congruence() const {
    const double relief = pairs[appraisal::Pair::relief_disappointment];
    return static_cast<int>(relief > 0) - static_cast<int>(relief < 0);
  }

  bool operator==(const StepRecord&) const = default;
};

/// The "knowledge" of a trace.
inline std::array<NamedValue, 6> named_knowledge(const StepRecord& record) {
  return {{{"expected_time", record.situation.expected},
           {"estimated_time", record.situation.estimated},
           {"elapsed_time", record.situation.elapsed},
           {"progress", record.knowledge.progress},
           {"customer_friendliness", record.situation.friendliness},
           {"customer_satisfaction", record.knowledge.customer_satisfaction}}};
}

}  // namespace waiter
