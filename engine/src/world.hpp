#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "checks.hpp"
#include "fade.hpp"
#include "memory_store.hpp"
#include "name_index.hpp"
#include "storage.hpp"

namespace appraisal::detail {

/// Past this many seconds (twelve days) the clock is wound back to 0, so that it always resolves a
/// nanosecond.
inline constexpr double latest_time = 0x1p20;

/// An engine's state, and the operations that keep its parts consistent with each other.
/// Engine checks arguments and turns ids into slots; from there on, nothing is checked again.
class World {
 public:
  explicit World(Settings given);

  Settings settings;
  FadeRate fade_rate;
  double now = 0;  ///< Seconds of decay since the clock was last wound back.

  // By slot.
  std::vector<EmotionState> emotion_states;
  std::vector<Connections> connections;
  NameIndex names;
  MemoryStore memories;

  std::vector<Slot> vacant_slots;
  Serial last_serial = 0;
  std::uint64_t last_event = 0;

  std::vector<Traits> traits{Traits{}};
  std::vector<std::uint32_t> vacant_traits;

  std::vector<GoalEntry> goals;
  std::map<std::string, GoalId, std::less<>> goal_names;
  std::vector<GoalId> drifting_goals;  ///< Those whose likelihoods decay.

  bool in_custom_function = false;

  // Agents: agents.cpp and character.cpp

  bool contains(AgentId id) const {
    return serial_in(id) != 0 && slot_in(id) < emotion_states.size() &&
           emotion_states[slot_in(id)].serial == serial_in(id);
  }
  bool was_removed(AgentId id) const {
    return !contains(id) && serial_in(id) != 0 && serial_in(id) <= last_serial;
  }
  bool is_retired(Slot slot) const { return emotion_states[slot].retired != 0; }

  Slot slot_of(AgentId id) const {
    if (!contains(id)) [[unlikely]] {
      refuse_agent(id);
    }
    return slot_in(id);
  }
  AgentId id_of(Slot slot) const { return make_id(emotion_states[slot].serial, slot); }
  Slot slot_if_any(std::optional<AgentId> id) const { return id ? slot_of(*id) : nobody; }
  std::optional<AgentId> id_if_any(Slot slot) const {
    return slot == nobody ? std::nullopt : std::optional(id_of(slot));
  }
  const Traits& traits_of(Slot slot) const { return traits[emotion_states[slot].traits]; }

  /// As slot_of, for what only one who has not retired can be given.
  Slot active_slot_of(AgentId id) const;

  /// The agent's own traits, which it gets now if it shared the plain ones.
  Traits& own_traits(Slot slot);

  /// Takes away its feelings, character, goals, memories and own relations.
  void strip(Slot slot);

  void check(Witnesses witnesses) const {
    for (const AgentId witness : witnesses) {
      slot_of(witness);
    }
  }

  /// Visits each witness at its first mention, in linear time and with no allocation.
  template <typename Visit>
  void for_each_once(Witnesses witnesses, const Visit& visit) {
    for (const AgentId witness : witnesses) {
      emotion_states[slot_in(witness)].awaited = 1;
    }
    for (const AgentId witness : witnesses) {
      if (EmotionState& state = emotion_states[slot_in(witness)]; state.awaited != 0) {
        state.awaited = 0;
        visit(slot_in(witness));
      }
    }
  }

  // Memories: memories.cpp

  /// An agent's memories, without what concerns removed agents: a copy, and in place.
  std::vector<MemoryTrace> present_memories(Slot slot) const;
  std::span<const MemoryTrace> recall(Slot slot);

  /// The factor, in 0..1, by which its memories dull an event of this kind.
  double habituation(Slot slot, std::uint32_t kind);

  // Goals: goals.cpp and stakes.cpp

  void check(GoalId id) const {
    if (index_of(id) >= goals.size()) [[unlikely]] {
      refuse_goal(id);
    }
  }
  const GoalEntry& entry(GoalId id) const { return goals[index_of(id)]; }
  GoalEntry& entry(GoalId id) { return goals[index_of(id)]; }

  /// Null if the agent does not own the goal.
  const Stake* find_stake(Slot slot, GoalId goal) const {
    const std::vector<Stake>& stakes = connections[slot].stakes;
    const auto found = std::ranges::lower_bound(stakes, goal, {}, &Stake::goal);
    return found != stakes.end() && found->goal == goal ? &*found : nullptr;
  }
  Stake* find_stake(Slot slot, GoalId goal) {
    return const_cast<Stake*>(std::as_const(*this).find_stake(slot, goal));
  }

  void remove_stake(Slot slot, GoalId goal);
  const std::vector<Slot>& tidy_owners(GoalId goal);

  // Relations: relations.cpp

  void check_different(Slot from, Slot to) const;

  /// Null if there is none.
  const Relation* find_relation(Slot from, Slot to) const {
    // A few lie side by side, and are quicker to scan than the links are to fetch.
    constexpr std::size_t few = 8;
    const std::vector<Relation>& onlookers = connections[to].onlookers;
    if (onlookers.size() <= few) {
      for (const Relation& relation : onlookers) {
        if (relation.from == from) {
          return &relation;
        }
      }
      return nullptr;
    }
    const std::vector<Link>& links = connections[from].links;
    const auto link = std::ranges::lower_bound(links, to, {}, &Link::to);
    return link != links.end() && link->to == to ? &onlookers[link->position] : nullptr;
  }
  Relation* find_relation(Slot from, Slot to) {
    return const_cast<Relation*>(std::as_const(*this).find_relation(from, to));
  }
  Relation& relation_at(Link link) { return connections[link.to].onlookers[link.position]; }

  /// Creates it, at a liking of 0, if there is none.
  Relation& relate(Slot from, Slot to);
  void unrelate(Slot from, Slot to);

  // Time: decay.cpp

  /// Ages an emotion state's intensities, or a copy of them, by more than 0 seconds.
  void fade(Intensities& intensities, std::uint32_t traits_index, double seconds) const {
    if (traits_index == 0) {
      fade_to_zero(intensities, fade_rate.over(seconds));
    } else {
      fade_to_baselines(intensities, traits[traits_index].baselines, fade_rate.over(seconds));
    }
  }
  Pad mood_after(const Traits& own, double seconds) const;

  /// Brings what is stored up to the present.
  void catch_up(EmotionState& state) {
    if (const double seconds = now - state.as_of; seconds > 0) {
      fade(state.intensities, state.traits, seconds);
      if (Traits& own = traits[state.traits]; own.temperament) {
        own.mood = mood_after(own, seconds);
      }
      state.as_of = now;
    }
  }
  void catch_up(Relation& relation) const {
    if (const double seconds = now - relation.as_of; seconds > 0) {
      fade_to_zero(relation.intensities, fade_rate.over(seconds));
      relation.as_of = now;
    }
  }

  /// Calls a program's function, during which the engine refuses changes, and checks its result.
  template <typename Function, typename... Arguments>
  double call_custom(std::string_view what, const Range& range, const Function& function,
                     const Arguments&... arguments) {
    struct Lock {
      bool& held;
      ~Lock() { held = false; }
    };
    in_custom_function = true;
    const Lock lock{in_custom_function};
    return checked(what, function(arguments...), range);
  }

 private:
  /// Ids count from 1, so that GoalId{} wraps round to no index.
  static std::size_t index_of(GoalId id) { return static_cast<std::size_t>(id) - 1; }

  [[noreturn]] void refuse_agent(AgentId id) const;
  [[noreturn]] static void refuse_goal(GoalId id);
};

}  // namespace appraisal::detail
