#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "sim/restaurant/mind/fields.hpp"

namespace waiter {

/// The pairs, PAD, likings, feelings about others, the mind's own fields and one further field at
/// each step of a run, packed so that a chart can scan a long one.
class Samples {
 public:
  explicit Samples(std::size_t waiters = 1, const Field* further = nullptr, Mind mind = {});

  std::size_t size() const { return series_.front().values.size(); }

  /// A field of another mind's own counts if this mind has one of that name.
  bool has(const Field& field) const { return find(field) != nullptr; }

  /// The field must be one of those kept. A missing value is 0.
  std::span<const float> of(const Field& field) const;

  void add(const WaiterRecord& record);
  void truncate(std::size_t size);

  bool operator==(const Samples&) const = default;

 private:
  struct Series {
    const Field* field;
    std::vector<float> values;

    bool operator==(const Series& other) const;
  };

  const Series* find(const Field& field) const;

  Mind mind_;  // It owns some of the fields.
  std::vector<Series> series_;
};

}  // namespace waiter
