#include "sim/restaurant/run/idle_events.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "sim/restaurant/run/run.hpp"

namespace waiter {
namespace {

bool blocks_come_by_chance(const Scenario& scenario) {
  return scenario.regimes.empty() ? scenario.settings.chance_add > 0 : scenario.has_chance();
}

/// Whether every round is the same, and quick to play.
bool is_foreseeable(const Scenario& scenario) {
  constexpr std::size_t most_cells = 1024;
  const ScenarioSettings settings = scenario.settings_of(0);
  return scenario.is_scripted() && !rules_for(scenario.board).is_social &&
         !settings.customer_patience && settings.mind.text().coping.empty() &&
         settings.mind.cost() == nullptr && scenario.board.floor.size() <= most_cells &&
         !unreachable_table(scenario.board);
}

void add_faults_of_a_round(const Scenario& scenario, std::vector<std::string>& faults) {
  Run run(scenario, {});
  for (std::size_t i = 0; i < faults.size(); ++i) {
    const auto& [step, change, rounds] = scenario.events[i];
    const StepRecord& record = run.record();
    while (record.moment.step < step && !record.ends_round) {
      run.step();
    }
    if (!faults[i].empty()) {
      continue;
    }
    if (record.moment.step < step && record.first_waiter().delivered()) {
      faults[i] = fmt::format("the round ends at step {}", record.moment.step);
    } else if (record.moment.step == step &&
               std::ranges::find(record.changes, change) == record.changes.end()) {
      faults[i] = change.edit.operation == Operation::add ? "the cell is taken by then"
                                                          : "no block is there by then";
    }
  }
}

}  // namespace

std::vector<std::string> idle_events(const Scenario& scenario) {
  std::vector<std::string> faults;
  std::set<Cell> added;
  std::set<Cell> wetted;
  for (const auto& [step, change, rounds] : scenario.events) {
    const auto [operation, cell] = change.edit;
    const Tile tile = scenario.board.floor.at(cell);
    std::string& fault = faults.emplace_back();
    if (tile == Tile::wall || tile == Tile::table) {
      fault = tile == Tile::wall ? "that is a wall" : "that is a table";
    } else if (operation == Operation::add || operation == Operation::wet) {
      (operation == Operation::add ? added : wetted).insert(cell);
    } else if (operation == Operation::dry) {
      fault = scenario.board.is_slippery(cell) || wetted.contains(cell) ? "" : "it is dry by then";
    } else if (tile == Tile::floor && !added.contains(cell) && !blocks_come_by_chance(scenario)) {
      fault = "no block is there by then";
    }
  }
  if (!faults.empty() && is_foreseeable(scenario)) {
    add_faults_of_a_round(scenario, faults);
  }
  return faults;
}

}  // namespace waiter
