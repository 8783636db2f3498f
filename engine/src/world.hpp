#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "checks.hpp"
#include "fade.hpp"
#include "goal_table.hpp"
#include "group_table.hpp"
#include "kind_table.hpp"
#include "ledger.hpp"
#include "memory_store.hpp"
#include "morale_store.hpp"
#include "name_index.hpp"
#include "prefetch.hpp"
#include "storage.hpp"
#include "watch_list.hpp"

namespace appraisal::detail {

/// An engine's state, and the operations that keep its parts consistent with each other.
/// Engine checks arguments and turns ids into slots; from there on, nothing is checked again.
class World {
 public:
  explicit World(Settings given);

  Settings settings;
  Fading fading;
  Rounding rounding;              ///< For what is stored. Readings round to the nearest.
  double now = 0;                 ///< Seconds of decay since the clock was last wound back.
  double time_off_clock = 0;      ///< What Engine::time has beyond that.
  std::uint64_t decay_calls = 0;  ///< For all agents at once, without a custom decay.

  // By slot.
  std::vector<EmotionState> emotion_states;
  std::vector<Connections> connections;
  std::vector<std::uint64_t> user_data;  ///< Only as long as it needs to be.
  NameIndex names;
  MemoryStore memories;
  MoraleStore morale;
  WatchList watch_list;

  std::vector<Slot> vacant_slots;
  Serial last_serial = 0;
  std::uint32_t last_goal = 0;
  std::uint32_t last_group = 0;
  std::uint64_t last_event = 0;

  std::vector<Traits> traits{Traits{}};
  std::vector<std::uint32_t> vacant_traits;

  GoalTable goals;
  GroupTable groups;
  KindTable kinds;
  Ledgers ledgers;
  std::vector<double> morale_levels;

  bool in_custom_function = false;

  // Agents: agents.cpp and character.cpp

  bool contains(AgentId id) const { return holds(emotion_states, id); }
  bool was_removed(AgentId id) const {
    return !contains(id) && serial_in(id) != 0 && serial_in(id) <= last_serial;
  }
  bool is_retired(Slot slot) const { return emotion_states[slot].retired != 0; }

  [[noreturn]] void refuse_agent(AgentId id) const;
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
  std::uint64_t user_data_of(Slot slot) const {
    return slot < user_data.size() ? user_data[slot] : 0;
  }
  const Traits& traits_of(Slot slot) const { return traits[emotion_states[slot].traits]; }

  /// For a message: its name in quotes, or else its id.
  std::string describe(Slot slot) const;

  /// As slot_of, for what only one who has not retired can be given.
  Slot active_slot_of(AgentId id) const;

  /// The agent's own traits, which it gets now if it shared the plain ones.
  Traits& own_traits(Slot slot);

  /// Takes away its feelings, morale, character, goals, memories and own relations.
  void strip(Slot slot);

  void check(Witnesses witnesses) const {
    for (const AgentId witness : witnesses) {
      slot_of(witness);
    }
  }

  /// Visits each witness at its first mention, in linear time and with no allocation.
  template <typename Visit>
  void for_each_once(Witnesses witnesses, const Visit& visit) {
    // A few are compared, as reading an agent's bits just after a mark was written stalls.
    const bool are_few = witnesses.end() - witnesses.begin() <= 8;
    for (const AgentId witness : are_few ? Witnesses() : witnesses) {
      emotion_states[slot_in(witness)].awaited = 1;
    }
    const auto take_mark = [](EmotionState& state) {
      const bool was_awaited = state.awaited != 0;
      state.awaited = 0;
      return was_awaited;
    };
    for (auto witness = witnesses.begin(); witness != witnesses.end(); ++witness) {
      if (are_few ? std::find(witnesses.begin(), witness, *witness) == witness
                  : take_mark(emotion_states[slot_in(*witness)])) {
        visit(slot_in(*witness));
      }
    }
  }

  // Memories: memories.cpp

  HalfLives half_lives() const { return {kinds, settings.memory_half_life}; }

  /// Without its cause and its rival, if they have been removed.
  Event without_removed(Event event) const;

  /// Likewise without its teller; nothing if its subject has been removed.
  std::optional<MemoryTrace> without_removed(MemoryTrace trace) const;

