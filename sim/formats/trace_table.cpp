#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/formats/mind_file.hpp"
#include "sim/formats/trace_formats.hpp"
#include "sim/inspect/words.hpp"
#include "sim/restaurant/explain/explanation.hpp"
#include "sim/restaurant/explain/headline.hpp"
#include "sim/restaurant/explain/phrases.hpp"
#include "sim/restaurant/mind/fields.hpp"
#include "sim/text/numbers.hpp"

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

/// In a restaurant, the second column has a name before the cell.
std::string place_column(const Roster& roster, const std::string& name, const std::string& cell) {
  if (!roster.has_names()) {
    return cell;
  }
  std::size_t width = std::string_view("waiter").size();
  for (std::size_t i = 0; i < roster.size(); ++i) {
    width = std::max(width, count_characters(roster[i]));
  }
  return fmt::format("{:<{}}  {:<10}", printable(name), width, cell);
}

std::string promise_of(const WaiterRecord& waiter) {
  return fmt::format("expects {}, customer friendliness {:.2f}",
                     count_of(waiter.situation.expected, "step"), waiter.situation.friendliness);
}

std::string round_heading(const StepRecord& record) {
  const WaiterRecord& first = record.first_waiter();
  return fmt::format("\nRound {}{}{}\n", record.moment.round,
                     record.regime.empty() ? "" : fmt::format(" ({})", printable(record.regime)),
                     first.rules.reports_company ? "" : ": " + promise_of(first)) +
         row("step", place_column(record.roster(), "waiter", "cell"), "relief   hope    joy  pride",
             "face", "    P     A     D", "what happened");
}

void add_company(std::vector<std::string>& parts, const StepRecord& record,
                 const WaiterRecord& waiter) {
  if (waiter.table && waiter.just_started()) {
    parts.push_back(fmt::format("takes table {}, {}", *waiter.table + 1, promise_of(waiter)));
  }
  if (std::string passage = describe_passage(waiter); !passage.empty()) {
    parts.push_back(std::move(passage));
  }
  for (const Impression& impression : record.impressions) {
    if (impression.waiter == waiter.index && impression.liking_change != 0) {
      parts.push_back(describe(impression, waiter.roster));
      parts.back().pop_back();
    }
  }
}

std::string happenings(const StepRecord& record, const WaiterRecord& waiter, bool with_changes) {
  std::vector<std::string> parts;
  if (waiter.activity && waiter.activity->action != Action::go) {
    parts.push_back(spaced(name(waiter.activity->action)));
  }
  if (with_changes && !record.changes.empty()) {
    parts.push_back(describe_changes(record));
  }
  if (waiter.rules.reports_company) {
    add_company(parts, record, waiter);
  }
  for (const RaisedEmotion& raised : waiter.raised) {
    if (raised.who == Role::waiter && raised.toward == Role::user) {
      parts.push_back(
          fmt::format("{} {:.2f} toward the user", name(raised.emotion), raised.intensity));
    }
  }
  for (const auto& [emotion, own] : waiter.mind.text().emotions) {
    if (const float felt = waiter.feelings.emotions[emotion]; felt >= 0.005F) {
      parts.push_back(fmt::format("{} {:.2f}", spaced(name(emotion)), felt));
    }
  }
  if (waiter.activity && waiter.activity->slipped) {
    parts.emplace_back("slipped");
  }
  if (waiter.blocked()) {
    parts.emplace_back("no way");
  }
  if (const auto outcome = waiter.outcome) {
    parts.push_back(spaced(name(*outcome)) +
                    (outcome == Outcome::cut_off ? " by the step limit" : ""));
  }
  if (waiter.feelings.mood && (record.moment.step == 0 || record.ends_round)) {
    parts.push_back(fmt::format("mood {} ({})", mood_in_words(waiter.feelings),
                                signed_decimal(waiter.feelings.mood_shift(), 2)));
  }
  return fmt::format("{}", fmt::join(parts, "; "));
}

std::string explanation_lines(const WaiterRecord& waiter) {
  std::string text;
  for (const std::string& line : to_lines(explain(waiter))) {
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
  std::string rows;
  for (const WaiterRecord& waiter : record.waiters) {
    if (!waiter.on_floor && waiter.raised.empty()) {
      continue;
    }
    rows += row(record.moment.step,
                place_column(waiter.roster, waiter.own_name(),
                             waiter.on_floor ? to_text(waiter.position) : "off"),
                cells(Group::pairs, waiter, 3), waiter.shown_face_name(),
                cells(Group::pad, waiter, 2), happenings(record, waiter, rows.empty()));
    rows += explained ? explanation_lines(waiter) : "";
  }
  return record.moment.step == 0 ? round_heading(record) + rows : rows;
}

}  // namespace waiter
