#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/explain/explanation.hpp"
#include "sim/explain/headline.hpp"
#include "sim/mind/mind_file.hpp"
#include "sim/report/fields.hpp"
#include "sim/text/numbers.hpp"
#include "sim/trace/formats.hpp"

namespace waiter {
namespace {

constexpr std::string_view row_layout = "{:>4}  {:<10} {}  {:<14} {}  {}";

template <typename... Cells>
std::string row(const Cells&... cells) {
  std::string line = fmt::format(row_layout, cells...);
  line.erase(line.find_last_not_of(' ') + 1);
  return line + '\n';
}

/// For values from -1 to 1.
std::string cells(Group group, const WaiterRecord& waiter, int places) {
  const auto width = static_cast<std::size_t>(places) + 3;
  std::string text;
  for (const Field* field : fields_in(group)) {
    const std::string value = signed_decimal(field->number(waiter), places);
    text.append(width - value.size() + (text.empty() ? 0 : 1), ' ').append(value);
  }
  return text;
}

std::string round_heading(const StepRecord& record) {
  const appraisal::Situation& situation = record.first_waiter().situation;
  return fmt::format("\nRound {}: expects {}, customer friendliness {:.2f}\n", record.moment.round,
                     count_of(situation.expected, "step"), situation.friendliness) +
         row("step", "cell", "relief   hope    joy  pride", "face", "    P     A     D",
             "what happened");
}

std::string happenings(const StepRecord& record) {
  const WaiterRecord& waiter = record.first_waiter();
  std::vector<std::string> parts;
  if (waiter.deed && waiter.deed->action != Action::go) {
    parts.push_back(spaced(name(waiter.deed->action)));
  }
  if (!record.changes.empty()) {
    parts.push_back(describe_changes(record));
  }
  for (const RaisedEmotion& raised : waiter.raised) {
    if (raised.toward == Role::user) {
      parts.push_back(
          fmt::format("{} {:.2f} toward the user", name(raised.emotion), raised.intensity));
    }
  }
  if (waiter.blocked()) {
    parts.emplace_back("no way");
  }
  if (const auto outcome = waiter.outcome) {
    parts.push_back(spaced(name(*outcome)) +
                    (outcome == Outcome::cut_off ? " by the step limit" : ""));
  }
  if (const auto& mood = waiter.feelings.mood;
      mood && (record.moment.step == 0 || record.ends_round)) {
    parts.push_back(
        fmt::format("mood {} (pleasure {})", mood_name(*mood), signed_decimal(mood->pleasure, 2)));
  }
  return fmt::format("{}", fmt::join(parts, "; "));
}

std::string explanation_lines(const StepRecord& record) {
  std::string text;
  for (const std::string& line : to_lines(explain(record.first_waiter()))) {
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
  if (scenario.settings.mind != Mind()) {
    header += fmt::format("Mind: {}\n", title_of(scenario.settings.mind));
  }
  return header +
         "Below 0, the four pairs are disappointment, despair, frustration and embarrassment.\n";
}

std::string table_entry(const StepRecord& record, bool explained) {
  const WaiterRecord& waiter = record.first_waiter();
  return (record.moment.step == 0 ? round_heading(record) : "") +
         row(record.moment.step, to_text(waiter.position), cells(Group::pairs, waiter, 3),
             waiter.face_name(), cells(Group::pad, waiter, 2), happenings(record)) +
         (explained ? explanation_lines(record) : "");
}

}  // namespace waiter
