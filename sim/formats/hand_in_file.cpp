#include "sim/formats/hand_in_file.hpp"

#include <algorithm>
#include <array>

#include <fmt/chrono.h>
#include <utf8.h>
#include <boost/crc.hpp>

#include "sim/formats/scenario_changes.hpp"
#include "sim/formats/scenario_file.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

using Lines = std::vector<std::string>;

constexpr std::uint64_t hand_in_version = 1;
constexpr std::string_view first_words = "Robot Waiter hand-in, version ";
constexpr std::string_view closing = "End of the hand-in. Checksum: ";
constexpr std::string_view hint_was = "The hint was opened ";
constexpr std::string_view answer_was = "The model answer was opened ";

// In the order of Shown.
constexpr std::array<std::string_view, 5> when_shown{
    "", "before the student's own answer.", "after the student's own answer.", "at some time.",
    "after the student's own answer, which was then changed."};

/// Trimmed, whatever ends them.
Names lines_of(std::string_view text) {
  Names lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    lines.push_back(trimmed(text.substr(0, end)));
    text.remove_prefix(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
  }
  return lines;
}

/// Blind to line ends, indents and blank lines, which editors and mail programs change.
std::string checksum_of(std::span<const std::string_view> lines) {
  boost::crc_32_type crc;
  for (const std::string_view line : lines) {
    crc.process_bytes(line.data(), line.size());
  }
  return fmt::format("{:08x}", crc.checksum());
}

/// Takes the prefix off the line, if it has it.
bool take(std::string_view& line, std::string_view prefix) {
  const bool has_it = line.starts_with(prefix);
  line.remove_prefix(has_it ? prefix.size() : 0);
  return has_it;
}

