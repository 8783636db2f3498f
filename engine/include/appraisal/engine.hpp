#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "appraisal/crowd.hpp"
#include "appraisal/definitions.hpp"
#include "appraisal/emotion.hpp"
#include "appraisal/events.hpp"
#include "appraisal/pad.hpp"
#include "appraisal/reasons.hpp"
#include "appraisal/saving.hpp"
#include "appraisal/temperament.hpp"

namespace appraisal {

namespace detail {
class World;
}

/// An appraisal model that builds on GAMYGDALA: say what agents want and what has happened, and
/// read what they feel.
///
/// An engine is a value. A copy goes on as the original does, and const calls never write, so any
/// number of threads may read at once. One that was moved from can only be assigned or destroyed.
///
/// A value out of range, NaN or a stale id throws std::invalid_argument and changes nothing. If a
/// custom function throws, or returns a value out of range, the exception passes through and leaves
/// a valid engine, with the agents before that one updated. So does running out of memory.
class Engine {
 public:
  Engine();
  explicit Engine(Settings settings);
  Engine(const Engine& other);
  Engine(Engine&& other) noexcept;
  Engine& operator=(const Engine& other);
  Engine& operator=(Engine&& other) noexcept;
  ~Engine();

  [[nodiscard]] const Settings& settings() const;

  /// From now on; what was felt stays. A smaller memory or cap keeps the strongest. It visits every
  /// agent and relation.
  void set_settings(Settings settings);

  /// For a new level: removes all agents, goals and groups, whose ids stay stale. The settings,
  /// kinds, morale levels and time stay.
  void clear();

  // Agents. Lists are in order of creation.

  /// Returns the agent of that name if there is one. The name must not be empty.
  AgentId create_agent(std::string_view name);

  /// Always make new agents. Here a name is only a label, which others may share.
  AgentId spawn_agent(std::string_view name = {});
  std::vector<AgentId> spawn_agents(std::size_t count);

  /// Also removes every relation from it and to it, and all memories of what happened to it. Other
  /// memories no longer name it as their cause, rival or teller. What it weighs on morale stays.
  void remove_agent(AgentId agent);

  /// For one who has died. It loses its feelings, morale, character, goals, relations and memories,
  /// can be given none, and costs no time. Others still know it: it stays in its groups, and can be
  /// a subject, a cause or a teller.
  void retire(AgentId agent);
  [[nodiscard]] bool is_retired(AgentId agent) const;

  [[nodiscard]] bool contains(AgentId agent) const;
  [[nodiscard]] std::vector<AgentId> agents() const;

  /// Empty for no name. Of those who share one, the first created is found.
  void rename(AgentId agent, std::string_view name);
  [[nodiscard]] std::string name(AgentId agent) const;
  [[nodiscard]] std::optional<AgentId> find_agent(std::string_view name) const;

  /// Any value of yours, such as an entity's number; 0 at first. It is saved, so use no pointer.
  void set_user_data(AgentId agent, std::uint64_t value);
  [[nodiscard]] std::uint64_t user_data(AgentId agent) const;

  /// Above 0 and at most 20; 1 at first. It acts only on readings with Gain::apply.
  void set_gain(AgentId agent, double gain);
  [[nodiscard]] double gain(AgentId agent) const;

  /// The intensity, in 0..1, to which an emotion decays. An absent emotion is set to it at once.
  void set_baseline(AgentId agent, Emotion emotion, double intensity);
  [[nodiscard]] Emotions baselines(AgentId agent) const;

  /// The agent's mood starts at rest. With std::nullopt it has no mood, as at first.
  void set_temperament(AgentId agent, const std::optional<Temperament>& temperament);
  [[nodiscard]] std::optional<Temperament> temperament(AgentId agent) const;

  // Goals. Each owner has its own likelihood and utility for a goal.

