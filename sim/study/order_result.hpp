#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "sim/io/table_row.hpp"
#include "sim/restaurant/run/run.hpp"
#include "sim/study/measures.hpp"

namespace waiter {

/// What became of one table's order.
struct OrderResult {
  Measures measures{};
  std::size_t table = 0;
  Outcome outcome = Outcome::cut_off;
  std::optional<std::size_t> waiter{};  ///< Nothing if none took it.
  std::string_view mood{};
};

/// Plays the run's next round, and returns a result for each table. Returns nothing if `go_on`,
/// which sees each step, returns false.
std::optional<std::vector<OrderResult>> play_round(
    Run& run, const MeasureList& list, const std::function<bool(const StepRecord&)>& go_on);

/// An experiment's columns after the seed. `ending` is the last step of the order's round.
void add_order_cells(TableRow& row, const MeasureList& list, const StepRecord& ending,
                     const OrderResult& order);

}  // namespace waiter
