#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/restaurant/mind/cast.hpp"
#include "sim/restaurant/room/board.hpp"
#include "sim/restaurant/room/rules.hpp"
#include "sim/restaurant/scenario/settings.hpp"

namespace waiter {

inline constexpr int max_step = 1'000'000'000;

/// Both are included.
struct Rounds {
  int first = 1;
  int last = max_step;

  bool include(int round) const { return round >= first && round <= last; }

  bool operator==(const Rounds&) const = default;
};

/// A change that is tried at one step of some rounds. One at step 0 is part of the room as the
/// round begins, and so is no news.
struct ScriptedChange {
  int step = 1;
  Change change;
  Rounds rounds{};

  bool operator==(const ScriptedChange&) const = default;
};

/// Settings that hold for some rounds. No waiter is told which.
struct Regime {
  static constexpr std::size_t max_count = 16;
  static constexpr std::size_t max_name_characters = 40;

  std::string name;
  std::map<std::string, SettingValue> settings{};  ///< By Setting::name. All are of the room.

  ScenarioSettings applied_to(ScenarioSettings usual) const;

  bool operator==(const Regime&) const = default;
};

/// What a scenario says of one waiter. The rest comes from its settings.
struct WaiterProfile {
  static constexpr std::size_t max_name_characters = 40;

  std::string name{};
  std::optional<std::optional<appraisal::Personality>> personality{};  ///< It may be set to none.
  std::optional<Mind> mind{};
  std::map<std::size_t, double> likes{};  ///< By the other's position among the starts; -1..1.
  std::optional<double> likes_user{};

  /// At first, for the user or a colleague; 0 if it is not given.
  double liking_for(Party other) const;

  bool operator==(const WaiterProfile&) const = default;
};

struct Scenario {
  std::string name{};
  std::string description{};
  Board board;
  std::vector<ScriptedChange> events{};  ///< Sorted by step.
  ScenarioSettings settings{};
  std::map<std::size_t, WaiterProfile> waiters{};  ///< By position among the starts. None is blank.
  std::vector<Regime> regimes{};

  const WaiterProfile& profile_of(std::size_t waiter) const;
  void set_profile(std::size_t waiter, WaiterProfile profile);
  ScenarioSettings settings_of(std::size_t waiter) const;

  /// One for each waiter.
  std::vector<Mind> minds() const;

  /// Whether any waiter's mind has rules, by which its feelings can change what it does.
  bool has_coping_rules() const;

  /// Its own, or else "Waiter 2".
  std::string name_of(std::size_t waiter) const;

  /// Why a waiter cannot have this name, if it cannot.
  std::optional<std::string> fault_in_name(std::size_t waiter, std::string_view wanted) const;

  /// Whether blocks come or go by chance, in any regime.
  bool has_chance() const;

  /// A fixed sequence, the same in every round, which the window plays once and then stops.
  bool is_scripted() const;

  /// Whether a round starts from the board as the user left it.
  bool keeps_board() const { return events.empty() && !has_chance(); }

  bool operator==(const Scenario&) const = default;
};

/// Says which table walls and other tables cut off from which start. No scenario that runs has one.
std::optional<std::string> unreachable_table(const Board& board);

/// Turns the board on which the last round ended into the one on which this begins. Returns what
/// the events of step 0 changed.
std::vector<Change> prepare_round(const Scenario& scenario, int round, Board& board);

}  // namespace waiter
