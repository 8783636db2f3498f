#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "appraisal/engine.hpp"
#include "sim/inspect/snapshot.hpp"
#include "sim/inspect/standing.hpp"

namespace waiter {

inline Party party_of(appraisal::AgentId agent) {
  return static_cast<Party>(agent);
}

inline appraisal::AgentId id_of(Party party) {
  return static_cast<appraisal::AgentId>(party);
}

/// The engine of a story or a saved game, with what only a story knows: the names of its events,
/// and what raised each emotion. In a snapshot, agents and goals have the numbers of their ids.
class StoryWorld final : public Legend {
 public:
  struct Raising {
    std::size_t step;
    RaisedEmotion raised;
  };

  explicit StoryWorld(appraisal::Engine given) : engine(std::move(given)) {}

  appraisal::Engine engine;

  /// The engine's number for a kind of event; 0 for no text.
  std::uint32_t kind_number(const std::string& kind);
  std::optional<std::uint32_t> find_kind(const std::string& kind) const;

  /// Takes note of each event that has happened, in order. A name must be new, or empty.
  void note(const appraisal::Event& event, const std::string& name, Moment moment);
  void note(const Raising& raising);

  /// Null if none has that name.
  const appraisal::Event* find_event(const std::string& name) const;

  /// Null if none has been noted.
  const Raising* latest_raising(Party who, appraisal::Emotion emotion) const;

  /// Without either, no one has a standing that is worth telling.
  bool has_kinds_or_groups() const;

  Incident incident_of(const appraisal::Event& event) const;
  Recollection recollection_of(const appraisal::Memory& memory) const;
  AgentState state_of(appraisal::AgentId agent, appraisal::Gain gain) const;
  Standing standing_of(Party party) const;
  RaisedEmotion raised_by(const appraisal::Appraisal& appraisal,
                          const std::optional<appraisal::Hearsay>& hearsay) const;

  /// No two have the same. One with no name, or with that of an earlier one, gets its number:
  /// "#17", "John Smith #17".
  std::string name_of(Party party) const override;
  std::string name_of(GoalKey goal) const override;

  std::string name_of(IncidentKind kind) const override;
  std::string name_of(const Incident& incident) const override;

 private:
  struct NamedEvent {
    appraisal::Event event;
    std::string name;
    Moment moment;
  };

  /// Null in a saved game.
  const NamedEvent* noted(std::uint64_t number) const;

  std::vector<NamedEvent> events_;  // By id, from 1.
  std::map<std::string, std::size_t> events_by_name_;
  std::vector<std::string> kinds_{""};  // By number.
  std::map<std::string, std::uint32_t> kind_numbers_{{"", 0}};
  std::map<std::pair<Party, appraisal::Emotion>, Raising> raisings_;
};

}  // namespace waiter
