#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/explain/explanation.hpp"
#include "sim/explain/headline.hpp"
#include "sim/files/csv_line.hpp"
#include "sim/report/fields.hpp"
#include "sim/trace/formats.hpp"

namespace waiter {
namespace {

std::string_view word_for(const FieldValue& value) {
  if (const bool* truth = std::get_if<bool>(&value)) {
    return *truth ? "true" : "false";
  }
  const auto* word = std::get_if<std::string_view>(&value);
  return word != nullptr ? *word : "";
}

void add_fields(CsvLine& line, std::span<const Field> fields, const WaiterRecord& waiter) {
  for (const Field& field : fields) {
    if (field.key.empty()) {
      continue;
    }
    const FieldValue value = field.get(waiter);
    if (const double* number = std::get_if<double>(&value)) {
      line.number(*number, field.key);
    } else {
      line.text(word_for(value), field.key);
    }
  }
}

std::string csv_line(CsvLine::Kind kind, const StepRecord& record, bool explained) {
  const WaiterRecord& waiter = record.first_waiter();
  CsvLine line(kind);
  line.number(record.moment.round, "round");
  line.number(record.moment.step, "step");
  line.text(describe_changes(record), "changes");
  add_fields(line, fields_before_explanation(), waiter);
  if (explained) {
    line.text(fmt::to_string(fmt::join(to_lines(explain(waiter)), " | ")), "explanation");
  }
  add_fields(line, fields_after_explanation(), waiter);
  return std::move(line).finish();
}

}  // namespace

std::string csv_header(bool explained) {
  return csv_line(CsvLine::Kind::header, {{}, {}, {WaiterRecord()}}, explained);
}

std::string csv_entry(const StepRecord& record, bool explained) {
  return csv_line(CsvLine::Kind::row, record, explained);
}

}  // namespace waiter
