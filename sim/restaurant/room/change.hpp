#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "sim/inspect/moment.hpp"
#include "sim/restaurant/room/floor.hpp"

namespace waiter {

enum class Operation : std::uint8_t { add, remove, wet, dry };

/// In the order of the enum.
inline constexpr std::array<std::string_view, 4> operation_names{"add", "remove", "wet", "dry"};

constexpr std::string_view name(Operation operation) {
  return operation_names.at(static_cast<std::size_t>(operation));
}

/// A waiter sees these, and not the others.
constexpr bool is_about_blocks(Operation operation) {
  return operation == Operation::add || operation == Operation::remove;
}

constexpr Operation opposite_of(Operation operation) {
  using enum Operation;
  return std::array{remove, add, dry, wet}.at(static_cast<std::size_t>(operation));
}

/// A request to put a block on a cell or take one away, or to make it slippery or dry.
struct Edit {
  Operation operation = Operation::add;
  Cell cell;

  bool operator==(const Edit&) const = default;
};

/// What the user asked for, and the step at whose start it is tried.
struct Click {
  Moment moment;
  Edit edit;

  bool operator==(const Click&) const = default;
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

/// All that a planner needs to know of some changes: only a removal can make a way shorter.
enum class FloorNews : std::uint8_t { none, additions, removals };

inline FloorNews news_in(std::span<const Change> changes) {
  const auto has = [&](Operation operation) {
    return std::ranges::any_of(changes,
                               [&](const Change& one) { return one.edit.operation == operation; });
  };
  if (has(Operation::remove)) {
    return FloorNews::removals;
  }
  return has(Operation::add) ? FloorNews::additions : FloorNews::none;
}

}  // namespace waiter
