#include "sim/restaurant/actors/policy.hpp"

namespace waiter {
namespace {

using appraisal::Pair;

double finite_result(const BoundExpression& expression, WaiterRecord& record,
                     std::vector<double>& readings) {
  return expression.if_finite(expression.evaluate(record, readings), record);
}

}  // namespace

Choice follow_rules(WaiterRecord& record, const Turn& turn) {
  const auto conditions = record.mind.conditions();
  for (std::size_t rule = 0; rule < conditions.size(); ++rule) {
    const Action action = record.mind.text().coping[rule].action;
    record.colleagues.concerned = other_for(action, record.colleagues);
    const bool is_true = finite_result(conditions[rule], record, record.thought.rule_readings) != 0;
    const std::string_view obstacle = is_true ? turn.obstacle_to(action) : "";
    record.thought.obstacles.push_back(obstacle);
    if (is_true && obstacle.empty()) {
      return {action, rule};
    }
  }
  return {};
}

void apply_formulas(WaiterRecord& record) {
  // Until its formula is worked out, the others see a pair as it was a step ago.
  for (const Pair pair : appraisal::all_pairs) {
    if (record.mind.formula(pair, record.formulas) != nullptr) {
      record.derivations[pair].raw = record.previous[pair];
    } else if (!record.mind.text().built_in_beliefs) {
      record.derivations[pair] = {};
    }
  }
  // Joy comes first, as the built-in hope and pride use it.
  for (const Pair pair : {Pair::joy_frustration, Pair::relief_disappointment, Pair::hope_despair,
                          Pair::pride_embarrassment}) {
    if (const BoundExpression* formula = record.mind.formula(pair, record.formulas)) {
      record.derivations[pair] = {
          formula->expression().text(),
          finite_result(*formula, record, record.thought.formula_readings[pair])};
    }
  }
}

}  // namespace waiter
