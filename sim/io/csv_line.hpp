#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sim/io/table_row.hpp"
#include "sim/text/names.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {

inline bool needs_apostrophe(std::string_view text) {
  return trimmed(text).find_first_of("=+-@'") == 0;
}

class CsvLine final : public TableRow {
 public:
  enum class Kind : std::uint8_t { header, row };

  explicit CsvLine(Kind kind) : kind_(kind) { line_.reserve(usual_bytes); }

  /// An apostrophe keeps a spreadsheet from taking any cell, or column name, for a formula.
  /// A number such as -1 stays a number.
  void text(std::string_view value, std::string_view column) override {
    const std::string_view cell = kind_ == Kind::header ? column : value;
    if (needs_apostrophe(cell) && !parse_number(cell)) {
      append(std::string("'").append(cell));
    } else {
      append(cell);
    }
  }

  /// Also removes control characters, and keeps a name such as +1 as text.
  void users_text(std::string_view value, std::string_view column) override {
    const std::string cell = printable(kind_ == Kind::header ? column : value);
    append(needs_apostrophe(cell) ? std::string("'").append(cell) : cell);
  }

  /// The cell is empty if there is no value.
  void number(std::optional<double> value, std::string_view column) override {
    if (kind_ == Kind::header || !value) {
      text("", column);
    } else {
      append_decimal(line_, *value);
      line_ += ',';
    }
  }

  void whole(std::uint64_t value, std::string_view column) override {
    text(std::to_string(value), column);
  }

  void truth(bool value, std::string_view column) override {
    text(value ? "true" : "false", column);
  }

  std::string finish() && {
    line_.back() = '\n';
    return std::move(line_);
  }

 private:
  static constexpr std::size_t usual_bytes = 512;

  void append(std::string_view cell) {
    if (std::ranges::none_of(cell, [](char letter) { return letter == ',' || letter == '"'; })) {
      line_ += cell;
    } else {
      append_quoted(cell);
    }
    line_ += ',';
  }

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
