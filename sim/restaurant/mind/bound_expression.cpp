#include "sim/restaurant/mind/bound_expression.hpp"

#include <algorithm>
#include <utility>

#include "sim/restaurant/mind/fields.hpp"

namespace waiter {

BoundExpression::BoundExpression(Expression expression, std::vector<Input> inputs,
                                 std::string title)
    : expression_(std::move(expression)), inputs_(std::move(inputs)), title_(std::move(title)) {}

bool BoundExpression::reads_engine() const {
  return std::ranges::any_of(inputs_, [](const Input& input) {
    return input.field != nullptr && input.field->group >= Group::pad;
  });
}

double BoundExpression::evaluate(const WaiterRecord& record, std::vector<double>& readings) const {
  for (const auto& [field, parameter] : inputs_) {
    readings.push_back(field != nullptr ? field->reading(record) : parameter);
  }
  return expression_.evaluate(std::span(readings).last(inputs_.size()));
}

}  // namespace waiter
