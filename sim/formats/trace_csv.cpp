#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/formats/trace_formats.hpp"
#include "sim/io/csv_line.hpp"
#include "sim/restaurant/explain/explanation.hpp"
#include "sim/restaurant/explain/headline.hpp"
#include "sim/restaurant/mind/own_fields.hpp"

namespace waiter {
namespace {

void add_field(TableRow& row, const Field& field, const WaiterRecord& waiter) {
  const FieldValue value = field.get(waiter);
  if (field.is_word) {
    const auto* word = std::get_if<std::string_view>(&value);
    row.text(word != nullptr ? *word : "", field.key);
  } else if (const bool* truth = std::get_if<bool>(&value)) {
    row.truth(*truth, field.key);
  } else {
    const double* number = std::get_if<double>(&value);
    row.number(number != nullptr ? std::optional(*number) : std::nullopt, field.key);
  }
}

void add_company(TableRow& row, const WaiterRecord& waiter) {
  row.whole(waiter.index + 1, "waiter");
  row.users_text(waiter.own_name(), "name");
  row.number(waiter.table ? std::optional(static_cast<double>(*waiter.table + 1)) : std::nullopt,
             "table");
  row.text(waiter.shown.toward() ? waiter.shown_face_name() : "", "social_face");
  for (std::size_t other = 0; other < waiter.roster.size(); ++other) {
    const double liking = waiter.feelings.toward(Role::colleague(other)).liking;
    row.number(other != waiter.index ? std::optional(liking) : std::nullopt,
               fmt::format("likes_waiter_{}", other + 1));
  }
}

std::string csv_line(CsvLine::Kind kind, const StepRecord& record, const WaiterRecord& waiter,
                     std::span<const Field* const> own_columns, bool explained) {
  CsvLine line(kind);
  add_step_cells(line, record, waiter, own_columns);
  if (explained) {
    line.users_text(fmt::to_string(fmt::join(to_lines(explain(waiter)), " | ")), "explanation");
  }
  return std::move(line).finish();
}

}  // namespace

void add_step_cells(TableRow& row, const StepRecord& record, const WaiterRecord& waiter,
                    std::span<const Field* const> own_columns) {
  row.whole(static_cast<std::uint64_t>(record.moment.round), "round");
  row.whole(static_cast<std::uint64_t>(record.moment.step), "step");
  row.text(describe_changes(record), "changes");
  for (const Field& field : field_table()) {
    if (!field.key.empty()) {
      add_field(row, field, waiter);
    }
  }
  for (const Field* field : own_columns) {
    add_field(row, *field, waiter);
  }
  if (!record.regime.empty()) {
    row.users_text(record.regime, "regime");
  }
  if (waiter.rules.reports_company) {
    add_company(row, waiter);
  }
}

std::string csv_header(const Scenario& scenario, bool explained) {
  WaiterRecord blank;
  blank.rules = rules_for(scenario.board);
  blank.roster = roster_of(scenario);
  return csv_line(CsvLine::Kind::header, blank_step(scenario), blank,
                  own_columns_of(scenario.minds()), explained);
}

std::string csv_entry(const StepRecord& record, bool explained) {
  std::vector<Mind> minds(record.waiters.size());
  std::ranges::transform(record.waiters, minds.begin(), &WaiterRecord::mind);
  const std::vector<const Field*> own_columns = own_columns_of(minds);
  std::string rows;
  for (const WaiterRecord& waiter : record.waiters) {
    rows += csv_line(CsvLine::Kind::row, record, waiter, own_columns, explained);
  }
  return rows;
}

}  // namespace waiter
