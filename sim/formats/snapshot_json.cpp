#include "sim/formats/snapshot_json.hpp"

#include <algorithm>
#include <chrono>

#include <nlohmann/json.hpp>
#include "sim/inspect/axes.hpp"

namespace waiter {
namespace {

void add_if_any(Json& object, const char* key, const std::string& text) {
  if (!text.empty()) {
    object[key] = text;
  }
}

void add_if_any(Json& object, const char* key, std::optional<Party> party, const Legend& legend) {
  if (party) {
    object[key] = legend.name_of(*party);
  }
}

Json pad_json(const appraisal::Pad& pad) {
  Json object = object_with_room(4);
  for (const auto& [name, value] : pad_axes) {
    object[name] = pad.*value;
  }
  return object;
}

Json to_json(const Incident& incident, const Legend& legend) {
  Json object{{"event", incident.number}};
  add_if_any(object, "name", legend.name_of(incident));
  add_if_any(object, "kind", legend.name_of(incident.kind));
  object["subject"] = legend.name_of(incident.subject);
  object["desirability"] = incident.desirability;
  object["expected"] = incident.expected;
  add_if_any(object, "cause", incident.cause, legend);
  if (incident.probability) {
    object["probability"] = *incident.probability;
  }
  if (incident.sacrifice) {
    object["sacrifice"] = *incident.sacrifice;
  }
  if (incident.intent != 1) {
    object["intent"] = incident.intent;
  }
  if (incident.chosen) {
    object["chosen"] = true;
  }
  if (incident.rival) {
    object["rival"] = legend.name_of(*incident.rival);
    object["rival_gain"] = incident.rival_gain;
  }
  return object;
}

Json to_json(const Recollection& memory, const Legend& legend) {
  Json object = to_json(memory.incident, legend);
  add_if_any(object, "from", memory.teller, legend);
  if (memory.emotion) {
    object["emotion"] = name(*memory.emotion);
  }
  object["intensity"] = memory.intensity;
  object["age_ms"] = milliseconds_json(memory.age);
  object["freshness"] = memory.freshness;
  return object;
}

Json to_json(const appraisal::MoraleReason& reason, const Legend& legend) {
  Json object{{"kind", legend.name_of(IncidentKind{reason.kind})},
              {"value", reason.value},
              {"count", reason.count}};
  if (reason.subject) {
    object["subject"] = legend.name_of(static_cast<Party>(*reason.subject));
  }
  object["time_left_ms"] = milliseconds_json(reason.time_left);
  return object;
}

Json to_json(const appraisal::LikingReason& reason, const Legend& legend) {
  using enum appraisal::LikingSource;
  if (reason.source != events) {
    return {{"source", reason.source == groups ? "groups" : "other"}, {"value", reason.value}};
  }
  return {{"source", "events"},
          {"kind", legend.name_of(IncidentKind{reason.kind})},
          {"value", reason.value},
          {"count", reason.count}};
}

template <typename Reason>
Json reasons_json(const std::vector<Reason>& reasons, const Legend& legend) {
  Json list = Json::array();
  for (const Reason& reason : reasons) {
    list.push_back(to_json(reason, legend));
  }
  return list;
}

}  // namespace

Json to_json(const AgentState& agent, const Legend& legend) {
  const Feelings& feelings = agent.feelings;
  Json object = object_with_room(6);
  object["emotions"] = emotions_json(feelings.emotions);
  object["pad"] = pad_json(agent.pad);
  Json& goals = object["goals"] = object_with_room(feelings.goals.size());
  for (const auto& [goal, likelihood] : feelings.goals) {
    append_member(goals, legend.name_of(goal), likelihood);
  }
  Json& relations = object["relations"] = object_with_room(feelings.relations.size());
  for (const auto& [other, liking, emotions] : feelings.relations) {
    Json relation = object_with_room(2);
    relation["like"] = liking;
    relation["emotions"] = emotions_json(emotions);
    append_member(relations, legend.name_of(other), std::move(relation));
  }
  if (feelings.mood) {
    object["mood"] = mood_json(*feelings.mood);
  }
  if (agent.memories) {
    Json& memories = object["memories"] = Json::array();
    for (const Recollection& memory : *agent.memories) {
      memories.push_back(to_json(memory, legend));
    }
  }
  if (agent.retired) {
    object["retired"] = true;
  }
  return object;
}

Json to_json(const AgentState& agent, const Standing& standing, const Legend& legend) {
  Json object = to_json(agent, legend);
  auto member = object["relations"].begin();
  for (const RelationState& relation : agent.feelings.relations) {
    (*member++)["reasons"] = reasons_json(standing.liking_reasons.at(relation.to), legend);
  }
  if (agent.memories) {
    for (Json& memory : object["memories"]) {
      const auto time = standing.incident_times.at(memory["event"].get<std::uint64_t>());
      memory["time_ms"] = milliseconds_json(time);
    }
  }
  object["morale"] = {{"value", standing.morale},
                      {"reasons", reasons_json(standing.morale_reasons, legend)}};
  if (!standing.groups.empty()) {
    object["groups"] = standing.groups;
  }
  return object;
}

Json agents_json(const Snapshot& snapshot) {
  Json agents = object_with_room(snapshot.agents.size());
  for (const AgentState& agent : snapshot.agents) {
    append_member(agents, snapshot.legend->name_of(agent.who), to_json(agent, *snapshot.legend));
  }
  return agents;
}

Json to_json(const RaisedEmotion& raised, const Legend& legend) {
  Json object{{"agent", legend.name_of(raised.who)},
              {"emotion", name(raised.emotion)},
              {"intensity", raised.intensity}};
  if (const auto* incident = std::get_if<Incident>(&raised.about)) {
    object.update(to_json(*incident, legend));
    object["net"] = raised.delta;
    object["habituation"] = raised.habituation;
    add_if_any(object, "from", raised.teller, legend);
  } else if (const auto* goal = std::get_if<GoalKey>(&raised.about)) {
    object["goal"] = legend.name_of(*goal);
    object["owner"] = legend.name_of(raised.owner);
    object["delta"] = raised.delta;
  }
  add_if_any(object, "cause", raised.cause, legend);
  add_if_any(object, "toward", raised.toward, legend);
  return object;
}

Json emotions_json(const appraisal::Emotions& emotions) {
  Json object = object_with_room(8);
  for (const appraisal::Emotion emotion : appraisal::all_emotions()) {
    if (emotions[emotion] > 0) {
      object[name(emotion)] = emotions[emotion];
    }
  }
  return object;
}

Json mood_json(const appraisal::Pad& mood) {
  Json object = pad_json(mood);
  object["name"] = mood_name(mood);
  return object;
}

Json milliseconds_json(appraisal::Seconds time) {
  // A time can be vast, but JSON has no infinity.
  constexpr appraisal::Seconds longest{1e300};
  return std::min(time, longest) / std::chrono::milliseconds(1);
}

}  // namespace waiter