  /// Visits an agent's memories, the oldest first, without what concerns removed agents.
  template <typename Visit>
  void for_each_memory(Slot slot, const Visit& visit) const {
    for (std::size_t number = 0, count = memories.count(slot); number < count; ++number) {
      if (!memories.is_review_due(slot)) {
        visit(memories.trace(slot, number));
      } else if (const auto present = without_removed(memories.trace(slot, number))) {
        visit(*present);
      }
    }
  }

  /// How many that visits.
  std::size_t count_memories(Slot slot) const;

  /// Takes the removed out of what is stored, so that they take up no room. Memory must be on.
  void review_memories(Slot slot);

  // Goals: goals.cpp and stakes.cpp

  void check(GoalId id) const {
    if (goals.find(id) == nullptr) [[unlikely]] {
      refuse_goal(id);
    }
  }
  const GoalEntry& entry(GoalId id) const { return *goals.find(id); }
  GoalEntry& entry(GoalId id) { return *goals.find(id); }
  std::string describe(GoalId id) const;

  /// Null if the agent does not own the goal.
  const Stake* find_stake(Slot slot, GoalId goal) const {
    const ShortList<Stake>& stakes = connections[slot].stakes;
    const auto found = std::ranges::lower_bound(stakes, goal, {}, &Stake::goal);
    return found != stakes.end() && found->goal == goal ? &*found : nullptr;
  }
  Stake* find_stake(Slot slot, GoalId goal) {
    return const_cast<Stake*>(std::as_const(*this).find_stake(slot, goal));
  }

  /// The first changes only the agent, and says whether it owned the goal.
  bool erase_stake(Slot slot, GoalId goal);
  void remove_stake(Slot slot, GoalId goal);

  const std::vector<Slot>& tidy_owners(GoalId goal);

  /// Carries all likelihoods over. The paper's rules do not tell an outcome from any other 0 or 1,
  /// so on leaving them, each such value is settled unless it is the goal's prior.
  void change_belief_rules(BeliefRules rules);

  // Relations: relations.cpp

  void check_different(Slot from, Slot to) const;

  /// So many lie side by side, and are quicker to scan than the links are to fetch.
  static constexpr std::size_t few_onlookers = 8;

  void prefetch_onlookers(Slot to) const {
    const std::span<const Relation> onlookers = connections[to].onlookers;
    prefetch_all(onlookers.first(std::min(onlookers.size(), few_onlookers)));
  }

  /// Unless there are so many that a search would skip most.
  void prefetch_links(Slot from) const {
    if (const std::span<const Link> links = connections[from].links; links.size() <= 32) {
      prefetch_all(links);
    }
  }

  /// Null if there is none.
  const Relation* find_relation(Slot from, Slot to) const {
    const ShortList<Relation>& onlookers = connections[to].onlookers;
    if (onlookers.size() <= few_onlookers) {
      for (const Relation& relation : onlookers) {
        if (relation.from == from) {
          return &relation;
        }
      }
      return nullptr;
    }
    const ShortList<Link>& links = connections[from].links;
    const auto link = std::ranges::lower_bound(links, to, {}, &Link::to);
    return link != links.end() && link->to == to ? &onlookers[link->position] : nullptr;
  }
  Relation* find_relation(Slot from, Slot to) {
    return const_cast<Relation*>(std::as_const(*this).find_relation(from, to));
  }
  Relation& relation_at(Link link) { return connections[link.to].onlookers[link.position]; }

  /// Creates it if there is none, at the groups' liking or else at 0. Another may be forgotten for
  /// that, which moves relations to any agent in memory.
  Relation& relate(Slot from, Slot to);
  void unrelate(Slot from, Slot to);

  /// Likewise, for one that is known to be missing, and whatever the cap.
  Relation& add_relation(Slot from, Slot to);

  /// With `room` more relations. Its pinned ones are counted here, though the cap leaves them out.
  bool may_exceed_cap(Slot from, std::size_t room) const {
    const auto cap = static_cast<std::size_t>(settings.max_relations);
    return cap != 0 && connections[from].links.size() + room > cap;
  }

  /// Each of an agent's relations is kept by another, so all are sent for before any is needed.
  void prefetch_relations(std::span<const Slot> agents) const;

