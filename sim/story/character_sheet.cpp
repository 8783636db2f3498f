#include "sim/story/character_sheet.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include <fmt/format.h>

#include "sim/inspect/words.hpp"
#include "sim/text/names.hpp"

namespace waiter {
namespace {

using appraisal::Emotion;

constexpr float least_shown_on_a_face = 0.1F;

void sort_by_strength(std::vector<SheetEntry>& entries) {
  std::ranges::stable_sort(entries, std::greater{},
                           [](const SheetEntry& entry) { return std::abs(entry.value); });
}

/// Puts one agent's numbers into words.
class SheetWriter {
 public:
  SheetWriter(const StoryWorld& world, const AgentState& state, const Standing& standing)
      : world_(world), state_(state), standing_(standing) {}

  SheetEntry morale() const {
    return {"morale", standing_.morale, to_words(standing_.morale_reasons, state_.who, world_)};
  }

  std::vector<SheetEntry> emotions() const {
    std::vector<SheetEntry> entries;
    for (const Emotion emotion : by_intensity(state_.feelings.emotions)) {
      entries.push_back({.name = spaced(name(emotion)),
                         .value = state_.feelings.emotions[emotion],
                         .reasons = reasons_for(emotion),
                         .emotion = emotion});
    }
    return entries;
  }

  std::vector<SheetEntry> likings() const {
    std::vector<SheetEntry> entries;
    for (const RelationState& relation : state_.feelings.relations) {
      SheetEntry& entry = entries.emplace_back(
          SheetEntry{.name = name_of(relation.to), .value = relation.liking, .party = relation.to});
      entry.reasons = to_words(standing_.liking_reasons.at(relation.to), world_);
      if (engine_.is_pinned(id_of(state_.who), id_of(relation.to))) {
        entry.reasons.emplace_back("pinned");
      }
    }
    sort_by_strength(entries);
    const std::vector<SheetEntry> shared = group_likings();
    entries.insert(entries.end(), shared.begin(), shared.end());
    return entries;
  }

  std::vector<SheetEntry> memories() const {
    std::vector<SheetEntry> entries;
    for (const Recollection& memory : memories_) {
      SheetEntry& entry = entries.emplace_back(
          SheetEntry{.name = what_happened(memory.incident),
                     .value = memory.intensity * static_cast<float>(memory.freshness),
                     .reasons = {how_it_knows(memory)},
                     .emotion = memory.emotion,
                     .party = memory.incident.cause});
      if (memory.emotion) {
        entry.reasons.push_back(
            fmt::format("{} {:.2f} at the time", spaced(name(*memory.emotion)), memory.intensity));
      }
    }
    return entries;
  }

 private:
  std::string name_of(Party party) const { return printable(world_.name_of(party)); }

  /// The engine keeps no record of why an emotion arose, so in a save there are only its traces.
  std::vector<std::string> reasons_for(Emotion emotion) const {
    std::vector<std::string> reasons;
    for (const RelationState& relation : state_.feelings.relations) {
      if (const float intensity = relation.emotions[emotion]; intensity > 0) {
        reasons.push_back(fmt::format("toward {} {:.2f}", name_of(relation.to), intensity));
      }
    }
    if (const float baseline = engine_.baselines(id_of(state_.who))[emotion]; baseline > 0) {
      reasons.push_back(fmt::format("its baseline is {:.2f}", baseline));
    }
    if (const StoryWorld::Raising* latest = world_.latest_raising(state_.who, emotion)) {
      reasons.push_back(fmt::format("last raised at step {}: {}", latest->step,
                                    grounds_for(latest->raised, world_)));
    } else if (const auto memory = std::ranges::find(memories_, emotion, &Recollection::emotion);
               memory != memories_.end()) {
      reasons.push_back(fmt::format("it remembers: {} ({})", what_happened(memory->incident),
                                    how_it_knows(*memory)));
    }
    return reasons;
  }

  std::vector<SheetEntry> group_likings() const {
    std::vector<SheetEntry> entries;
    if (engine_.is_retired(id_of(state_.who))) {
      return entries;  // It is still a member, but likes no one.
    }
    for (const appraisal::GroupId own : engine_.groups(id_of(state_.who))) {
      for (const appraisal::GroupId other : engine_.group_relations(own)) {
        entries.push_back({printable(fmt::format("anyone in {}", engine_.group_name(other))),
                           *engine_.group_liking(own, other),
                           {printable(fmt::format("it is in {}", engine_.group_name(own)))}});
      }
    }
    sort_by_strength(entries);
    return entries;
  }

  /// "theft befell smith, caused by bandit"; or "theft, caused by bandit", if this is the smith.
  std::string what_happened(const Incident& incident) const {
    const bool has_only_a_kind =
        world_.name_of(incident).empty() && incident.kind != IncidentKind{};
    return printable(fmt::format(
        "{}{}{}", has_only_a_kind ? world_.name_of(incident.kind) : title_of(incident, world_),
        incident.subject == state_.who ? "" : fmt::format(" befell {}", name_of(incident.subject)),
        incident.cause ? fmt::format(", caused by {}", name_of(*incident.cause)) : ""));
  }

  std::string how_it_knows(const Recollection& memory) const {
    return fmt::format("{}{} ago",
                       memory.teller ? fmt::format("told by {} ", name_of(*memory.teller)) : "",
                       duration_text(memory.age));
  }

  const StoryWorld& world_;
  const AgentState& state_;
  const Standing& standing_;
  const appraisal::Engine& engine_ = world_.engine;
  std::vector<Recollection> memories_ = state_.memories.value_or(std::vector<Recollection>());
};

}  // namespace

AgentRow row_of(Party agent, const StoryWorld& world) {
  const appraisal::Emotions emotions = world.engine.emotions(id_of(agent));
  const auto face = emotions.strongest_above(least_shown_on_a_face);
  return {.who = agent,
          .name = world.name_of(agent),
          .morale = world.engine.morale(id_of(agent)),
          .face = face,
          .intensity = face ? emotions[*face] : 0,
          .retired = world.engine.is_retired(id_of(agent))};
}

CharacterSheet sheet_of(Party agent, const std::shared_ptr<const StoryWorld>& world) {
  CharacterSheet sheet{.row = row_of(agent, *world),
                       .state = world->state_of(id_of(agent), appraisal::Gain::ignore),
                       .standing = world->standing_of(agent),
                       .legend = world};
  const SheetWriter writer(*world, sheet.state, sheet.standing);
  sheet.morale = writer.morale();
  sheet.emotions = writer.emotions();
  sheet.likings = writer.likings();
  sheet.memories = writer.memories();
  return sheet;
}

}  // namespace waiter
