#include "sim/trace/trace.hpp"

#include "sim/trace/formats.hpp"

namespace waiter {

const Names& trace_format_names() {
  static const Names names{"table", "jsonl", "csv"};
  return names;
}

std::string trace_header(TraceStyle style, const Scenario& scenario, RunOptions options) {
  if (style.format == TraceFormat::table) {
    return table_header(scenario, options);
  }
  return style.format == TraceFormat::csv ? csv_header() : "";
}

std::string trace_entry(TraceStyle style, const StepRecord& record) {
  if (style.format == TraceFormat::table) {
    return table_entry(record);
  }
  return style.format == TraceFormat::csv ? csv_entry(record) : jsonl_entry(record);
}

}  // namespace waiter
