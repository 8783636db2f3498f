#pragma once

// The one strict reader behind every JSON format. Each fault is an InputError that names the file,
// the place, the cause and what is allowed.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <nlohmann/json_fwd.hpp>

#include "sim/io/input.hpp"
#include "sim/text/input_error.hpp"
#include "sim/text/names.hpp"

namespace waiter {

class JsonList;

/// A value in a parsed file, which knows its place there. Keys match as same_name() does.
class JsonNode {
 public:
  static JsonNode parse(std::string_view text, const std::string& file_name);
  static JsonNode read(Input input);

  /// Refuses anything but an object whose keys are all among these.
  void allow_keys(const Names& keys) const;

  /// Of an object, in alphabetical order.
  Names keys() const;

  std::optional<JsonNode> find(std::string_view key) const;
  JsonNode at(std::string_view key) const;

  /// Empty if the key is left out.
  std::string text_at(std::string_view key) const;

  /// The items of an array. Messages call them "`noun` 1", "`noun` 2" and so on.
  JsonList items(std::string_view noun) const;

  bool is_object() const;
  bool is_boolean() const;
  bool is_number() const;
  bool is_text() const;

  bool boolean() const;
  double number() const;
  double number(double low, double high) const;
  std::uint64_t whole(std::uint64_t low, std::uint64_t high) const;
  const std::string& text() const;

  /// The position of this text among the names.
  std::size_t choice(const Names& names) const;

  [[noreturn]] void fail(std::string_view cause) const;
  [[noreturn]] void fail_expecting(std::string_view allowed) const;

  /// Gives this node's place to any InputError of the work.
  auto blame(const auto& work) const {
    try {
      return work();
    } catch (const InputError& error) {
      fail(error.what());
    }
  }

 private:
  friend class JsonList;

  JsonNode(std::shared_ptr<const nlohmann::json> value, std::shared_ptr<const std::string> file,
           std::string place);
  JsonNode child(const nlohmann::json& value, std::string_view label) const;
  void expect_object() const;

  std::shared_ptr<const nlohmann::json> value_;  // Shares ownership of the whole document.
  std::shared_ptr<const std::string> file_;
  std::string place_;
};

/// Makes each item's node only when it is reached: a list may have millions, and a fault in the
/// first.
class JsonList {
 public:
  struct Iterator {
    const JsonList* list;
    std::size_t index;

    JsonNode operator*() const { return (*list)[index]; }
    void operator++() { ++index; }
    bool operator==(const Iterator&) const = default;
  };

  JsonList(JsonNode list, std::string_view noun) : list_(std::move(list)), noun_(noun) {}

  std::size_t size() const;
  JsonNode operator[](std::size_t index) const;
  Iterator begin() const { return {this, 0}; }
  Iterator end() const { return {this, size()}; }

 private:
  JsonNode list_;
  std::string noun_;
};

}  // namespace waiter
