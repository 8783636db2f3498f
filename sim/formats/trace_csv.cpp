#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/formats/trace_formats.hpp"
#include "sim/io/csv_line.hpp"
#include "sim/restaurant/explain/explanation.hpp"
#include "sim/restaurant/explain/headline.hpp"
#include "sim/restaurant/mind/fields.hpp"

namespace waiter {
namespace {

std::string_view word_for(const FieldValue& value) {
  if (const bool* truth = std::get_if<bool>(&value)) {
    return *truth ? "true" : "false";
  }
  const auto* word = std::get_if<std::string_view>(&value);
  return word != nullptr ? *word : "";
}

void add_fields(CsvLine& line, const WaiterRecord& waiter) {
  for (const Field& field : field_table()) {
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

void add_company(CsvLine& line, const WaiterRecord& waiter) {
  line.number(static_cast<double>(waiter.index + 1), "waiter");
  line.users_text(waiter.own_name(), "name");
  line.number(waiter.table ? std::optional(static_cast<double>(*waiter.table + 1)) : std::nullopt,
              "table");
  line.text(waiter.shown.toward() ? waiter.shown_face_name() : "", "social_face");
  for (std::size_t other = 0; other < waiter.roster.size(); ++other) {
    const double liking = waiter.feelings.toward(Role::colleague(other)).liking;
    line.number(other != waiter.index ? std::optional(liking) : std::nullopt,
                fmt::format("likes_waiter_{}", other + 1));
  }
}

std::string csv_line(CsvLine::Kind kind, const StepRecord& record, const WaiterRecord& waiter,
                     bool explained) {
  CsvLine line(kind);
  line.number(record.moment.round, "round");
  line.number(record.moment.step, "step");
  line.text(describe_changes(record), "changes");
  add_fields(line, waiter);
  if (waiter.rules.reports_company) {
    add_company(line, waiter);
  }
  if (explained) {
    line.users_text(fmt::to_string(fmt::join(to_lines(explain(waiter)), " | ")), "explanation");
  }
  return std::move(line).finish();
}

}  // namespace

std::string csv_header(const Scenario& scenario, bool explained) {
  WaiterRecord blank;
  blank.rules = rules_for(scenario.board);
  blank.roster = roster_of(scenario);
  return csv_line(CsvLine::Kind::header, {}, blank, explained);
}

std::string csv_entry(const StepRecord& record, bool explained) {
  std::string rows;
  for (const WaiterRecord& waiter : record.waiters) {
    rows += csv_line(CsvLine::Kind::row, record, waiter, explained);
  }
  return rows;
}

}  // namespace waiter
