#include "sim/story/story_world.hpp"

#include <fmt/format.h>
#include <utf8.h>

namespace waiter {

using appraisal::AgentId;

namespace {

std::optional<Party> party_if_any(std::optional<AgentId> agent) {
  return agent ? std::optional(party_of(*agent)) : std::nullopt;
}

/// `find` gives the first of a name, as an engine does. Two names that are not UTF-8 may print
/// alike.
template <typename Id>
std::string unique_name(Id id, std::uint64_t number, std::string name, const auto& find) {
  if (!name.empty() && find(name) == id && utf8::is_valid(name)) {
    return name;
  }
  name += name.empty() ? "#" : " #";
  while (find(name + std::to_string(number))) {
    name += '#';
  }
  return name + std::to_string(number);
}

}  // namespace

std::uint32_t StoryWorld::kind_number(const std::string& kind) {
  const auto [entry, is_new] =
      kind_numbers_.try_emplace(kind, static_cast<std::uint32_t>(kinds_.size()));
  if (is_new) {
    kinds_.push_back(kind);
  }
  return entry->second;
}

std::optional<std::uint32_t> StoryWorld::find_kind(const std::string& kind) const {
  const auto found = kind_numbers_.find(kind);
  return found == kind_numbers_.end() ? std::nullopt : std::optional(found->second);
}

void StoryWorld::note(const appraisal::Event& event, const std::string& name, Moment moment) {
  if (!name.empty()) {
    events_by_name_.emplace(name, events_.size());
  }
  events_.push_back({event, name, moment});
}

void StoryWorld::note(const Raising& raising) {
  raisings_.insert_or_assign({raising.raised.who, raising.raised.emotion}, raising);
}

const appraisal::Event* StoryWorld::find_event(const std::string& name) const {
  const auto found = events_by_name_.find(name);
  return found == events_by_name_.end() ? nullptr : &events_[found->second].event;
}

const StoryWorld::Raising* StoryWorld::latest_raising(Party who, appraisal::Emotion emotion) const {
  const auto found = raisings_.find({who, emotion});
  return found == raisings_.end() ? nullptr : &found->second;
}

const StoryWorld::NamedEvent* StoryWorld::noted(std::uint64_t number) const {
  return number - 1 < events_.size() ? &events_[static_cast<std::size_t>(number - 1)] : nullptr;
}

bool StoryWorld::has_kinds_or_groups() const {
  return !engine.kinds().empty() || !engine.groups().empty();
}

Incident StoryWorld::incident_of(const appraisal::Event& event) const {
  const auto number = static_cast<std::uint64_t>(event.id);
  return {.kind = IncidentKind{event.kind},
          .subject = party_of(event.subject),
          .cause = party_if_any(event.cause),
          .desirability = event.desirability,
          .moment = noted(number) != nullptr ? noted(number)->moment : Moment(),
          .number = number,
          .expected = event.expected,
          .probability = event.probability,
          .sacrifice = event.sacrifice,
          .intent = event.intent,
          .chosen = event.chosen,
          .rival = party_if_any(event.rival),
          .rival_gain = event.rival_gain};
}

Recollection StoryWorld::recollection_of(const appraisal::Memory& memory) const {
  return {.incident = incident_of(memory.event),
          .teller = party_if_any(memory.teller),
          .emotion = memory.emotion,
          .intensity = memory.intensity,
          .age = memory.age,
          .freshness = memory.freshness};
}

AgentState StoryWorld::state_of(AgentId agent, appraisal::Gain gain) const {
  AgentState state{.who = party_of(agent),
                   .feelings = {.emotions = engine.emotions(agent, gain),
                                .temperament = engine.temperament(agent),
                                .mood = engine.mood(agent),
                                .aggregator = engine.settings().pad},
                   .pad = engine.pad(agent, gain),
                   .retired = engine.is_retired(agent)};
  for (const appraisal::GoalId goal : engine.goals(agent)) {
    if (const auto likelihood = engine.likelihood(agent, goal)) {
      state.feelings.goals.push_back({static_cast<GoalKey>(goal), *likelihood});
    }
  }
  for (const AgentId other : engine.relations(agent)) {
    state.feelings.relations.push_back(
        {party_of(other), *engine.liking(agent, other), engine.emotions_toward(agent, other)});
  }
  if (engine.settings().memory > 0) {
    state.memories.emplace();
    for (const appraisal::Memory& memory : engine.memories(agent)) {
      state.memories->push_back(recollection_of(memory));
    }
  }
  return state;
}

Standing StoryWorld::standing_of(Party party) const {
  const AgentId agent = id_of(party);
  Standing standing{.morale = engine.morale(agent), .morale_reasons = engine.morale_reasons(agent)};
  for (const AgentId other : engine.relations(agent)) {
    standing.liking_reasons[party_of(other)] = engine.liking_reasons(agent, other);
  }
  for (const appraisal::GroupId group : engine.groups(agent)) {
    standing.groups.push_back(engine.group_name(group));
  }
  for (const appraisal::Memory& memory : engine.memories(agent)) {
    standing.incident_times[static_cast<std::uint64_t>(memory.event.id)] = memory.event.time;
  }
  return standing;
}

RaisedEmotion StoryWorld::raised_by(const appraisal::Appraisal& appraisal,
                                    const std::optional<appraisal::Hearsay>& hearsay) const {
  RaisedEmotion raised{.who = party_of(appraisal.agent),
                       .emotion = appraisal.emotion,
                       .intensity = appraisal.intensity,
                       .owner = party_of(appraisal.owner),
                       .cause = party_if_any(appraisal.cause),
                       .toward = party_if_any(appraisal.toward),
                       .delta = appraisal.delta,
                       .is_hearsay = hearsay.has_value(),
                       .teller = hearsay ? party_if_any(hearsay->teller) : std::nullopt,
                       .habituation = appraisal.habituation};
  if (const NamedEvent* known = noted(static_cast<std::uint64_t>(appraisal.event))) {
    raised.about = incident_of(known->event);
  } else if (appraisal.goal != appraisal::GoalId{}) {
    raised.about = static_cast<GoalKey>(appraisal.goal);
  }
  return raised;
}

std::string StoryWorld::name_of(Party party) const {
  const AgentId agent = id_of(party);
  const std::uint64_t place_in_creation = static_cast<std::uint64_t>(agent) >> 32U;
  return unique_name(agent, place_in_creation, engine.contains(agent) ? engine.name(agent) : "",
                     [&](std::string_view name) { return engine.find_agent(name); });
}

std::string StoryWorld::name_of(GoalKey goal) const {
  const auto id = static_cast<appraisal::GoalId>(goal);
  return unique_name(id, static_cast<std::uint32_t>(goal),
                     engine.contains_goal(id) ? engine.goal(id).name : "",
                     [&](std::string_view name) { return engine.find_goal(name); });
}

std::string StoryWorld::name_of(IncidentKind kind) const {
  const auto number = static_cast<std::uint32_t>(kind);
  if (number < kinds_.size()) {
    return kinds_[number];
  }
  const auto defined = engine.kind(number);
  return defined && !defined->name.empty() ? defined->name : fmt::format("kind {}", number);
}

std::string StoryWorld::name_of(const Incident& incident) const {
  const NamedEvent* known = noted(incident.number);
  return known != nullptr ? known->name : "";
}

}  // namespace waiter
