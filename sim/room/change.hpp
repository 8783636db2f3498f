#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "sim/room/floor.hpp"

namespace waiter {

enum class Operation : std::uint8_t { add, remove };

constexpr std::string_view name(Operation operation) {
  return operation == Operation::add ? "add" : "remove";
}

/// A request to put a block on a cell, or to take one away.
struct Edit {
  Operation operation = Operation::add;
  Cell cell;

  bool operator==(const Edit&) const = default;
};

/// Who changed the board, in the order in which they act within a step.
enum class Source : std::uint8_t { user, script, chance, staff, waiter };

constexpr std::string_view name(Source source) {
  constexpr std::array names{"user", "script", "chance", "staff", "waiter"};
  return names.at(static_cast<std::size_t>(source));
}

struct Change {
  Edit edit;
  Source by = Source::script;

  bool operator==(const Change&) const = default;
};

}  // namespace waiter
