#pragma once

// What a program tells an Engine, and what it can be told in return.

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>

#include "appraisal/emotion.hpp"
#include "appraisal/pad.hpp"

namespace appraisal {

/// Never reused: the id of a removed agent stays an error. Ids sort in order of creation, hold in a
/// copy of the engine, and can be stored as their integers. `AgentId{}` is no agent.
enum class AgentId : std::uint64_t {};

/// Never reused either. `GoalId{}` is no goal.
enum class GoalId : std::uint32_t {};

/// Never reused either. `GroupId{}` is no group.
enum class GroupId : std::uint32_t {};

/// Counts from 1, in the order in which events happen. `EventId{}` is no event.
enum class EventId : std::uint64_t {};

/// An id of something removed, or a number not yet given out. Each engine counts from the same
/// start, and so takes another's id for its own of that number, if it has one.
class StaleId : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// Any std::chrono duration converts to it.
using Seconds = std::chrono::duration<double>;

/// Something that one agent did to another, or to someone whom that one cares about.
struct Deed {
  AgentId owner;
  AgentId cause;
  double liking;        ///< Of the owner for the cause so far: its own, its groups', or else 0.
  double desirability;  ///< -1..1.
};

// A custom function may read its engine, but not change it.

/// The owner's new liking for the cause, in -1..1.
using RelationFunction = std::function<double(const Deed& deed)>;

/// What is left, in 0..1, of an emotion's distance from its baseline after some time.
using DecayFunction = std::function<double(double distance, Seconds time)>;

/// A goal's likelihood for this owner, in 0..1, whatever the belief says.
using LikelihoodFunction = std::function<double(AgentId owner)>;

enum class Decay : std::uint8_t {
  exponential,  ///< distance * decay_factor ^ seconds, with a factor in 0..1.
  linear,       ///< distance - decay_factor * seconds, with a factor of 0 or more.
};

/// What a deed does to the owner's liking for its cause.
enum class Relations : std::uint8_t {
  fixed,        ///< Nothing. GAMYGDALA calls this static.
  additive,     ///< The deed's desirability is added.
  diminishing,  ///< Each favour adds less than the last, and a grave wrong undoes them all.
};

/// How a belief moves a likelihood, and what follows from that.
enum class BeliefRules : std::uint8_t {
  sensible,  ///< GAMYGDALA's, corrected where they give absurd feelings.
  paper,     ///< GAMYGDALA's, exactly.
};

/// Each member has a row in setting_table.hpp.
struct Settings {
  Decay decay = Decay::exponential;
  double decay_factor = 0.8;
  Relations relations = Relations::fixed;
  Aggregator pad = Aggregator::balanced;
  bool attribution = false;             ///< Also raise pride, shame, admiration and reproach.
  Seconds mood_half_life{60};           ///< Above 0.
  DecayFunction custom_decay{};         ///< If set, it takes the place of `decay`.
  RelationFunction custom_relations{};  ///< If set, it takes the place of `relations`.

  /// How many events each agent remembers, 0..64. Without memory, no one gets used to anything, and
  /// a rumour is felt each time that it is told.
  int memory = 0;
  Seconds memory_half_life{600};  ///< Above 0. A kind that lasts longer has that time instead.

  /// 0..1: the factor by which each recent event dulls the next of the same kind, subject and
  /// cause. Together they leave at least a third, unless this is less.
  double habituation = 0.75;

  double stranger_liking = 0.2;  ///< -1..1: of a witness for a subject that it has no relation to.

  /// Above 0, for any of occ_emotions(): `{{Emotion::fear, 2s}, {Emotion::distress, 24h}}`. These
  /// decay exponentially, whatever `decay` and `custom_decay` say.
  std::map<Emotion, Seconds> half_lives{};

  /// Above 0. With one, likings fade to their groups', or else to 0, unless they are pinned.
  std::optional<Seconds> liking_half_life{};

  /// How many relations an agent keeps besides its pinned ones, or 0 for any number. To make room
  /// it forgets the retired before the living, and of those the faintest: by the greater of its
  /// strongest emotion and its liking's distance from the groups', or else from 0.
  int max_relations = 0;

  BeliefRules belief_rules = BeliefRules::sensible;
};

/// Where to start in a game: likings that change, attribution and a memory of 16.
[[nodiscard]] inline Settings game_settings() {
  return {.relations = Relations::diminishing, .attribution = true, .memory = 16};
}

/// For repeating research: GAMYGDALA's published beliefs and PAD, quirks included.
[[nodiscard]] inline Settings paper_settings() {
  return {.pad = Aggregator::paper, .belief_rules = BeliefRules::paper};
}

enum class GoalKind : std::uint8_t {
  achievement,  ///< Settled by its first outcome, until Engine::set_likelihood reopens it.
  maintenance,  ///< Never settled.
};

struct Goal {
  std::string name{};
  double utility = 0;  ///< -1..1. Below 0, it must not happen.
  GoalKind kind = GoalKind::achievement;

  /// The likelihood, in 0..1, with which each owner starts. Without one, the first news counts up
  /// from 0 if it is for the goal, and down from 1 if it is against it.
  std::optional<double> prior{};

  /// The share, in 0..1, of the way to 0.5 that a likelihood moves in a second. Under the paper's
  /// rules, it moves that far on each call of decay.
  double likelihood_decay = 0;

  /// In place of likelihood_decay. Above 0.
  std::optional<Seconds> likelihood_half_life{};

  LikelihoodFunction custom_likelihood{};
};

/// How a belief bears on one goal.
struct Effect {
  GoalId goal{};

  /// -1..1: from ruling the goal out to bringing it about. Only a certain belief of -1 or 1 is an
  /// outcome. Anything between is a setback or a gain, which counts each time.
  double congruence = 0;
};

struct Belief {
  double likelihood = 1;  ///< 0..1: how sure the agent is. At 0, it is sure of the opposite.
  std::optional<AgentId> cause{};

  /// For several goals. It owns nothing, so the array must outlive the belief.
  std::span<const Effect> affects{};

  /// Adds congruence * likelihood to the goal's likelihood, in place of setting it anew.
  bool incremental = false;

  /// For one goal, with no array: `.effect = {robbed, 1}`. It is taken after any in `affects`.
  Effect effect{};
};

/// One emotion that was raised, and why: by a belief about a goal, by an event, or directly.
struct Appraisal {
  AgentId agent{};  ///< Who felt it.
  Emotion emotion{};
  float intensity = 0;  ///< How much was added, before any cap.
  GoalId goal{};        ///< Only for a belief.
  AgentId owner{};      ///< The goal's owner or the event's subject: `agent`, unless that looks on.
  std::optional<AgentId> cause{};
  std::optional<AgentId> toward{};
  double delta = 0;  ///< The change in the goal's likelihood, or the event's net worth, -1..1.
  EventId event{};   ///< Only for an event.
  double habituation = 1;  ///< 0..1: the factor by which like events had dulled this one.

  bool operator==(const Appraisal&) const = default;
};

/// Whether a reading is compressed by the agent's gain g, to g * v / (g * |v| + 1).
enum class Gain : std::uint8_t { ignore, apply };

}  // namespace appraisal
