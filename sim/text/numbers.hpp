#pragma once

// Numbers to and from text, whatever the locale.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace waiter {

/// A finite number, or nothing if the text is anything else.
std::optional<double> parse_number(std::string_view text);

/// The value of `3` or `3.0`, but nothing for a fraction, a negative, or a double too large to be
/// exact.
std::optional<std::uint64_t> as_whole(double value);
std::optional<std::uint64_t> parse_whole(std::string_view text);

/// Rounded, without trailing zeros, an exponent or a negative zero. Data files have six places.
std::string decimal(double value, int places = 6);

/// With a sign and a fixed number of places, "+0.25"; but "0" for exactly 0.
std::string signed_decimal(double value, int places);

}  // namespace waiter
