#include "ui/view/words.hpp"

#include <cmath>

#include <fmt/format.h>

#include "sim/text/names.hpp"

namespace waiter::ui {

std::string signed_number(double value, int decimals) {
  const std::string digits = fmt::format("{:.{}f}", std::abs(value), decimals);
  return fmt::format("{}{}", digits == "0.00" ? "" : (value < 0 ? "−" : "+"), digits);
}

int decimals_to_show(double value) {
  return std::abs(value) >= 0.0005 && std::abs(value) < 0.005 ? 3 : 2;
}

std::string typeset(std::string_view formula) {
  std::string text;
  for (const char letter : formula) {
    if (letter == '*' || letter == '-') {
      text += letter == '*' ? "×" : "−";
    } else {
      text += letter;
    }
  }
  return text;
}

std::string shortened(std::string_view text, std::size_t most_bytes) {
  return printable(cut_short(text, most_bytes));
}

std::string moment_in_words(Moment moment) {
  return fmt::format("Round {}, step {}", moment.round, moment.step);
}

}  // namespace waiter::ui
