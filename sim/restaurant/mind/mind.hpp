#pragma once

#include <memory>
#include <span>

#include "sim/restaurant/mind/bound_expression.hpp"
#include "sim/restaurant/mind/mind_text.hpp"

namespace waiter {

/// "hope": what a mind calls a pair.
std::string_view formula_name(appraisal::Pair pair);

/// The built-in rule, written as a user's formula would be.
std::string_view built_in_formula(appraisal::Pair pair, appraisal::Formulas formulas);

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
