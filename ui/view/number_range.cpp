#include "ui/view/number_range.hpp"

#include <cmath>

#include <fmt/format.h>

#include "sim/text/names.hpp"
#include "sim/text/numbers.hpp"

namespace waiter::ui {

std::vector<double> NumberRange::meanings_of(std::string_view text) const {
  Readings readings = readings_of(text);
  if (!is_whole && text.find(',') == std::string_view::npos) {
    readings.by_comma.reset();  // The field itself shows a decimal point.
  }
  return readings.that_fit([this](double value) {
    return value >= low && value <= high && (!is_whole || value == std::floor(value));
  });
}

std::string NumberRange::fault_in(std::string_view text) const {
  const std::vector<double> meanings = meanings_of(text);
  return meanings.empty() ? fmt::format("{} is not a {} from {} to {}", in_quotes(text),
                                        is_whole ? "whole number" : "number", low, high)
                          : fmt::format("{} could be {} or {}", in_quotes(text), meanings.back(),
                                        meanings.front());
}

}  // namespace waiter::ui
