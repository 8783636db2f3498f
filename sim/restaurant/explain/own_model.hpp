#pragma once

// A mind's variables and own emotions, in words.

#include <string>
#include <vector>

#include "sim/restaurant/mind/record.hpp"

namespace waiter {

/// How one value came about.
struct ValueExplanation {
  std::string title;       ///< "Despair -0.056".
  std::string sentence{};  ///< In plain words.
  std::string formula{};   ///< In names. Empty if none applies.
  std::string working{};   ///< The formula with this step's numbers in it, and its result.
};

/// The variables in their order, and then the emotions.
std::vector<ValueExplanation> explain_own_model(const WaiterRecord& record);

/// "fear 0.52, from threat 0.52". The face must show an emotion of the mind's own.
std::string own_emotion_in_numbers(const WaiterRecord& record);

}  // namespace waiter
