#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "sim/restaurant/mind/record.hpp"

namespace waiter {

struct RuleExplanation {
  enum class Verdict : std::uint8_t { untrue, impossible, won };

  Verdict verdict;
  std::string title;      ///< "Rule 2, push: it wins."
  std::string condition;  ///< In names.
  std::string working;    ///< With the numbers that it saw.
};

/// Why the waiter did what it did. Empty for a mind with no rules, unless a colleague interfered.
struct DecisionExplanation {
  std::string sentence;
  std::string
      winner{};  ///< "Rule 2 won: push when frustration > 0.1". Empty if no rule is in force.

  /// The rule that won, and then those tried before it, except false ones about an absent
  /// colleague.
  std::vector<RuleExplanation> rules{};
};

/// "pushes a block", "is held up by Bo". The record must have an activity.
std::string describe_activity(const WaiterRecord& record);

/// The feelings without which the rule that won would have been false: "anger", "dislike".
std::vector<std::string> motives_for_action(const WaiterRecord& record);

/// The caption of the rule that chose the action; empty if there is none.
std::string caption_for_action(const WaiterRecord& record);

DecisionExplanation explain_decision(const WaiterRecord& record);

}  // namespace waiter