  /// Returns the goal of that name if there is one and the definitions agree; throws if they
  /// differ. Functions cannot be compared, so any two custom likelihoods agree, and the first
  /// stays.
  GoalId create_goal(const Goal& goal);

  /// Always makes a new goal. Its name may be empty or shared, as an agent's may.
  GoalId spawn_goal(const Goal& goal);

  /// Replaces the whole definition, name included. Owners keep their likelihoods, and any utility
  /// that differs from the old definition's.
  void redefine_goal(GoalId goal, const Goal& definition);

  /// Takes it from its owners, who feel nothing about that. Its id stays stale.
  void destroy_goal(GoalId goal);

  [[nodiscard]] bool contains_goal(GoalId goal) const;
  [[nodiscard]] std::optional<GoalId> find_goal(std::string_view name) const;
  [[nodiscard]] Goal goal(GoalId goal) const;
  [[nodiscard]] std::vector<GoalId> goals() const;

  /// Adding a goal that the agent owns, or removing one that it does not, changes nothing.
  void add_goal(AgentId agent, GoalId goal);
  void remove_goal(AgentId agent, GoalId goal);
  [[nodiscard]] bool owns(AgentId agent, GoalId goal) const;
  [[nodiscard]] std::vector<GoalId> goals(AgentId agent) const;
  [[nodiscard]] std::vector<AgentId> owners(GoalId goal) const;

  /// 0..1, or std::nullopt for unknown. Setting it raises no emotion, and reopens a settled goal.
  /// The agent must own the goal.
  void set_likelihood(AgentId agent, GoalId goal, std::optional<double> likelihood);
  [[nodiscard]] std::optional<double> likelihood(AgentId agent, GoalId goal) const;

  /// -1..1; the goal's own at first. The agent must own the goal.
  void set_utility(AgentId agent, GoalId goal, double utility);
  [[nodiscard]] float utility(AgentId agent, GoalId goal) const;

  // Relations. They run one way, and never from an agent to itself.

  /// -1..1. Both create the relation if it is missing. Setting drops the liking's earlier reasons,
  /// and adding clamps the sum.
  void set_liking(AgentId from, AgentId to, double liking);
  void add_liking(AgentId from, AgentId to, double change);
  void remove_relation(AgentId from, AgentId to);

  /// A pinned relation is never forgotten, and its liking does not fade. Pinning creates it.
  void pin_relation(AgentId from, AgentId to);
  void unpin_relation(AgentId from, AgentId to);
  [[nodiscard]] bool is_pinned(AgentId from, AgentId to) const;

  /// Nothing if there is no such relation.
  [[nodiscard]] std::optional<float> liking(AgentId from, AgentId to) const;

  /// Its own liking, or else the one that its groups give it, or else nothing.
  [[nodiscard]] std::optional<float> effective_liking(AgentId from, AgentId to) const;

  /// They add up to effective_liking(), however long ago they were. The greatest comes first. Of
  /// more than 16 for deeds, the least is counted under LikingSource::other.
  [[nodiscard]] std::vector<LikingReason> liking_reasons(AgentId from, AgentId to) const;

  /// The agents to whom this one has a relation, and those who have one to it.
  [[nodiscard]] std::vector<AgentId> relations(AgentId from) const;
  [[nodiscard]] std::vector<AgentId> onlookers(AgentId to) const;

  // Groups. Their likings stand in where an agent has no relation. A new relation starts from them,
  // and follows them until it is set. Of several, the warmest above 0 and coldest below 0 add up.

  /// Returns the group of that name if there is one. The name must not be empty.
  GroupId create_group(std::string_view name);

  /// Also removes every liking from it and to it. Its id stays stale.
  void destroy_group(GroupId group);

  [[nodiscard]] bool contains_group(GroupId group) const;
  [[nodiscard]] std::optional<GroupId> find_group(std::string_view name) const;
  [[nodiscard]] std::string group_name(GroupId group) const;
  [[nodiscard]] std::vector<GroupId> groups() const;