/// Takes a number of up to nine digits off the line, and the words after it.
std::optional<int> take_number(std::string_view& line, std::string_view then) {
  const std::size_t digits = std::min(line.find_first_not_of("0123456789"), line.size());
  const auto number = digits < 10 ? parse_whole(line.substr(0, digits)) : std::nullopt;
  line.remove_prefix(digits);
  return number && take(line, then) ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

/// "Round 1, step 13: remove [0, 6]".
std::optional<Click> read_click(std::string_view line) {
  const auto round = take(line, "Round ") ? take_number(line, ", step ") : std::nullopt;
  const auto step = take_number(line, ": ");
  const auto operation = find_name(operation_names, line.substr(0, line.find(' ')));
  line.remove_prefix(std::min(line.find('['), line.size()));
  const auto row = take(line, "[") ? take_number(line, ", ") : std::nullopt;
  const auto column = take_number(line, "]");
  if (!round || !step || !operation || !row || !column || *round == 0 || *step == 0) {
    return std::nullopt;
  }
  return Click{{*round, *step}, {static_cast<Operation>(*operation), {*row, *column}}};
}

void quote(std::string_view text, Lines& lines) {
  for (const std::string_view line : lines_of(trimmed(text))) {
    lines.push_back("> " + printable(line));
  }
}

void list_attempt(const Attempt& attempt, const Task* task, Lines& lines) {
  lines.push_back(fmt::format("Met in round {}, at step {}{}.", attempt.met_at.round,
                              attempt.met_at.step,
                              attempt.has_lapsed ? ", but the challenge has changed since" : ""));
  for (const auto& [moment, edit] : attempt.run.clicks) {
    lines.push_back(fmt::format("Round {}, step {}: {} {}", moment.round, moment.step,
                                name(edit.operation), to_text(edit.cell)));
  }
  if (attempt.has_own_scenario) {
    for (const std::string& change :
         changes_between(task != nullptr ? &task->start.scenario : nullptr, attempt.run.scenario)) {
      lines.push_back("Changed: " + change);
    }
  }
}

/// `task` is null if its lesson is not open.
Lines lines_for(const TaskNotes& notes, const Task* task) {
  Lines lines;
  quote(notes.own_answer, lines);
  if (!notes.choice.empty()) {
    lines.push_back("Chose: " + on_one_line(notes.choice));
  }
  for (const auto& [scale, rating] : notes.ratings) {
    lines.push_back(fmt::format("Rated {}: {}", printable(scale), decimal(rating)));
  }
  if (notes.attempt) {
    list_attempt(*notes.attempt, task, lines);
  } else {
    quote(notes.attempt_in_words, lines);
  }
  if (lines.empty()) {
    lines.emplace_back("Not done.");
  }
  for (const auto& [shown, what] :
       {std::pair{notes.hint, hint_was}, {notes.model_answer, answer_was}}) {
    if (shown != Shown::never) {
      lines.push_back(fmt::format("{}{}", what, when_shown.at(static_cast<std::size_t>(shown))));
    }
  }
  return lines;
}

std::string text_for(const NotedLesson& noted, const Lesson* lesson) {
  std::string tasks;
  int set = 0;
  int done = 0;
  for (std::size_t index = 0; index < noted.tasks.size(); ++index) {
    const auto& [key, notes, is_withdrawn] = noted.tasks[index];
    if (key.kind == TaskKind::text) {
      continue;
    }
    set += is_withdrawn ? 0 : 1;
    done += !is_withdrawn && notes.is_done() ? 1 : 0;
    const Task* task = lesson != nullptr && !is_withdrawn ? &lesson->tasks[index] : nullptr;
    tasks +=
        fmt::format("\n{}: {}\n    {}\n",
                    is_withdrawn ? "No longer in the lesson" : fmt::format("Task {}", index + 1),
                    on_one_line(key.text), fmt::join(lines_for(notes, task), "\n    "));
  }
  return fmt::format("\n\nLesson: {}\nVersion: {}\nDone: {} of {}\n{}", on_one_line(noted.name),
                     noted.version.empty() ? "unknown" : printable(noted.version), done, set,
                     tasks);
}

class Reader {
 public:
  HandIn read(std::span<const std::string_view> lines) {
    const auto end = std::ranges::find_if(
        lines, [](std::string_view line) { return line.starts_with(closing); });
    std::optional<std::size_t> first_unread;
    std::size_t number = 0;
    for (const std::string_view line : std::span(lines.begin(), end)) {
      ++number;
      if (!line.empty() && !read_heading(line) && !read_note(line) && !first_unread) {
        first_unread = number;
      }
    }
    if (end == lines.end()) {
      hand_in_.faults.emplace_back("is cut short");
    } else if (end->substr(closing.size()) != checksum_of({lines.begin(), end})) {
      hand_in_.faults.emplace_back("was changed after it was made");
    } else if (std::any_of(end + 1, lines.end(), [](auto line) { return !line.empty(); })) {
      hand_in_.faults.emplace_back("has text after its end, which is not marked");
    }
    if (first_unread) {
      hand_in_.faults.push_back(
          fmt::format("has lines that cannot be read, from line {}", *first_unread));
    }
    return std::move(hand_in_);
  }

 private:
  bool read_heading(std::string_view line) {
    std::vector<HandedLesson>& lessons = hand_in_.lessons;
    if (take(line, "Student:")) {
      hand_in_.student = trimmed(line);
    } else if (take(line, "Notebook:")) {
      hand_in_.notebook = trimmed(line);
    } else if (take(line, "Date:")) {
      hand_in_.date = trimmed(line);
    } else if (take(line, "Lesson:")) {
      lessons.push_back({std::string(trimmed(line))});
      task_ = nullptr;
    } else if (!lessons.empty() && take(line, "Version:")) {
      lessons.back().version = trimmed(line);
    } else if (!lessons.empty() && take(line, "Task ")) {
      const auto number = take_number(line, ":");
      task_ = &lessons.back().tasks.emplace_back(
          HandedTask{static_cast<std::size_t>(number.value_or(0)), std::string(trimmed(line))});
      return number.has_value();
    } else if (take(line, "No longer in the lesson:")) {
      task_ = &(withdrawn_ = {});
    } else {
      return take(line, first_words) || take(line, "Made by:") || take(line, "Done:");
    }
    return true;
  }

  bool read_note(std::string_view line) {
    if (task_ == nullptr) {
      return false;
    }
    TaskNotes& notes = task_->notes;
    if (take(line, ">")) {
      notes.own_answer.append(notes.own_answer.empty() ? "" : "\n").append(trimmed(line));
    } else if (take(line, "Chose:")) {
      notes.choice = trimmed(line);
    } else if (take(line, "Rated ")) {
      const Names parts = split(line, ':');
      const auto rating = parts.size() == 2 ? parse_number(parts[1]) : std::nullopt;
      return rating && notes.ratings.emplace(parts[0], *rating).second;
    } else if (take(line, "Met")) {
      task_->claims_met = true;
    } else if (take(line, "Changed:")) {
      task_->changes.emplace_back(trimmed(line));
    } else if (const auto click = read_click(line)) {
      task_->clicks.push_back(*click);
    } else if (take(line, hint_was)) {
      return read_shown(line, notes.hint);
    } else if (take(line, answer_was)) {
      return read_shown(line, notes.model_answer);
    } else {
      return line == "Not done.";
    }
    return true;
  }

  static bool read_shown(std::string_view words, Shown& shown) {
    const auto found = find_name(when_shown, words);
    shown = found ? static_cast<Shown>(*found) : Shown::at_some_time;
    return found.has_value();
  }

  HandIn hand_in_;
  HandedTask* task_ = nullptr;
  HandedTask withdrawn_;  // Its notes are read, and then dropped.
};

}  // namespace

