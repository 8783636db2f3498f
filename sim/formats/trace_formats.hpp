#pragma once

// The formats behind trace.hpp.

#include <string>

#include "sim/formats/trace.hpp"
#include "sim/io/json_writer.hpp"
#include "sim/io/table_row.hpp"

namespace waiter {

std::string table_header(const Scenario& scenario, RunOptions options);
std::string table_entry(const StepRecord& record, bool explained);

Json step_json(const StepRecord& record, bool explained);

/// The columns of CSV, but for the explanation.
void add_step_cells(TableRow& row, const StepRecord& record, const WaiterRecord& waiter);
std::string csv_header(const Scenario& scenario, bool explained);
std::string csv_entry(const StepRecord& record, bool explained);

}  // namespace waiter