  /// An agent may be in any number. Joining twice, or leaving one that it is not in, does nothing.
  void join_group(AgentId agent, GroupId group);
  void leave_group(AgentId agent, GroupId group);
  [[nodiscard]] std::vector<GroupId> groups(AgentId agent) const;
  [[nodiscard]] std::vector<AgentId> members(GroupId group) const;

  /// -1..1, one way. Give one group twice for what its members think of each other. Both visit the
  /// relations of the members of `from`.
  void set_group_liking(GroupId from, GroupId to, double liking);
  void remove_group_liking(GroupId from, GroupId to);
  [[nodiscard]] std::optional<float> group_liking(GroupId from, GroupId to) const;

  /// The groups for which this one has a liking.
  [[nodiscard]] std::vector<GroupId> group_relations(GroupId from) const;

  // Kinds of event. Their numbers are your own, from 1.

  /// Defines a kind, or redefines it. A new desirability is for events to come. A new `lasts` or
  /// `stacks` also holds for those that still weigh or are remembered, and visits every agent.
  void define_kind(std::uint32_t kind, const EventKind& definition);

  /// Nothing if it has not been defined.
  [[nodiscard]] std::optional<EventKind> kind(std::uint32_t kind) const;

  /// Of those that share a name, the lowest number.
  [[nodiscard]] std::optional<std::uint32_t> find_kind(std::string_view name) const;

  /// Those that have been defined, the lowest first.
  [[nodiscard]] std::vector<std::uint32_t> kinds() const;

  // What happens. Each emotion raised is appended to `records`, if given. Nothing else is
  // allocated, but for a new relation, and while an agent's memory and reasons fill up.

  /// Only the subject, the witnesses and the cause feel anything. Returns the event with a new id,
  /// the time, and its kind's desirability if it had none.
  Event happen(const Event& event, Witnesses witnesses = {},
               std::vector<Appraisal>* records = nullptr);

  /// Makes the listener a witness of an event that has happened. Returns whether it was news: not
  /// to its subject or cause, nor once its subject has been removed. With memory on, one who knows
  /// of it feels only what a more credible telling adds.
  bool tell(AgentId listener, const Event& event, const Hearsay& hearsay = {},
            std::vector<Appraisal>* records = nullptr);

  /// Gives a belief to all owners of its goals, or to one agent, which skips goals it does not own.
  /// All who have a relation to an owner look on, wherever they are.
  void appraise(const Belief& belief, std::vector<Appraisal>* records = nullptr);
  void appraise(AgentId agent, const Belief& belief, std::vector<Appraisal>* records = nullptr);

  /// Likewise, but only the witnesses look on: those with a relation, or a liking from their
  /// groups.
  void appraise_witnessed(const Belief& belief, Witnesses witnesses,
                          std::vector<Appraisal>* records = nullptr);
  void appraise_witnessed(AgentId agent, const Belief& belief, Witnesses witnesses,
                          std::vector<Appraisal>* records = nullptr);

  /// Raises any of occ_emotions() by 0..1 for no reason, as a potion or a cutscene does. Those
  /// that emotion.hpp marks as toward another agent can be felt toward someone, which makes a
  /// relation and leaves its liking.
  void feel(AgentId agent, Emotion emotion, double intensity, std::optional<AgentId> toward = {},
            std::vector<Appraisal>* records = nullptr);

  // Time.

  /// Lets time pass, 0 or more, for all agents or for one.
  void decay(Seconds time);
  void decay(AgentId agent, Seconds time);

  /// All the time that has passed for all agents at once, since the engine was made.
  [[nodiscard]] Seconds time() const;

  /// Returns an agent's emotions to their baselines, and clears those in its relations.
  /// Its likings, likelihoods, memories, morale and mood stay.
  void calm(AgentId agent);