std::string on_one_line(std::string_view text) {
  return std::string(trimmed(printable(cut_short(text, Lesson::longest_text))));
}

std::string hand_in_text(Notebook notebook, std::span<const Lesson> lessons, std::time_t date) {
  std::string text = fmt::format(
      "{}{}\nStudent: {}\nNotebook: {}\nDate: {:%Y-%m-%d %H:%M:%S} UTC\nMade by: Robot "
      "Waiter " WAITER_VERSION "\n",
      first_words, hand_in_version, printable(notebook.student), printable(notebook.id),
      fmt::gmtime(date));
  for (const Lesson& lesson : lessons) {
    if (const NotedLesson& noted = notebook.add(lesson); noted.has_notes()) {
      text += text_for(noted, &lesson);
    }
  }
  for (const NotedLesson& noted : notebook.lessons) {
    if (noted.has_notes() && std::ranges::count(lessons, noted.name, &Lesson::name) == 0) {
      text += text_for(noted, nullptr);
    }
  }
  return fmt::format("{}\n\n{}{}\n", text, closing, checksum_of(lines_of(text)));
}

bool holds_hand_in(std::string_view head) {
  return trimmed(without_byte_order_mark(head)).starts_with(first_words);
}

HandIn read_hand_in(Input input) {
  const auto refuse = [&](std::string_view cause) {
    throw InputError(fmt::format("{}: {}", input.name(), cause));
  };
  std::string_view head = trimmed(without_byte_order_mark(input.head()));
  if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF")) {
    refuse("is UTF-16; if it is a hand-in, save it as UTF-8");
  }
  if (!take(head, first_words)) {
    refuse("is no hand-in");
  }
  if (take_number(head, "") != static_cast<int>(hand_in_version)) {
    refuse("is a hand-in of another release; use a newer one");
  }
  const std::string bytes = input.read_document();
  const std::string text = utf8::replace_invalid(bytes);
  HandIn hand_in = Reader().read(lines_of(without_byte_order_mark(text)));
  if (text != bytes) {
    hand_in.faults.emplace_back("is not all UTF-8, so some letters are lost");
  }
  if (hand_in.student.empty()) {
    hand_in.faults.emplace_back("names no student");
  }
  return hand_in;
}

std::optional<Attempt> attempt_from_words(std::string_view words, const Task& task) {
  constexpr std::string_view before_scenario = "\nScenario: ";
  const std::size_t end = std::min(words.find(before_scenario), words.size());
  std::string_view rest = words.substr(0, end);
  const auto round = take(rest, "Met in round ") ? take_number(rest, ", at step ") : std::nullopt;
  const auto step = take_number(rest, ".");
  if (!round || !step || *round == 0) {
    return std::nullopt;
  }
  Attempt attempt{{*round, *step}, {task.start.scenario, task.start.options}, end < words.size()};
  try {
    if (attempt.has_own_scenario) {
      attempt.run.scenario =
          read_scenario(JsonNode::parse(words.substr(end + before_scenario.size()), ""));
    }
  } catch (const InputError&) {
    return std::nullopt;
  }
  for (const std::string_view line : lines_of(trimmed(rest))) {
    const auto click = read_click(line);
    if (!click || !attempt.run.scenario.board.floor.contains(click->edit.cell)) {
      return std::nullopt;
    }
    attempt.run.clicks.push_back(*click);
  }
  return attempt;
}

}  // namespace waiter
