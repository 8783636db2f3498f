#pragma once

// The one table of per-step values. Traces, measures, the timeline and the panels all read it, so a
// new value needs a member in record.hpp and a row in fields.cpp.

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sim/report/record.hpp"

namespace waiter {

/// Missing, a number, a truth or a word.
using FieldValue = std::variant<std::monostate, double, bool, std::string_view>;

/// As a cell of CSV has it.
std::string to_text(const FieldValue& value);

/// Fields that are shown or summed up together.
enum class Group : std::uint8_t { other, knowledge, pairs, pad, mood };

enum class Unit : std::uint8_t { none, steps, cells, planned_cells, pace, share, congruence };

struct Field {
  struct Range {
    double low = 0;
    double high = 1;
  };

  std::string key{};   ///< Its column in CSV; empty if it has none.
  std::string json{};  ///< Its place in a JSON record, "/pad/arousal"; empty if it has none.
  std::string label{};
  std::string help{};
  Range range{};
  Group group = Group::other;
  Unit unit = Unit::none;
  std::function<FieldValue(const WaiterRecord&)> get{};

  /// A truth is 1 or 0, and anything else but a number is NaN.
  double number(const WaiterRecord& record) const;

  /// Rounded, and with its unit: "guesses 14 cells".
  std::string in_words(const WaiterRecord& record) const;
};

/// In the order of the columns.
std::span<const Field> field_table();

const std::vector<const Field*>& fields_in(Group group);

/// The key must be in the table.
const Field& field(std::string_view key);

}  // namespace waiter
