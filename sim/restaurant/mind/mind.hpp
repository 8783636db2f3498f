#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "appraisal/pairs.hpp"
#include "sim/expression/expression.hpp"
#include "sim/restaurant/mind/action.hpp"

namespace waiter {

struct Field;
struct WaiterRecord;

struct Rule {
  std::string when;
  Action action = Action::go;
  std::string say{};  ///< The caption while it acts so; empty for the action's usual one.

  bool operator==(const Rule&) const = default;
};

/// A mind as it is written. It may have mistakes.
struct MindText {
  static constexpr std::size_t max_rules = 100;
  static constexpr std::size_t max_parameters = 100;
  static constexpr double max_parameter_value = 1e9;

  std::string name{};
  std::string description{};
  std::map<std::string, double> parameters{};
  appraisal::PerPair<std::optional<std::string>> formulas{};  ///< Nothing for the built-in one.
  std::vector<Rule> coping{};

  bool operator==(const MindText&) const = default;
};

/// "hope": what a mind calls a pair.
std::string_view formula_name(appraisal::Pair pair);

/// The built-in rule, written as a user's formula would be.
std::string_view built_in_formula(appraisal::Pair pair, appraisal::Formulas formulas);

/// A mistake in a mind. The message says where it is.
class MindError : public InputError {
 public:
  enum class Part : std::uint8_t { whole, formula, rule };

  struct Place {
    Part part = Part::whole;
    std::size_t index = 0;  ///< Of the pair or the rule.
    TextRange range{};
  };

  MindError(Place place, const std::string& message) : InputError(message), place_(place) {}

  const Place& place() const { return place_; }

 private:
  Place place_;
};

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

/// How a waiter appraises and copes. It has no mistakes, never changes, and is cheap to copy.
class Mind {
 public:
  /// The built-in `classic`.
  Mind();

  /// Throws MindError.
  explicit Mind(MindText text);

  const MindText& text() const;

  /// One for each rule.
  std::span<const BoundExpression> conditions() const;

  /// Null where the engine's own result stands. A built-in formula that uses joy is worked out
  /// here too, if that joy is the user's.
  const BoundExpression* formula(appraisal::Pair pair, appraisal::Formulas formulas) const;

  bool has_formulas() const;
  bool has_rule_for(Action action) const;

  bool operator==(const Mind& other) const {
    return parts_ == other.parts_ || text() == other.text();
  }

 private:
  struct Parts;

  std::shared_ptr<const Parts> parts_;
};

}  // namespace waiter
