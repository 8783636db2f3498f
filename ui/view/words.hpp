#pragma once

// Numbers and users' text, as a screen shows them.

#include <string>
#include <string_view>

#include "sim/inspect/moment.hpp"

namespace waiter::ui {

/// With a true minus sign: "+0.25", "0.00".
std::string signed_number(double value, int decimals = 2);

/// 2, or 3 for a value that would else read 0.00 beside the face that it causes.
int decimals_to_show(double value);

inline std::string gauge_number(double value) {
  return signed_number(value, decimals_to_show(value));
}

/// With true signs for minus and times.
std::string typeset(std::string_view formula);

/// The start of users' text, on one line.
std::string shortened(std::string_view text, std::size_t most_bytes);

/// "Round 1, step 12".
std::string moment_in_words(Moment moment);

}  // namespace waiter::ui
