#include <nlohmann/json.hpp>

#include "sim/explain/explanation.hpp"
#include "sim/report/agent_report.hpp"
#include "sim/report/fields.hpp"
#include "sim/scenario/scenario_file.hpp"
#include "sim/trace/formats.hpp"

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

using Places = std::vector<std::pair<Json::json_pointer, const Field*>>;

Places places_of(std::span<const Field> fields) {
  Places places;
  for (const Field& field : fields) {
    if (!field.json.empty()) {
      places.emplace_back(Json::json_pointer(field.json), &field);
    }
  }
  return places;
}

void add_fields(Json& entry, const Places& places, const WaiterRecord& waiter) {
  for (const auto& [place, field] : places) {
    entry[place] = to_json(field->get(waiter));
  }
}

}  // namespace

std::string jsonl_entry(const StepRecord& record, bool explained) {
  static const Places earlier = places_of(fields_before_explanation());
  static const Places later = places_of(fields_after_explanation());
  const WaiterRecord& waiter = record.first_waiter();
  Json entry = object_with_room(20);
  entry["round"] = record.moment.round;
  entry["step"] = record.moment.step;
  entry["changes"] = Json::array();
  for (const auto& [edit, by] : record.changes) {
    Json& change = entry["changes"].emplace_back();
    write_edit(change, edit);
    change["by"] = name(by);
  }
  add_fields(entry, earlier, waiter);
  Json& feelings = entry["feelings"] = object_with_room(2);
  feelings["waiter"] = to_json(report_on(Role::waiter, waiter.feelings));
  feelings["customer"] = to_json(report_on(Role::customer, waiter.customer.feelings));
  if (waiter.feelings.mood) {
    entry["mood"] = mood_json(*waiter.feelings.mood);
  }
  if (explained) {
    entry["explanation"] = to_lines(explain(waiter));
  }
  add_fields(entry, later, waiter);
  return report_text(entry) + '\n';
}

}  // namespace waiter
