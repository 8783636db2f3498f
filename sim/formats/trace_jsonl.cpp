#include <nlohmann/json.hpp>

#include "sim/formats/scenario_file.hpp"
#include "sim/formats/snapshot_json.hpp"
#include "sim/formats/trace_formats.hpp"
#include "sim/inspect/words.hpp"
#include "sim/restaurant/explain/explanation.hpp"
#include "sim/restaurant/explain/face_appraisal.hpp"
#include "sim/restaurant/explain/snapshot_of.hpp"
#include "sim/restaurant/mind/fields.hpp"

namespace waiter {
namespace {

Json to_json(const FieldValue& value) {
  return std::visit(
      []<typename Held>(const Held& held) {
        if constexpr (std::is_same_v<Held, std::monostate>) {
          return Json();
        } else {
          return Json(held);
        }
      },
      value);
}

using FieldPlaces = std::vector<std::pair<Json::json_pointer, const Field*>>;

FieldPlaces places_of_fields() {
  FieldPlaces places;
  for (const Field& field : field_table()) {
    if (!field.json.empty()) {
      places.emplace_back(Json::json_pointer(field.json), &field);
    }
  }
  return places;
}

void add_fields(Json& entry, const FieldPlaces& places, const WaiterRecord& waiter) {
  for (const auto& [place, field] : places) {
    entry[place] = to_json(field->get(waiter));
  }
}

Json appraisal_json(const WaiterRecord& waiter) {
  const auto appraisal = appraisal_behind_face(waiter);
  if (!appraisal) {
    return {};
  }
  Json object = object_with_room(7);
  object["event"] = appraisal->event;
  object["relevance"] = appraisal->relevance;
  object["congruence"] = appraisal->congruence;
  object["certainty"] = appraisal->certainty;
  const auto cause = appraisal->cause;
  object["cause"] =
      cause ? Json(cause == Role::waiter ? waiter.own_name() : waiter.roster.name_of(*cause))
            : Json();
  object["control"] = appraisal->control ? Json(*appraisal->control) : Json();
  Json& remedies = object["remedies"] = Json::object();
  for (const auto& [action, chance] : appraisal->remedies) {
    remedies[name(action)] = chance;
  }
  return object;
}

void add_mood_and_reasons(Json& object, const WaiterRecord& waiter, bool explained) {
  if (waiter.feelings.mood) {
    Json& mood = object["mood"] = mood_json(*waiter.feelings.mood);
    mood["shift"] = waiter.feelings.mood_shift();
    mood["label"] = mood_in_words(waiter.feelings);
  }
  for (std::size_t i = 0; i < waiter.variables.size(); ++i) {
    object["variables"][waiter.mind.text().variables[i].name] = waiter.variables[i];
  }
  object["appraisal"] = appraisal_json(waiter);
  if (explained) {
    object["explanation"] = to_lines(explain(waiter));
  }
}

Json position_of(const WaiterRecord& waiter) {
  return waiter.on_floor ? Json{waiter.position.row, waiter.position.column} : Json();
}

Json to_json(const WaiterRecord& waiter, bool explained) {
  static const FieldPlaces shared = [] {
    FieldPlaces places = places_of_fields();
    std::erase_if(places, [](const auto& place) {
      const Field& field = *place.second;
      return field.group != Group::pairs && field.group != Group::pad &&
             !find_name(Names{"action", "outcome", "face", "shown_face"}, field.key);
    });
    return places;
  }();
  Json object = object_with_room(16);
  object["name"] = waiter.own_name();
  object["position"] = position_of(waiter);
  object["table"] = waiter.table ? Json(*waiter.table + 1) : Json();
  add_fields(object, shared, waiter);
  Json& likes = object["likes"] = object_with_room(waiter.roster.size());
  for (std::size_t other = 0; other < waiter.roster.size(); ++other) {
    if (other != waiter.index) {
      likes[waiter.roster[other]] = waiter.feelings.toward(Role::colleague(other)).liking;
    }
  }
  likes[Role::name(Role::user)] = waiter.feelings.toward(Role::user).liking;
  object["emotions"] = emotions_json(waiter.feelings.emotions);
  object["social_face"] = waiter.shown.toward() ? Json(waiter.shown_face_name()) : Json();
  add_mood_and_reasons(object, waiter, explained);
  return object;
}

Json to_json(const Impression& impression, const Roster& roster) {
  const Incident& incident = impression.incident;
  return {{"waiter", roster[impression.waiter]},
          {"kind", facts_of(incident.kind).name},
          {"subject", roster.name_of(incident.subject)},
          {"cause", incident.cause ? Json(roster.name_of(*incident.cause)) : Json()},
          {"desirability", incident.desirability},
          {"round", incident.moment.round},
          {"step", incident.moment.step},
          {"from", impression.teller ? Json(roster.name_of(*impression.teller)) : Json()},
          {"liking_change", impression.liking_change}};
}

void add_company(Json& entry, const StepRecord& record, bool explained) {
  Json& waiters = entry["waiters"] = Json::array();
  for (const WaiterRecord& waiter : record.waiters) {
    waiters.push_back(to_json(waiter, explained));
  }
  Json& impressions = entry["impressions"] = Json::array();
  for (const Impression& impression : record.impressions) {
    impressions.push_back(to_json(impression, record.roster()));
  }
}

}  // namespace

Json step_json(const StepRecord& record, bool explained) {
  static const FieldPlaces places = places_of_fields();
  const WaiterRecord& waiter = record.first_waiter();
  Json entry = object_with_room(22);
  entry["round"] = record.moment.round;
  entry["step"] = record.moment.step;
  entry["changes"] = Json::array();
  for (const auto& [edit, by] : record.changes) {
    Json& change = entry["changes"].emplace_back();
    write_edit(change, edit);
    change["by"] = name(by);
  }
  if (!record.regime.empty()) {
    entry["regime"] = record.regime;
  }
  add_fields(entry, places, waiter);
  entry["position"] = position_of(waiter);  // Whole numbers, or null.
  entry["feelings"] = agents_json(snapshot_of(waiter));
  add_mood_and_reasons(entry, waiter, explained);
  if (waiter.rules.reports_company) {
    add_company(entry, record, explained);
  }
  return entry;
}

}  // namespace waiter
