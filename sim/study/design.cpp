#include "sim/study/design.hpp"

namespace waiter {

Scenario Experiment::scenario_for(std::span<const Assignment> combination) const {
  std::vector<Assignment> all = fixed;
  all.insert(all.end(), combination.begin(), combination.end());
  Scenario assigned = scenario;
  assign(assigned, all);
  return assigned;
}

MeasureList Experiment::measures() const {
  return MeasureList(rules_for(scenario.board));
}

}  // namespace waiter
