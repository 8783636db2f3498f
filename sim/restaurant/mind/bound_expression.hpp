#pragma once

#include <span>
#include <string>
#include <vector>

#include "sim/expression/expression.hpp"

namespace waiter {

struct Field;
struct WaiterRecord;

/// An expression whose names stand for fields of a record, or for parameters.
class BoundExpression {
 public:
  struct Input {
    const Field* field = nullptr;
    double parameter = 0;  ///< If there is no field.
  };

  BoundExpression(Expression expression, std::vector<Input> inputs, std::string title);

  const Expression& expression() const { return expression_; }

  /// One for each mention of a name, in order.
  std::span<const Input> inputs() const { return inputs_; }

  /// "rule 2", or "the formula for hope".
  const std::string& title() const { return title_; }

  /// Whether it uses a value of the OCC engine: an emotion, a liking, PAD or a mood.
  bool reads_engine() const;

  /// Appends the values of its names to `readings`, and returns the result.
  double evaluate(const WaiterRecord& record, std::vector<double>& readings) const;

 private:
  Expression expression_;
  std::vector<Input> inputs_;
  std::string title_;
};

}  // namespace waiter
