#include "sim/text/numbers.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <memory>

#include <fmt/format.h>

#include "sim/text/from_chars.hpp"
#include "sim/text/names.hpp"
#include "sim/text/typography.hpp"

namespace waiter {
namespace {

template <typename Number>
std::optional<Number> parse_all(std::string_view written) {
  const std::string typed = without_typography(written);
  std::string_view text = trimmed(typed);
  if (text.starts_with('+') && !text.starts_with("+-")) {
    text.remove_prefix(1);
  }
  Number value{};
  const char* end = std::to_address(text.end());
  const auto [stop, error] = read_chars(std::to_address(text.begin()), end, value);
  return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

/// Whether digits such as "1,234,567" are parted into thousands by this mark.
bool is_grouped(std::string_view digits, char mark) {
  const std::size_t first = digits.find(mark);
  if (first == 0 || first > 3 || digits.starts_with('0') || (digits.size() - first) % 4 != 0) {
    return false;
  }
  for (std::size_t i = 0; i < digits.size(); ++i) {
    if ((digits[i] == mark) != (i >= first && (i - first) % 4 == 0)) {
      return false;
    }
  }
  return digits.find_first_of("eE") == std::string_view::npos;
}

std::optional<double> read_by(std::string text, char decimal_mark, char thousands_mark) {
  if (const std::size_t last = text.rfind(thousands_mark); last != std::string::npos) {
    std::string_view whole = std::string_view(text).substr(0, text.find(decimal_mark));
    const bool in_fraction = last >= whole.size();
    whole.remove_prefix(whole.starts_with('-') || whole.starts_with('+') ? 1 : 0);
    if (in_fraction || !is_grouped(whole, thousands_mark)) {
      return std::nullopt;
    }
    std::erase(text, thousands_mark);
  }
  std::ranges::replace(text, decimal_mark, '.');
  return parse_number(text);
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  const auto value = parse_all<double>(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::vector<double> Readings::that_fit(const std::function<bool(double)>& fits) const {
  std::vector<double> values;
  for (const auto reading : {by_point, by_comma == by_point ? std::nullopt : by_comma}) {
    if (reading && fits(*reading)) {
      values.push_back(*reading);
    }
  }
  return values;
}

Readings readings_of(std::string_view text) {
  const std::string plain(trimmed(without_typography(text)));
  return {read_by(plain, '.', ','), read_by(plain, ',', '.')};
}

std::optional<std::uint64_t> as_whole(double value) {
  if (value >= 0 && value < 0x1p53 &&
      value == static_cast<double>(static_cast<std::int64_t>(value))) {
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

void append_decimal(std::string& out, double value, int places) {
  if (value == 0) {
    out += '0';
    return;
  }
  std::array<char, 400> buffer;  // The largest double has 309 digits.
  char* first = buffer.data();
  char* last = first + buffer.size();
  if (const auto whole = as_whole(value)) {  // Several times quicker.
    out.append(first, std::to_chars(first, last, *whole).ptr);
    return;
  }
  std::string_view text(first,
                        std::to_chars(first, last, value, std::chars_format::fixed, places).ptr);
  if (places > 0) {
    text = text.substr(0, text.find_last_not_of('0') + 1);
    text.remove_suffix(text.ends_with('.') ? 1 : 0);
  }
  out += text == "-0" ? "0" : text;
}

std::string decimal(double value, int places) {
  std::string text;
  append_decimal(text, value, places);
  return text;
}

std::string working_number(double value) {
  constexpr double vast = 1e15;
  return std::abs(value) < vast ? decimal(value, std::abs(value) < 0.01 ? 6 : 3)
                                : fmt::format("{:.3g}", value);
}

std::string count_of(double amount, std::string_view noun) {
  const std::string number = decimal(amount, 1);
  if (number == "0" && amount > 0) {
    return fmt::format("a fraction of a {}", noun);
  }
  return fmt::format("{} {}{}", number, noun, number == "1" ? "" : "s");
}

std::string signed_decimal(double value, int places) {
  return value == 0 ? "0" : fmt::format("{:+.{}f}", value, places);
}

}  // namespace waiter
