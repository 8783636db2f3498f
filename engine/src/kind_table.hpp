#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "appraisal/events.hpp"
#include "namesakes.hpp"

namespace appraisal::detail {

/// Where a kind is in its table. It never changes, as no kind is removed.
using KindPlace = std::uint32_t;

void check_kind(std::uint32_t number, const EventKind& definition);

/// The kinds of event that a game has defined.
class KindTable {
 public:
  struct Entry {
    std::uint32_t number;
    EventKind definition;
  };

  std::optional<KindPlace> place_of(std::uint32_t number) const {
    const auto found = places_.find(number);
    return found == places_.end() ? std::nullopt : std::optional(found->second);
  }
  const Entry& operator[](KindPlace place) const { return entries_[place]; }

  /// 0 for a kind that is not defined.
  Seconds lasts(std::uint32_t number) const {
    const auto place = place_of(number);
    return place ? entries_[*place].definition.lasts : Seconds();
  }

  /// By place.
  const std::vector<Entry>& entries() const { return entries_; }

  std::optional<std::uint32_t> find(std::string_view name) const { return names_.first(name); }

  /// If memory runs out, nothing changes.
  void define(std::uint32_t number, EventKind definition);

 private:
  std::vector<Entry> entries_;
  std::map<std::uint32_t, KindPlace> places_;
  Namesakes<std::uint32_t> names_;
};

}  // namespace appraisal::detail