  /// Likewise for one of occ_emotions(), by a share in 0..1 of the way.
  void soothe(AgentId agent, Emotion emotion, double share = 1);

  // Readings.

  [[nodiscard]] Emotions emotions(AgentId agent, Gain gain = Gain::ignore) const;

  /// All absent if there is no such relation.
  [[nodiscard]] Emotions emotions_toward(AgentId from, AgentId to) const;

  /// Toward whom the agent feels this most (the first created, in a tie), if toward anyone.
  [[nodiscard]] std::optional<AgentId> target_of(AgentId agent, Emotion emotion) const;

  /// The strongest first, by intensity times freshness; the latest, in a tie.
  [[nodiscard]] std::vector<Memory> memories(AgentId agent) const;

  /// The first of memories() that fits, if any does. It allocates nothing.
  [[nodiscard]] std::optional<Memory> strongest_memory(AgentId agent,
                                                       const MemoryFilter& filter = {}) const;

  [[nodiscard]] Pad pad(AgentId agent, Gain gain = Gain::ignore) const;

  /// pad() for a crowd: many times faster, and within 1e-5. The spans must be of one size. Jobs may
  /// read ranges of a crowd at the same time. After a stale id, `pads` may be partly written.
  void read_pad(std::span<const AgentId> agents, std::span<Pad> pads,
                Gain gain = Gain::ignore) const;

  /// Emotions::strongest_above() for a crowd, on the same terms. The threshold is in 0..1.
  void read_strongest(std::span<const AgentId> agents, std::span<Strongest> strongest,
                      float threshold = 0) const;

  /// Nothing for an agent with no temperament.
  [[nodiscard]] std::optional<Pad> mood(AgentId agent) const;

  // Morale: what has befallen an agent and those whom it likes, for as long as each kind lasts.

  /// -1..1, and 0 while nothing weighs on it.
  [[nodiscard]] float morale(AgentId agent) const;

  /// They add up to morale(). The greatest comes first.
  [[nodiscard]] std::vector<MoraleReason> morale_reasons(AgentId agent) const;

  /// morale() for a crowd, on the terms of read_pad().
  void read_morale(std::span<const AgentId> agents, std::span<float> morales) const;

  /// For all agents: up to 16 levels in -1..1, each above the last. There are none at first.
  void set_morale_levels(const std::vector<double>& levels);
  [[nodiscard]] std::vector<double> morale_levels() const;

  /// Fills the start of `room` with those whose morale is in another band than when they were last
  /// reported, and returns that part. If it is all of it, call again. It allocates nothing, and
  /// looks only at those on whom something has begun or ceased to weigh. A save holds what has been
  /// reported, and the retired are never reported.
  std::span<MoraleCrossing> read_morale_crossings(std::span<MoraleCrossing> room);

  // Watching a crowd, which skips all whose PAD cannot have moved far.

  /// Has read_changes() report each of these once, and then whenever an axis of its PAD is further
  /// than the tolerance, in 0.0001..2, from what was last reported. Each agent has the terms that
  /// were last given for it.
  void watch(std::span<const AgentId> agents, double tolerance, Gain gain = Gain::ignore);
  void unwatch(std::span<const AgentId> agents);

  /// Fills the start of `room`, and returns that part. If it is all of it, more may be waiting, and
  /// come first in the next call. It allocates nothing.
  std::span<PadChange> read_changes(std::span<PadChange> room);

  // Saved games. Streams must be binary.

  /// Writes the whole state, but for custom functions. Throws std::ios_base::failure if it cannot.
  void save(std::ostream& stream) const;

  /// Becomes the engine that was saved, with the same ids, and reads no further than its end.
  /// Throws LoadError and stays as it was if the save is refused.
  void load(std::istream& stream, const CustomFunctions& functions = {});

 private:
  const detail::World& world() const { return *world_; }
  detail::World& edit();

  std::unique_ptr<detail::World> world_;
};

}  // namespace appraisal
