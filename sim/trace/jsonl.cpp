#include <algorithm>

#include "sim/explain/explanation.hpp"
#include "sim/files/json_writer.hpp"
#include "sim/scenario/scenario_file.hpp"
#include "sim/trace/formats.hpp"
#include "sim/trace/reports.hpp"

namespace waiter {
namespace {

std::string changes_json(const StepRecord& record) {
  std::vector<std::string> changes;
  for (const auto& [edit, by] : record.changes) {
    JsonObject change;
    changes.push_back(write_edit(change, edit).text("by", name(by)).line());
  }
  return json_list(changes);
}

}  // namespace

std::string jsonl_entry(const StepRecord& record, bool explained) {
  JsonObject pairs;
  for (const appraisal::Pair pair : appraisal::all_pairs) {
    pairs.number(name(pair), record.pairs[pair]);
  }
  JsonObject feelings;
  for (const AgentReport& report : reports_of(record.feelings)) {
    feelings.object(report.name, to_json(report));
  }
  JsonObject entry;
  entry.number("round", record.moment.round)
      .number("step", record.moment.step)
      .raw("changes", changes_json(record))
      .raw("position", to_text(record.position))
      .boolean("blocked", record.blocked())
      .boolean("delivered", record.delivered())
      .object("knowledge", JsonObject().numbers(named_knowledge(record)))
      .object("pairs", pairs)
      .text("face", record.face_name())
      .object("pad", pad_json(record.pad))
      .object("feelings", feelings);
  if (record.feelings.mood) {
    entry.object("mood", mood_json(*record.feelings.mood));
  }
  if (explained) {
    std::vector<std::string> lines = to_lines(explain(record));
    std::ranges::transform(lines, lines.begin(), json_text);
    entry.raw("explanation", json_list(lines));
  }
  return entry.line() + '\n';
}

}  // namespace waiter
