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

void add_fields(Json& entry, std::span<const Field> fields, const WaiterRecord& waiter) {
  for (const Field& field : fields) {
    if (!field.json.empty()) {
      entry[Json::json_pointer(field.json)] = to_json(field.get(waiter));
    }
  }
}

}  // namespace

std::string jsonl_entry(const StepRecord& record, bool explained) {
  const WaiterRecord& waiter = record.first_waiter();
  Json entry{
      {"round", record.moment.round}, {"step", record.moment.step}, {"changes", Json::array()}};
  for (const auto& [edit, by] : record.changes) {
    Json& change = entry["changes"].emplace_back();
    write_edit(change, edit);
    change["by"] = name(by);
  }
  add_fields(entry, fields_before_explanation(), waiter);
  entry["feelings"] = {{"waiter", to_json(report_on(Role::waiter, waiter.feelings))},
                       {"customer", to_json(report_on(Role::customer, waiter.customer.feelings))}};
  if (waiter.feelings.mood) {
    entry["mood"] = mood_json(*waiter.feelings.mood);
  }
  if (explained) {
    entry["explanation"] = to_lines(explain(waiter));
  }
  add_fields(entry, fields_after_explanation(), waiter);
  return report_text(entry) + '\n';
}

}  // namespace waiter
