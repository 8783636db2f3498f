#include "sim/formats/inspection.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "sim/formats/snapshot_json.hpp"
#include "sim/text/names.hpp"

namespace waiter {
namespace {

std::string face_text(const AgentRow& row) {
  if (row.face) {
    return fmt::format("{} {:.2f}", spaced(name(*row.face)), row.intensity);
  }
  return row.retired ? "retired" : "neutral";
}

/// An intensity has no sign.
std::string section(std::string_view heading, const std::vector<SheetEntry>& entries,
                    bool is_signed) {
  std::string lines = entries.empty() ? "" : fmt::format("  {}\n", heading);
  for (const SheetEntry& entry : entries) {
    lines +=
        fmt::format("    {:>5}  {}{}{}\n",
                    is_signed ? signed_hundredths(entry.value) : fmt::format("{:.2f}", entry.value),
                    entry.name, entry.reasons.empty() ? "" : ": ", fmt::join(entry.reasons, ", "));
  }
  return lines;
}

Json to_json(const CharacterSheet& sheet) {
  Json object = to_json(sheet.state, sheet.standing, *sheet.legend);
  object["face"] = sheet.row.face ? name(*sheet.row.face) : "neutral";
  Json& reasons = object["emotion_reasons"] = Json::object();
  for (const SheetEntry& entry : sheet.emotions) {
    reasons[name(*entry.emotion)] = entry.reasons;
  }
  return object;
}

}  // namespace

void write_rows(std::span<const AgentRow> rows, const Write& write) {
  // The name comes last, since it may have any width.
  const auto line = [&](std::string_view morale, std::string_view face, std::string_view name) {
    write(fmt::format("{:>6}  {:<19}  {}\n", morale, face, name));
  };
  line("morale", "face", "name");
  for (const AgentRow& row : rows) {
    line(signed_hundredths(row.morale), face_text(row), printable(row.name));
  }
}

std::string to_lines(const CharacterSheet& sheet) {
  std::string lines = printable(sheet.row.name) + '\n';
  const auto add = [&](std::string_view label, const std::string& text) {
    lines += fmt::format("  {:<8} {}\n", label, text);
  };
  add("face", face_text(sheet.row));
  if (const auto& mood = sheet.state.feelings.mood) {
    add("mood", std::string(mood_name(*mood)));
  }
  if (!sheet.standing.groups.empty()) {
    add("groups", printable(fmt::to_string(fmt::join(sheet.standing.groups, ", "))));
  }
  for (const auto& [goal, likelihood] : sheet.state.feelings.goals) {
    add("goal",
        fmt::format("{}: likelihood {:.2f}", printable(sheet.legend->name_of(goal)), likelihood));
  }
  add("morale", signed_hundredths(sheet.morale.value));
  for (const std::string& reason : sheet.morale.reasons) {
    add("", reason);
  }
  return lines + section("emotions", sheet.emotions, false) +
         section("likings", sheet.likings, true) + section("memories", sheet.memories, false);
}

void write_sheets_json(std::span<const AgentRow> rows,
                       const std::shared_ptr<const StoryWorld>& world, const Write& write) {
  write(fmt::format("{{\n  \"time_ms\": {},\n  \"agents\": {{",
                    report_text(milliseconds_json(world->engine.time()))));
  StreamedMembers members(write);
  for (const AgentRow& row : rows) {
    members.add(fmt::format("{}: {}", report_text(row.name),
                            report_text(to_json(sheet_of(row.who, world)))));
  }
  members.close("}");
  write("\n}\n");
}

}  // namespace waiter
