#pragma once

// Why a step felt as it did. Every number and formula here is taken from the step's record.

#include <string>
#include <vector>

#include "sim/restaurant/explain/decision.hpp"
#include "sim/restaurant/explain/face_appraisal.hpp"
#include "sim/restaurant/mind/record.hpp"

namespace waiter {

struct PairExplanation {
  std::string title;     ///< "Despair -0.056".
  std::string sentence;  ///< In plain words.
  std::string formula;   ///< In names. Empty if none applies.
  std::string working;   ///< The formula with this step's numbers in it, and its result.
};

struct Explanation {
  std::string brief;
  std::vector<AppraisalLine> appraisal;  ///< Empty for a neutral face.
  DecisionExplanation decision;
  appraisal::PerPair<PairExplanation> pairs;
  std::string mood;  ///< Empty with no personality.
  std::string face;
  std::vector<std::string> raised;  ///< A sentence for each OCC emotion raised.
};

Explanation explain(const WaiterRecord& record);

/// The brief, the rule that won and the appraisal; and then the working.
std::vector<std::string> to_lines(const Explanation& explanation);

}  // namespace waiter
