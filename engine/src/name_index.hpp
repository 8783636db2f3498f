#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "namesakes.hpp"
#include "storage.hpp"

namespace appraisal::detail {

/// The name of each slot, and the agent of each name. A std::unordered_map would keep a second copy
/// of each name in a node of its own; this open-addressed table takes about 16 bytes a name.
class NameIndex {
 public:
  /// Of several, the first created.
  std::optional<AgentId> find(std::string_view name) const;

  /// Empty if it has none.
  std::string_view operator[](Slot slot) const {
    return slot < names_.size() ? names_[slot] : std::string_view();
  }

  /// If memory runs out, the old name stays.
  void set(AgentId agent, std::string_view name);
  void erase(AgentId agent);

 private:
  static constexpr AgentId empty{};

  std::size_t home(std::string_view name) const;
  std::size_t next(std::size_t bucket) const { return (bucket + 1) & (buckets_.size() - 1); }

  /// The bucket that holds the name, or else the empty one where it would go.
  std::size_t probe(std::string_view name) const;
  void place(AgentId agent) { buckets_[probe(names_[slot_in(agent)])] = agent; }
  void make_room(Slot slot);
  void vacate(std::size_t hole);

  std::vector<std::string> names_;

  /// The first created of each name. Its size is a power of two, and it is at most 3/4 full.
  std::vector<AgentId> buckets_ = std::vector<AgentId>(8, empty);
  std::size_t count_ = 0;
  Namesakes<AgentId> later_namesakes_;
};

}  // namespace appraisal::detail
