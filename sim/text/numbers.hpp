#pragma once

// Numbers to and from text, whatever the locale.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace waiter {

/// A finite number, or nothing if the text is anything else.
std::optional<double> parse_number(std::string_view text);

/// A number as people write it, by either convention. "1,234" is 1234 by one, and 1.234 by the
/// other.
struct Readings {
  std::optional<double> by_point;  ///< With a decimal point, and perhaps commas between thousands.
  std::optional<double> by_comma;  ///< The other way round.

  /// The different readings that the caller could take: none, one, or two if it is ambiguous.
  std::vector<double> that_fit(const std::function<bool(double)>& fits) const;
};

Readings readings_of(std::string_view text);

/// The value of `3` or `3.0`, but nothing for a fraction, a negative, or a double too large to be
/// exact.
std::optional<std::uint64_t> as_whole(double value);
std::optional<std::uint64_t> parse_whole(std::string_view text);

/// Rounded, without trailing zeros, an exponent or a negative zero. Data files have six places.
std::string decimal(double value, int places = 6);
void append_decimal(std::string& out, double value, int places = 6);

/// For a formula that is worked out. A small value gets more places, so as not to read as 0.
std::string working_number(double value);

/// "3 steps", "1 step", "2.5 steps".
std::string count_of(double amount, std::string_view noun);

/// With a sign and a fixed number of places, "+0.25"; but "0" for exactly 0.
std::string signed_decimal(double value, int places);

}  // namespace waiter
