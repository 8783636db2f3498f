#include "sim/text/numbers.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <memory>

#include <fmt/format.h>

#include "sim/text/names.hpp"

namespace waiter {
namespace {

template <typename Number>
std::optional<Number> parse_all(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+') && !text.starts_with("+-")) {
    text.remove_prefix(1);
  }
  Number value{};
  const char* end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
  return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  const auto value = parse_all<double>(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<std::uint64_t> as_whole(double value) {
  if (value >= 0 && value < 0x1p53 && value == std::floor(value)) {
    return static_cast<std::uint64_t>(value);
  }
  return std::nullopt;
}

std::optional<std::uint64_t> parse_whole(std::string_view text) {
  if (const auto exact = parse_all<std::uint64_t>(text)) {
    return exact;
  }
  const auto value = parse_number(text);
  return value ? as_whole(*value) : std::nullopt;
}

std::string decimal(double value, int places) {
  if (value == 0) {
    return "0";
  }
  std::array<char, 400> buffer;  // The largest double has 309 digits.
  char* first = buffer.data();
  std::string_view text(
      first,
      std::to_chars(first, first + buffer.size(), value, std::chars_format::fixed, places).ptr);
  if (places > 0) {
    text = text.substr(0, text.find_last_not_of('0') + 1);
    text.remove_suffix(text.ends_with('.') ? 1 : 0);
  }
  return std::string(text == "-0" ? "0" : text);
}

std::string signed_decimal(double value, int places) {
  return value == 0 ? "0" : fmt::format("{:+.{}f}", value, places);
}

}  // namespace waiter
