#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace waiter {

/// Takes the cells of one row, each with the name of its column. A table lists its columns once,
/// and runs that list for a header, a line of CSV or an array, so that these cannot drift apart.
class TableRow {
 public:
  virtual ~TableRow() = default;

  /// One of our own words, or empty for none.
  virtual void text(std::string_view value, std::string_view column) = 0;
  virtual void users_text(std::string_view value, std::string_view column) = 0;
  virtual void number(std::optional<double> value, std::string_view column) = 0;
  virtual void whole(std::uint64_t value, std::string_view column) = 0;
  virtual void truth(bool value, std::string_view column) = 0;
};

}  // namespace waiter
