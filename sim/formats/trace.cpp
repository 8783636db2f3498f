#include "sim/formats/trace.hpp"

#include <nlohmann/json.hpp>

#include "sim/formats/trace_formats.hpp"

namespace waiter {

const Names& trace_format_names() {
  static const Names names{"table", "jsonl", "csv"};
  return names;
}

std::string trace_header(TraceStyle style, const Scenario& scenario, RunOptions options) {
  if (style.format == TraceFormat::table) {
    return table_header(scenario, options);
  }
  return style.format == TraceFormat::csv ? csv_header(scenario, style.explain) : "";
}

std::string trace_entry(TraceStyle style, const StepRecord& record) {
  if (style.format == TraceFormat::table) {
    return table_entry(record, style.explain);
  }
  return style.format == TraceFormat::csv ? csv_entry(record, style.explain)
                                          : report_text(step_json(record, style.explain)) + '\n';
}

}  // namespace waiter
