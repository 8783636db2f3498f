#include "sim/restaurant/mind/bound_expression.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "sim/restaurant/mind/fields.hpp"

namespace waiter {
namespace {

using Input = BoundExpression::Input;

double draw(const Input& input, const WaiterRecord& record, Cell cell) {
  const int place = cell.row * Floor::max_side + cell.column;
  return record.chance.branch(input.number).branch(static_cast<std::uint64_t>(place)).fraction();
}

double reading_of(const Input& input, const WaiterRecord& record) {
  switch (input.kind) {
    case Input::Kind::parameter: return input.parameter;
    case Input::Kind::variable:
    case Input::Kind::cell_variable: return record.variables[input.number];
    case Input::Kind::random: return draw(input, record, record.position);
    default: return input.field->reading(record);
  }
}

double reading_of(const Input& input, const WaiterRecord& record, const CellInView& view) {
  switch (input.kind) {
    case Input::Kind::cell_variable: return view.variables[input.number][view.index];
    case Input::Kind::row: return view.cell.row;
    case Input::Kind::column: return view.cell.column;
    case Input::Kind::distance: return view.distance;
    case Input::Kind::was_here: return view.cell == record.came_from ? 1 : 0;
    default: return draw(input, record, view.cell);
  }
}

}  // namespace

BoundExpression::BoundExpression(Expression expression, std::vector<Input> inputs,
                                 std::string title)
    : expression_(std::move(expression)), inputs_(std::move(inputs)), title_(std::move(title)) {
  for (std::size_t i = 0; i < inputs_.size(); ++i) {
    if (inputs_[i].kind >= Input::Kind::cell_variable) {
      about_cell_.push_back(i);
    }
  }
}

bool BoundExpression::reads_engine() const {
  return std::ranges::any_of(inputs_, [](const Input& input) {
    return input.field != nullptr && input.field->group >= Group::pad;
  });
}

bool BoundExpression::shifts_among_cells() const {
  return std::ranges::any_of(
      inputs_, [](const Input& input) { return input.kind >= Input::Kind::distance; });
}

double BoundExpression::evaluate(const WaiterRecord& record, std::vector<double>& readings) const {
  for (const Input& input : inputs_) {
    readings.push_back(reading_of(input, record));
  }
  return expression_.evaluate(std::span(readings).last(inputs_.size()));
}

double BoundExpression::evaluate_for(const CellInView& view, const WaiterRecord& record,
                                     std::span<double> readings) const {
  for (const std::size_t i : about_cell_) {
    readings[i] = reading_of(inputs_[i], record, view);
  }
  return expression_.evaluate(readings);
}

double BoundExpression::if_finite(double result, WaiterRecord& record) const {
  if (std::isfinite(result)) {
    return result;
  }
  note_fault("is not a finite number, and counts as 0", record);
  return 0;
}

void BoundExpression::note_fault(std::string_view complaint, WaiterRecord& record) const {
  std::vector<std::string>& faults = record.thought.faults;
  const auto is_noted = [&](const std::string& fault) {
    return fault.starts_with(title_) && fault[title_.size()] == ',' && fault.ends_with(complaint);
  };
  if (std::ranges::none_of(faults, is_noted)) {
    faults.push_back(fmt::format("{}, {}, {}", title_, printable(expression_.text()), complaint));
  }
}

}  // namespace waiter
