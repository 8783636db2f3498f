#pragma once

// JSON text, laid out as a person would type it. nlohmann-json escapes the strings.

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/text/named_value.hpp"

namespace waiter {

std::string json_text(std::string_view text);

/// A list of values that are JSON already, on one line.
std::string json_list(std::span<const std::string> values);

/// The same, one value to a line.
std::string json_tall_list(std::span<const std::string> values);

/// An object whose keys keep the order in which they are added.
class JsonObject {
 public:
  /// Adds a value that is JSON already.
  JsonObject& raw(std::string_view key, std::string_view value);
  JsonObject& text(std::string_view key, std::string_view value);
  JsonObject& boolean(std::string_view key, bool value);
  JsonObject& object(std::string_view key, const JsonObject& value);

  /// Rounded to six places.
  JsonObject& number(std::string_view key, double value);
  JsonObject& numbers(std::span<const NamedValue> values);

  std::string line() const;

  /// One key to a line.
  std::string tall() const;

 private:
  std::vector<std::string> members_;
};

/// Replaces a file atomically. Refuses a document that would be too large to open again.
void save_document(const JsonObject& document, const std::filesystem::path& path);

}  // namespace waiter
