#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sim/text/numbers.hpp"

namespace waiter {

/// One line of CSV. A format lists its columns once, each with its name and value, and runs that
/// list for the header as for a row, so that the two cannot drift apart.
class CsvLine {
 public:
  enum class Kind : std::uint8_t { header, row };

  explicit CsvLine(Kind kind) : kind_(kind) {}

  /// The column's name is the parts joined. No format puts users' text in a cell, so a value holds
  /// no line break or formula.
  template <typename... Parts>
  void text(std::string_view value, const Parts&... name) {
    if (kind_ == Kind::header) {
      ((line_ += name), ...);
    } else if (value.find_first_of(",\"") == std::string_view::npos) {
      line_ += value;
    } else {
      append_quoted(value);
    }
    line_ += ',';
  }

  /// The cell is empty if there is no value.
  template <typename... Parts>
  void number(std::optional<double> value, const Parts&... name) {
    text(value ? decimal(*value) : "", name...);
  }

  std::string finish() && {
    line_.back() = '\n';
    return std::move(line_);
  }

 private:
  void append_quoted(std::string_view value) {
    line_ += '"';
    for (const char letter : value) {
      line_.append(letter == '"' ? 2 : 1, letter);
    }
    line_ += '"';
  }

  Kind kind_;
  std::string line_;
};

}  // namespace waiter
