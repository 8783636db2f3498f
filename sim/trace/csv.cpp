#include "sim/explain/headline.hpp"
#include "sim/files/csv_line.hpp"
#include "sim/trace/formats.hpp"

namespace waiter {
namespace {

void add_numbers(CsvLine& line, std::span<const NamedValue> values) {
  for (const auto& [name, value] : values) {
    line.number(value, name);
  }
}

std::string csv_line(CsvLine::Kind kind, const StepRecord& record) {
  CsvLine line(kind);
  line.number(record.moment.round, "round");
  line.number(record.moment.step, "step");
  line.text(describe_changes(record), "changes");
  line.number(record.position.row, "row");
  line.number(record.position.column, "column");
  line.text(record.blocked() ? "true" : "false", "blocked");
  line.text(record.delivered() ? "true" : "false", "delivered");
  add_numbers(line, named_knowledge(record));
  for (const appraisal::Pair pair : appraisal::all_pairs) {
    line.number(record.pairs[pair], name(pair));
  }
  line.text(record.face_name(), "face");
  add_numbers(line, named_axes(record.pad));
  return std::move(line).finish();
}

}  // namespace

std::string csv_header() {
  return csv_line(CsvLine::Kind::header, {});
}

std::string csv_entry(const StepRecord& record) {
  return csv_line(CsvLine::Kind::row, record);
}

}  // namespace waiter
