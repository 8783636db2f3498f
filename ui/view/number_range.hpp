#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace waiter::ui {

/// What a field for a number takes. People type a decimal point or a decimal comma.
struct NumberRange {
  double low;
  double high;
  bool is_whole = false;

  /// One if the text is good, and two if it is ambiguous.
  std::vector<double> meanings_of(std::string_view text) const;

  /// For text with no meaning, or two: `"x" is not a number from 0 to 1`.
  std::string fault_in(std::string_view text) const;
};

}  // namespace waiter::ui
