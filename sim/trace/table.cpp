#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/explain/explanation.hpp"
#include "sim/explain/headline.hpp"
#include "sim/text/numbers.hpp"
#include "sim/trace/formats.hpp"

namespace waiter {
namespace {

constexpr std::string_view row_layout =
    "{:>4}  {:<10} {:>6} {:>6} {:>6} {:>6}  {:<14} {:>5} {:>5} {:>5}  {}";

template <typename... Cells>
std::string row(const Cells&... cells) {
  std::string line = fmt::format(row_layout, cells...);
  line.erase(line.find_last_not_of(' ') + 1);
  return line + '\n';
}

std::string round_heading(const StepRecord& record) {
  return fmt::format("\nRound {}: expects {}, customer friendliness {:.2f}\n", record.moment.round,
                     count_of(record.situation.expected, "step"), record.situation.friendliness) +
         row("step", "cell", "relief", "hope", "joy", "pride", "face", "P", "A", "D",
             "what happened");
}

std::string happenings(const StepRecord& record) {
  std::vector<std::string> parts;
  if (!record.changes.empty()) {
    parts.push_back(describe_changes(record));
  }
  for (const Stirring& raised : record.feelings.raised) {
    if (raised.toward == Role::user) {
      parts.push_back(
          fmt::format("{} {:.2f} toward the user", name(raised.emotion), raised.intensity));
    }
  }
  if (record.blocked()) {
    parts.emplace_back("no way");
  }
  if (record.ends_round()) {
    parts.emplace_back(record.delivered() ? "delivered" : "cut off by the step limit");
  }
  if (const auto& mood = record.feelings.mood;
      mood && (record.moment.step == 0 || record.ends_round())) {
    parts.push_back(
        fmt::format("mood {} (pleasure {})", mood_name(*mood), signed_decimal(mood->pleasure, 2)));
  }
  return fmt::format("{}", fmt::join(parts, "; "));
}

std::string explanation_lines(const StepRecord& record) {
  std::string text;
  for (const std::string& line : to_lines(explain(record))) {
    text += fmt::format("        {}\n", line);
  }
  return text + '\n';
}

}  // namespace

std::string table_header(const Scenario& scenario, RunOptions options) {
  std::string header = fmt::format("{}, seed {}\n", printable(scenario.name), options.seed);
  if (!scenario.description.empty()) {
    header += printable(scenario.description) + '\n';
  }
  return header +
         "Below 0, the four pairs are disappointment, despair, frustration and embarrassment.\n";
}

std::string table_entry(const StepRecord& record, bool explained) {
  const auto& [relief, hope, joy, pride] = record.pairs.items;
  const auto pair = [](double value) { return signed_decimal(value, 3); };
  const auto axis = [](double value) { return signed_decimal(value, 2); };
  return (record.moment.step == 0 ? round_heading(record) : "") +
         row(record.moment.step, to_text(record.position), pair(relief), pair(hope), pair(joy),
             pair(pride), record.face_name(), axis(record.pad.pleasure), axis(record.pad.arousal),
             axis(record.pad.dominance), happenings(record)) +
         (explained ? explanation_lines(record) : "");
}

}  // namespace waiter
