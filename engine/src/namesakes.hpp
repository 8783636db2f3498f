#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace appraisal::detail {

/// Ids by name, where any number may share one.
template <typename Id>
class Namesakes {
 public:
  void insert(std::string_view name, Id id) { entries_.emplace(name, id); }

  void erase(std::string_view name, Id id) {
    if (const auto found = entries_.find(Key(name, id)); found != entries_.end()) {
      entries_.erase(found);
    }
  }

  /// The least id of that name.
  std::optional<Id> first(std::string_view name) const {
    const auto found = entries_.lower_bound(Key(name, Id{}));
    return found != entries_.end() && found->first == name ? std::optional(found->second)
                                                           : std::nullopt;
  }

 private:
  using Key = std::pair<std::string_view, Id>;
  struct Order {
    using is_transparent = void;
    bool operator()(const Key& a, const Key& b) const { return a < b; }
  };

  std::set<std::pair<std::string, Id>, Order> entries_;
};

}  // namespace appraisal::detail
