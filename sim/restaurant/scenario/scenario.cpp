#include "sim/restaurant/scenario/scenario.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "sim/restaurant/room/clear_distances.hpp"

namespace waiter {

double WaiterProfile::liking_for(Party other) const {
  if (other == Role::user) {
    return likes_user.value_or(0);
  }
  const auto found = likes.find(*Role::number_of(other));
  return found == likes.end() ? 0 : found->second;
}

ScenarioSettings Regime::applied_to(ScenarioSettings usual) const {
  for (const auto& [setting, value] : settings) {
    std::ranges::find(setting_table(), setting, &Setting::name)->set(usual, value);
  }
  return usual;
}

const WaiterProfile& Scenario::profile_of(std::size_t waiter) const {
  static const WaiterProfile blank;
  const auto found = waiters.find(waiter);
  return found == waiters.end() ? blank : found->second;
}

void Scenario::set_profile(std::size_t waiter, WaiterProfile profile) {
  waiters.erase(waiter);
  if (profile != WaiterProfile{}) {
    waiters.emplace(waiter, std::move(profile));
  }
}

std::vector<Mind> Scenario::minds() const {
  std::vector<Mind> all;
  while (all.size() < board.starts.size()) {
    all.push_back(profile_of(all.size()).mind.value_or(settings.mind));
  }
  return all;
}

bool Scenario::has_coping_rules() const {
  return std::ranges::any_of(minds(), [](const Mind& mind) { return !mind.conditions().empty(); });
}

bool Scenario::has_chance() const {
  const auto in_regime = [&](const Regime& one) { return one.applied_to(settings).has_chance(); };
  return regimes.empty() ? settings.has_chance() : std::ranges::any_of(regimes, in_regime);
}

bool Scenario::is_scripted() const {
  const auto is_fixed = [](const ScriptedChange& event) {
    return event.rounds == Rounds{} && is_about_blocks(event.change.edit.operation);
  };
  return !events.empty() && !has_chance() && regimes.empty() &&
         std::ranges::all_of(events, is_fixed) && std::ranges::count(board.slippery, true) == 0;
}

ScenarioSettings Scenario::settings_of(std::size_t waiter) const {
  ScenarioSettings own = settings;
  own.personality = profile_of(waiter).personality.value_or(own.personality);
  own.mind = profile_of(waiter).mind.value_or(own.mind);
  return own;
}

std::string Scenario::name_of(std::size_t waiter) const {
  if (!profile_of(waiter).name.empty()) {
    return profile_of(waiter).name;
  }
  for (std::size_t number = waiter + 1;; number += Board::max_starts) {
    std::string numbered = fmt::format("Waiter {}", number);
    if (!fault_in_name(waiter, numbered)) {
      return numbered;
    }
  }
}

std::optional<std::string> Scenario::fault_in_name(std::size_t waiter,
                                                   std::string_view wanted) const {
  if (count_characters(wanted) > WaiterProfile::max_name_characters) {
    return fmt::format("a name may have up to {} characters", WaiterProfile::max_name_characters);
  }
  if (find_name(Names{"user", "you", "customer", "staff"}, wanted)) {
    return fmt::format("the name {} is kept for another role; choose another", in_quotes(wanted));
  }
  for (const auto& [other, profile] : waiters) {
    if (other != waiter && !profile.name.empty() && same_name(profile.name, wanted)) {
      return fmt::format("the name {} is repeated: waiter {} is called {}", in_quotes(wanted),
                         other + 1, in_quotes(profile.name));
    }
  }
  return std::nullopt;
}

std::optional<std::string> unreachable_table(const Board& board) {
  for (const Cell start : board.starts) {
    const ClearDistances distances(board.floor, start);
    const auto table =
        std::ranges::find_if(board.tables, [&](Cell cell) { return !distances.from(cell); });
    if (table == board.tables.end()) {
      continue;
    }
    if (!rules_for(board).uses_names) {
      return "walls cut the table off; leave a way from the start (W) to the table (T)";
    }
    return fmt::format(
        "table {} at {} cannot be reached from the start at {}: walls or other tables cut it off",
        table - board.tables.begin() + 1, to_text(*table), to_text(start));
  }
  return std::nullopt;
}

std::vector<Change> prepare_round(const Scenario& scenario, int round, Board& board) {
  if (scenario.keeps_board()) {
    for (const Cell start : board.starts) {
      board.floor.set(start, Tile::floor);
    }
  } else {
    board = scenario.board;
  }
  std::vector<Change> made;
  for (auto event = scenario.events.begin(); event != scenario.events.end() && event->step == 0;
       ++event) {
    if (event->rounds.include(round) && board.apply(event->change.edit, board.starts)) {
      made.push_back(event->change);
    }
  }
  return made;
}

}  // namespace waiter
