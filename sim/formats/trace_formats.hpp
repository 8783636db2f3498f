#pragma once

// The formats behind trace.hpp.

#include <span>
#include <string>

#include "sim/formats/trace.hpp"
#include "sim/io/json_writer.hpp"
#include "sim/io/table_row.hpp"

namespace waiter {

std::string table_header(const Scenario& scenario, RunOptions options);
std::string table_entry(const StepRecord& record, bool explained);

Json step_json(const StepRecord& record, bool explained);

/// The columns of CSV, but for the explanation. `own_columns` is from own_columns_of().
void add_step_cells(TableRow& row, const StepRecord& record, const WaiterRecord& waiter,
                    std::span<const Field* const> own_columns);
std::string csv_header(const Scenario& scenario, bool explained);
std::string csv_entry(const StepRecord& record, bool explained);

}  // namespace waiter
