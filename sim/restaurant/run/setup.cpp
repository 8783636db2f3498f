#include "sim/restaurant/run/setup.hpp"

#include <utility>

namespace waiter {

Roster roster_of(const Scenario& scenario) {
  if (!rules_for(scenario.board).uses_names) {
    return {};
  }
  std::vector<std::string> names;
  while (names.size() < scenario.board.starts.size()) {
    names.push_back(scenario.name_of(names.size()));
  }
  return Roster(std::move(names));
}

StepRecord blank_step(const Scenario& scenario) {
  StepRecord blank;
  blank.regime = scenario.regimes.empty() ? "" : scenario.regimes.front().name;
  return blank;
}

Setup::Setup(Scenario given)
    : scenario(std::move(given)), rules(rules_for(scenario.board)), roster(roster_of(scenario)) {
  const Board& board = scenario.board;
  const std::vector<Regime> regimes =
      scenario.regimes.empty() ? std::vector<Regime>(1) : scenario.regimes;
  for (const Regime& regime : regimes) {
    std::vector<ScenarioSettings>& of_waiters = settings.emplace_back();
    while (of_waiters.size() < board.starts.size()) {
      of_waiters.push_back(regime.applied_to(scenario.settings_of(of_waiters.size())));
    }
    const auto count = static_cast<double>(regimes.size());
    odds.spill_chance += of_waiters.front().spill_chance / count;
    odds.help_chance += of_waiters.front().help_chance / count;
    odds.push_time += of_waiters.front().push_time / count;
  }

  for (std::size_t i = 0; i < board.starts.size(); ++i) {
    if (i < board.tables.size()) {
      first_ways.push_back(find_route(board.floor, board.starts[i], board.tables[i]));
    }
    if (board.tables.size() > board.starts.size()) {
      to_starts.emplace_back(board.floor, board.starts[i]);
    }
  }
  for (const Cell table : board.tables) {
    to_tables.emplace_back(board.floor, table);
  }
}

}  // namespace waiter
