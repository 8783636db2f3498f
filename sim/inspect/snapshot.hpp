#pragma once

// The state of some agents at one time, as plain values. A restaurant and a story both yield it.
// It holds numbers, which are cheap enough to record at every step; a Legend has their names.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "appraisal/definitions.hpp"
#include "appraisal/emotion.hpp"
#include "appraisal/pad.hpp"
#include "appraisal/temperament.hpp"
#include "sim/inspect/moment.hpp"

namespace waiter {

// Whoever yields a snapshot chooses these numbers.
enum class Party : std::uint64_t {};  ///< An agent.
enum class GoalKey : std::uint32_t {};
enum class IncidentKind : std::uint32_t {};  ///< 0 for none.

/// Something that happened to an agent. The members are those of appraisal::Event.
struct Incident {
  IncidentKind kind{};
  Party subject{};
  std::optional<Party> cause{};
  double desirability = 0;
  Moment moment{};

  std::uint64_t number = 0;  ///< From 1, in the order of happening; 0 if they are not counted.
  double expected = 0;
  std::optional<double> probability{};
  std::optional<double> sacrifice{};
  double intent = 1;
  bool chosen = false;
  std::optional<Party> rival{};
  double rival_gain = 0;

  bool operator==(const Incident&) const = default;
};

struct RelationState {
  Party to;
  float liking = 0;
  appraisal::Emotions emotions{};

  bool operator==(const RelationState&) const = default;
};

struct GoalState {
  GoalKey goal;
  double likelihood;

  bool operator==(const GoalState&) const = default;
};

struct Feelings {
  appraisal::Emotions emotions{};
  std::vector<RelationState> relations{};
  std::vector<GoalState> goals{};                       ///< Those with a known likelihood.
  std::optional<appraisal::Temperament> temperament{};  ///< Only with a personality.
  std::optional<appraisal::Pad> mood{};                 ///< Only with a personality.
  appraisal::Aggregator aggregator{};

  appraisal::Pad pad() const { return aggregate(emotions, aggregator); }

  /// How much more pleasant the mood is than this agent's usual one; 0 with no personality.
  double mood_shift() const {
    return mood ? mood->pleasure - temperament->resting_mood.pleasure : 0;
  }

  /// Null if they have not met.
  const RelationState* relation_to(Party other) const {
    const auto found = std::ranges::find(relations, other, &RelationState::to);
    return found == relations.end() ? nullptr : &*found;
  }

  /// Neutral if they have not met.
  RelationState toward(Party other) const {
    const RelationState* relation = relation_to(other);
    return relation != nullptr ? *relation : RelationState{other};
  }

  std::optional<double> likelihood(GoalKey goal) const {
    const auto found = std::ranges::find(goals, goal, &GoalState::goal);
    return found == goals.end() ? std::nullopt : std::optional(found->likelihood);
  }

  bool operator==(const Feelings&) const = default;
};

/// An incident that an agent remembers. The members are those of appraisal::Memory.
struct Recollection {
  Incident incident;
  std::optional<Party> teller;
  std::optional<appraisal::Emotion> emotion;
  float intensity;
  appraisal::Seconds age;
  double freshness;
};

/// An emotion that the latest step raised, and why.
struct RaisedEmotion {
  Party who{};
  appraisal::Emotion emotion{};
  float intensity = 0;
  std::variant<std::monostate, GoalKey, Incident> about{};  ///< Nothing if it was set directly.
  Party owner{};  ///< Whose goal or incident it is: `who`, unless that is an onlooker.
  std::optional<Party> cause{};
  std::optional<Party> toward{};
  double delta = 0;  ///< The change in the goal's likelihood, or the incident's net worth.
  bool is_hearsay = false;
  std::optional<Party> teller{};
  double credibility = 1;  ///< Of hearsay, where it is known.
  double habituation = 1;

  bool operator==(const RaisedEmotion&) const = default;
};

struct AgentState {
  Party who;
  Feelings feelings;
  appraisal::Pad pad;  ///< With the agent's gain, if that was asked for.
  std::optional<std::vector<Recollection>> memories{};  ///< Strongest first, if memory is on.
  bool retired = false;
};

/// The names for a snapshot's numbers. They may be users' text.
class Legend {
 public:
  virtual ~Legend() = default;

  virtual std::string name_of(Party party) const = 0;
  virtual std::string name_of(GoalKey goal) const = 0;
  virtual std::string name_of(IncidentKind kind) const = 0;
  /// Empty if it has no name of its own.
  virtual std::string name_of(const Incident&) const { return {}; }

  /// What to call an agent at the start of a sentence, and within the one about this emotion.
  virtual std::string opening_for(Party party) const { return name_of(party); }
  virtual std::string mention_of(Party party, const RaisedEmotion&) const { return name_of(party); }

  /// "you blocked Ada's way". Without such a phrase, an incident is told by its name and numbers.
  virtual std::optional<std::string> phrase_for(const Incident&) const { return std::nullopt; }
};

struct Snapshot {
  std::shared_ptr<const Legend> legend;
  std::vector<AgentState> agents{};
  std::vector<RaisedEmotion> raised{};
};

}  // namespace waiter
