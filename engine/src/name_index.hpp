#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "storage.hpp"

namespace appraisal::detail {

/// The name of each slot, and the slot of each name. A std::unordered_map would keep a second copy
/// of each name in a node of its own; this open-addressed table takes about 10 bytes a name.
class NameIndex {
 public:
  std::optional<Slot> find(std::string_view name) const;

  /// Empty for a vacant slot.
  const std::string& operator[](Slot slot) const { return names_[slot]; }

  /// The name must be new, and the slot vacant.
  void insert(Slot slot, std::string_view name);
  void erase(Slot slot);

 private:
  static constexpr Slot empty = ~Slot{0};

  std::size_t home(std::string_view name) const;
  std::size_t next(std::size_t bucket) const { return (bucket + 1) & (buckets_.size() - 1); }

  /// The bucket that holds the name, or else the empty one where it would go.
  std::size_t probe(std::string_view name) const;

  std::vector<std::string> names_;
  std::vector<Slot> buckets_ = std::vector<Slot>(8, empty);  // A power of two, at most 3/4 full.
  std::size_t count_ = 0;
};

}  // namespace appraisal::detail
