#pragma once

// The event behind a waiter's face, along the dimensions of appraisal theory.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/restaurant/mind/record.hpp"

namespace waiter {

struct Remedy {
  Action action;
  double chance;  ///< That it mends the trouble; 0 for one that only helps to bear it.
};

struct FaceAppraisal {
  std::string event;
  double relevance = 0;          ///< 0..1: how much is at stake.
  int congruence = 0;            ///< 1 if it suits the waiter, and -1 if not.
  double certainty = 1;          ///< 0..1.
  std::optional<Party> cause{};  ///< Role::waiter for the waiter itself; nothing for chance.
  /// The best chance among the remedies; nothing if there is no trouble to mend.
  std::optional<double> control{};
  std::vector<Remedy> remedies{};  ///< Those that its mind has a rule for, the best first.
};

/// Nothing for a neutral face, or for an emotion that the mind gives by its own formula.
std::optional<FaceAppraisal> appraisal_behind_face(const WaiterRecord& record);

struct AppraisalLine {
  std::string_view dimension;  ///< The field's own word: "Relevance".
  std::string_view question;   ///< "Does it matter?"
  std::string answer;
};

std::array<AppraisalLine, 5> in_words(const FaceAppraisal& appraisal, const WaiterRecord& record);

}  // namespace waiter