  /// Forgets those that matter least, until there is room under the cap for `room` more.
  void apply_cap(Slot from, std::size_t room = 0);

  /// Sets a liking, which the change has taken to this value, and keeps its reasons in step.
  void move_liking(Relation& relation, double liking, const Ledger::Change& change) {
    if (settings.liking_half_life) {
      catch_up(relation);
    }
    const auto stored = static_cast<float>(std::clamp(liking, -1.0, 1.0));
    if (relation.ledger != no_ledger || change.kind != 0) {
      ledger_of(relation).enter(change, relation.liking, stored);
    }
    relation.liking = stored;
  }

  /// Opens one if there is none.
  Ledger& ledger_of(Relation& relation);

  /// Its own, or else that of its groups. The relation is null if there is none.
  std::optional<float> effective_liking(Slot from, Slot to, const Relation* relation) const {
    return relation != nullptr ? liking_of(*relation) : groups.liking_between(from, to);
  }

  /// What the liking fades to: that of the groups, or else 0.
  float resting_liking(const Relation& relation) const {
    return relation.ledger == no_ledger ? 0 : ledgers[relation.ledger].groups_liking;
  }

  /// To be called when the groups' liking may have changed.
  void follow_groups(Relation& relation, Slot to);

  // Readings: readings.cpp

  Pad pad(Slot slot, Gain gain) const;

  // Time: decay.cpp

  double time() const { return std::min(time_off_clock + now, largest); }

  /// Ages an emotion state's intensities, or a copy of them, by more than 0 seconds.
  void fade(Intensities& intensities, std::uint32_t traits_index, double seconds,
            Rounding round) const {
    if (traits_index == 0) {
      fading.to_zero(intensities, held_emotions, seconds, round);
    } else {
      fading.to_baselines(intensities, traits[traits_index].baselines, seconds, round);
    }
  }
  Pad mood_after(const Traits& own, double seconds, Rounding round) const;

  /// 0..1: the share of a liking's distance from rest, and of its reasons, that is left now.
  double liking_left(const Relation& relation) const;
  float liking_after(const Relation& relation, double left, Rounding round) const;

  // What is stored, as it is now.
  Intensities present_intensities(Slot slot) const;
  SocialIntensities present_intensities(const Relation& relation) const;
  float liking_of(const Relation& relation) const {
    return settings.liking_half_life ? liking_after(relation, liking_left(relation), {})
                                     : relation.liking;
  }

  /// An agent's emotions, up to date and about to be changed.
  EmotionState& stir(Slot slot) {
    EmotionState& state = emotion_states[slot];
    catch_up(state);
    watch_list.stir(slot);
    return state;
  }

  /// Brings what is stored up to the present. It mostly is, so only that test is inlined.
  void catch_up(EmotionState& state) {
    if (state.as_of < now) {
      fade_to_present(state);
    }
  }
  void catch_up(Relation& relation) {
    if (relation.as_of < now) {
      fade_to_present(relation);
    }
  }
  void catch_up(GoalEntry& goal, Slot owner, Stake& stake) const {
    if (drifts(goal.definition)) {
      drift_to_present(goal, owner, stake);
    }
  }

  /// For all emotions, moods and relations.
  void catch_all_up();

  /// Only the paper's likelihood_decay counts calls of decay instead.
  bool drifts_by_the_second(const Goal& goal) const {
    return goal.likelihood_half_life || settings.belief_rules != BeliefRules::paper;
  }
  double drift_clock(const Goal& goal) const {
    return drifts_by_the_second(goal) ? now : static_cast<double>(decay_calls);
  }

  /// A stake as it is now, given how it was at some time on that clock.
  Stake drifted(Stake stake, const Goal& goal, double as_of) const;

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
  void fade_to_present(EmotionState& state);
  void fade_to_present(Relation& relation);
  void drift_to_present(GoalEntry& goal, Slot owner, Stake& stake) const;

  [[noreturn]] void refuse_goal(GoalId id) const;

  struct RankedLink {
    std::uint64_t rank;
    Slot to;
  };
  std::vector<RankedLink> faintest_;  ///< Scratch for apply_cap, so that it seldom allocates.
};

}  // namespace appraisal::detail
