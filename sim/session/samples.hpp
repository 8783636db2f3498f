#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "sim/restaurant/mind/fields.hpp"

namespace waiter {

/// The pairs, PAD, likings, feelings about others and one further field at each step of a run,
/// packed so that a chart can scan a long one.
class Samples {
 public:
  explicit Samples(std::size_t waiters = 1, const Field* further = nullptr);

  std::size_t size() const { return series_.front().values.size(); }

  bool has(const Field& field) const;

  /// The field must be one of those kept. A missing value is 0.
  std::span<const float> of(const Field& field) const;

  void add(const WaiterRecord& record);
  void truncate(std::size_t size);

  bool operator==(const Samples&) const = default;

 private:
  struct Series {
    const Field* field;
    std::vector<float> values;

    bool operator==(const Series&) const = default;
  };

  std::vector<Series> series_;
};

}  // namespace waiter
