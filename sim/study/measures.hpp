#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sim/restaurant/mind/fields.hpp"

namespace waiter {

/// A column of an experiment: one field, summed up over an order.
struct Measure {
  enum class Kind : std::uint8_t {
    last,   ///< Its value at the last step, through `adjust` if there is one.
    ended,  ///< 1 if it is `word` at the last step, and else 0.
    mean,   ///< Over the steps.
    share,  ///< Of the steps at which it is `word`.
  };

  std::string name;
  Kind kind;
  Field field;
  std::string_view word{};
  double (*adjust)(double value, const WaiterRecord& ending) = nullptr;
  bool may_be_missing = false;
  bool is_about_company = false;

  /// For an order that no waiter took. That counts as cut off, with no steps, and so no means.
  double if_untaken = std::numeric_limits<double>::quiet_NaN();

  /// Words for an axis: "Share of steps with the action push".
  std::string label() const;
};

/// In the order of the columns.
std::span<const Measure> measure_table();

/// One of the table, or one that some mind could add to it.
std::optional<Measure> measure_named(std::string_view name);

/// One for each of a MeasureList. NaN is a missing value.
using Measures = std::vector<double>;

/// The measures of one experiment, in the order of its columns.
class MeasureList {
 public:
  /// The table, with those about company only if there is any, and then those of the minds.
  explicit MeasureList(Rules rules, std::span<const Mind> minds = {});

  Rules rules() const { return rules_; }
  const std::vector<Measure>& items() const { return items_; }

  /// Adds a step of an order to its sums, which start at 0. The step at which the order is taken
  /// is not one of them.
  void add_step(Measures& sums, const WaiterRecord& record) const;

  Measures of_order(Measures sums, const WaiterRecord& ending) const;
  Measures of_untaken_order() const;

 private:
  Rules rules_;
  std::vector<Measure> items_;

  // Positions in items_ of those that each step adds to.
  std::vector<std::size_t> means_;
  std::vector<std::vector<std::size_t>> shares_;  // For each field, one for each of its words.
};

}  // namespace waiter
