#pragma once

// Why a step felt as it did. Every number and formula here is taken from the step's record.

#include <string>
#include <vector>

#include "sim/restaurant/explain/decision.hpp"
#include "sim/restaurant/explain/face_appraisal.hpp"
#include "sim/restaurant/explain/own_model.hpp"
#include "sim/restaurant/mind/record.hpp"

namespace waiter {

struct Explanation {
  std::string brief;
  std::vector<AppraisalLine> appraisal;  ///< Empty for a neutral face, or an own emotion.
  DecisionExplanation decision;
  std::vector<ValueExplanation> own_model;
  appraisal::PerPair<ValueExplanation> pairs;  ///< With no title if it is switched off.
  std::string mood;                            ///< Empty with no personality.
  std::string face;
  std::vector<std::string> raised;  ///< A sentence for each OCC emotion raised.
};

Explanation explain(const WaiterRecord& record);

/// The brief, the rule that won and the appraisal; and then the working.
std::vector<std::string> to_lines(const Explanation& explanation);

}  // namespace waiter
