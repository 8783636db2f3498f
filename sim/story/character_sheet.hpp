#pragma once

// What the inspector shows: a row for each agent, and all about one of them with the reasons.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/inspect/snapshot.hpp"
#include "sim/inspect/standing.hpp"
#include "sim/story/story_world.hpp"

namespace waiter {

struct AgentRow {
  Party who{};
  std::string name{};  ///< As the legend has it: users' text, and no other agent's.
  float morale = 0;
  std::optional<appraisal::Emotion> face{};  ///< Its strongest emotion, if that is above 0.1.
  float intensity = 0;                       ///< Of that emotion.
  bool retired = false;
};

/// A number, and why it is what it is. The words are printable.
struct SheetEntry {
  std::string name{};
  float value = 0;
  std::vector<std::string> reasons{};
  std::optional<appraisal::Emotion> emotion{};  ///< That it is, or that a memory raised.
  std::optional<Party> party{};                 ///< Who is liked, or who caused what is remembered.
};

/// In each list the strongest comes first.
struct CharacterSheet {
  AgentRow row;
  SheetEntry morale{};
  std::vector<SheetEntry> emotions{};
  std::vector<SheetEntry> likings{};   ///< Its own, and then those of its groups for groups.
  std::vector<SheetEntry> memories{};  ///< A value is the intensity times the freshness.

  // The numbers behind the words.
  AgentState state;
  Standing standing;
  std::shared_ptr<const Legend> legend;
};

AgentRow row_of(Party agent, const StoryWorld& world);
CharacterSheet sheet_of(Party agent, const std::shared_ptr<const StoryWorld>& world);

}  // namespace waiter
