#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sim/restaurant/mind/bound_expression.hpp"
#include "sim/restaurant/mind/mind_text.hpp"

namespace waiter {

/// "hope": what a mind calls a pair.
std::string_view formula_name(appraisal::Pair pair);

/// The built-in rule, written as a user's formula would be.
std::string_view built_in_formula(appraisal::Pair pair, appraisal::Formulas formulas);

/// Throws MindError unless the names of its parameters and variables are free, and it keeps to the
/// limits on their number.
void check_names(const MindText& text);

/// "rule 2", or "the formula for hope".
std::string title_of(const MindError::Place& place, const MindText& mind);

/// How a waiter appraises, learns and copes. It has no mistakes, never changes, and is cheap to
/// copy.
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

  /// One for each variable, and for each own emotion, in the order of the text.
  std::span<const BoundExpression> updates() const;
  std::span<const BoundExpression> emotion_formulas() const;

  /// Null if it has none.
  const BoundExpression* cost() const;

  /// Its variables, and then its own emotions.
  const std::vector<Field>& own_fields() const;

  /// `name` must be folded().
  std::optional<std::size_t> find_variable(std::string_view name) const;

  /// An expression with the names that a rule has. The mind must outlive it. Throws MindError.
  BoundExpression bind(const std::string& source) const;

  /// Whether all four pairs are as the built-in formulas give them.
  bool has_built_in_pairs() const;

  /// Whether it has a variable, an own emotion or a cost, or has the built-in beliefs off.
  bool has_own_model() const;

  bool has_rule_for(Action action) const;

  bool operator==(const Mind& other) const {
    return parts_ == other.parts_ || text() == other.text();
  }

 private:
  struct Parts;

  std::shared_ptr<const Parts> parts_;
};

}  // namespace waiter
