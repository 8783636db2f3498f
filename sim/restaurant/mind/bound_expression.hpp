#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "sim/expression/expression.hpp"
#include "sim/restaurant/room/floor.hpp"

namespace waiter {

struct Field;
struct WaiterRecord;

/// A cell that an expression is about. Unless it is given one, that is the waiter's own.
struct CellInView {
  Cell cell;
  std::size_t index;                               ///< By Floor::index.
  int distance;                                    ///< From the waiter, in moves.
  std::span<const std::vector<double>> variables;  ///< One per cell has a value for each.
};

/// An expression whose names stand for a mind's own numbers, or for fields of a record.
class BoundExpression {
 public:
  struct Input {
    /// Those from `cell_variable` on differ from cell to cell. Those from `distance` on also move
    /// with the waiter, or with time.
    enum class Kind : std::uint8_t {
      parameter,
      field,
      variable,
      cell_variable,
      row,
      column,
      distance,
      was_here,
      random,
    };

    Kind kind;
    const Field* field = nullptr;  ///< Null for a parameter or a variable.
    double parameter = 0;
    std::size_t number = 0;  ///< Of the variable, or of the random draw.
  };

  BoundExpression(Expression expression, std::vector<Input> inputs, std::string title);

  const Expression& expression() const { return expression_; }

  /// One for each mention of a name, in order.
  std::span<const Input> inputs() const { return inputs_; }

  /// Whether it uses a value of the OCC engine: an emotion, a liking, PAD or a mood.
  bool reads_engine() const;

  /// Whether it uses `distance`, `was_here` or `random`.
  bool shifts_among_cells() const;

  /// Appends the values of its names to `readings`, and returns the result.
  double evaluate(const WaiterRecord& record, std::vector<double>& readings) const;

  /// The result for another cell. `readings` must come from evaluate(), and are changed to suit.
  double evaluate_for(const CellInView& view, const WaiterRecord& record,
                      std::span<double> readings) const;

  /// The result if that is finite. Else it is 0, and the record notes a fault.
  double if_finite(double result, WaiterRecord& record) const;

  /// `complaint` ends a sentence about this expression. It is noted once a step.
  void note_fault(std::string_view complaint, WaiterRecord& record) const;

 private:
  Expression expression_;
  std::vector<Input> inputs_;
  std::vector<std::size_t> about_cell_;  // Positions in inputs_.
  std::string title_;
};

}  // namespace waiter
