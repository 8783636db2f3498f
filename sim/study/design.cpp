#include "sim/study/design.hpp"

#include <algorithm>

namespace waiter {

Scenario Experiment::scenario_for(std::span<const Assignment> combination) const {
  std::vector<Assignment> all = fixed;
  all.insert(all.end(), combination.begin(), combination.end());
  Scenario assigned = scenario;
  assign(assigned, all);
  return assigned;
}

std::vector<Mind> Experiment::minds() const {
  const SettingGrid of_minds = grid.over_minds();
  std::vector<Mind> all;
  for (std::size_t i = 0; i < of_minds.size(); ++i) {
    for (const Mind& mind : scenario_for(of_minds[i]).minds()) {
      if (!mind.own_fields().empty() && std::ranges::none_of(all, [&](const Mind& known) {
            return known.text().variables == mind.text().variables &&
                   known.text().emotions == mind.text().emotions;
          })) {
        all.push_back(mind);
      }
    }
  }
  return all;
}

}  // namespace waiter
