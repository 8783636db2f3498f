#include <algorithm>
#include <memory>

#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "sim/formats/lesson_file.hpp"
#include "sim/platform/disk.hpp"
#include "sim/platform/output.hpp"
#include "sim/session/marking.hpp"
#include "sim/session/storage.hpp"
#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

struct MarkArguments {
  std::string folder;
  std::vector<std::string> lessons;
  std::string output = "-";
};

std::vector<Lesson> chosen_lessons(const MarkArguments& arguments) {
  std::vector<Lesson> lessons;
  for (const std::string& name : arguments.lessons) {
    if (const auto file = file_named(built_in_lesson_names(), name)) {
      refuse_to_overwrite(*file, arguments.output);
    }
    Lesson lesson = load_lesson(disk(), name);
    if (std::ranges::count(lessons, lesson.name, &Lesson::name) > 0) {
      throw InputError(fmt::format("{}: another --lesson is called {} too", input_name(name),
                                   in_quotes(lesson.name)));
    }
    lessons.push_back(std::move(lesson));
  }
  return lessons;
}

void mark(const MarkArguments& arguments) {
  const ClassMarks marks =
      arguments.lessons.empty()
          ? mark_folder(disk(), arguments.folder, built_in_lessons(), LessonsSet::those_worked_on)
          : mark_folder(disk(), arguments.folder, chosen_lessons(arguments), LessonsSet::all);
  for (const std::string& notice : marks.notices) {
    write_message(notice + '\n');
  }
  if (marks.students.empty()) {
    throw InputError(input_name(arguments.folder) + ": has no hand-in");
  }
  if (arguments.output != "-") {
    refuse_to_replace_hand_in(disk(), arguments.output);
  }
  disk().replace(arguments.output, marks_csv(marks));
  write_message(fmt::format("Marked {} on {}. {}\n",
                            count_of(static_cast<double>(marks.students.size()), "student"),
                            count_of(static_cast<double>(marks.lessons.size()), "lesson"),
                            agreement_of(marks).in_words()));
}

}  // namespace

void add_mark_command(Command program) {
  const auto arguments = std::make_shared<MarkArguments>();

  Command command = program.subcommand("mark", "Mark a class's hand-ins, as CSV");
  command.positional("FOLDER", arguments->folder, Need::required,
                     "It holds the hand-ins, or folders that do");
  command.repeated("--lesson", "NAME-OR-FILE", arguments->lessons,
                   "Mark this lesson (default: each built-in one that anyone worked on)");
  command.file("--output", arguments->output, "Write here instead of to standard output");
  command.epilogue(fmt::format(R"(Built-in lessons:
  {}

Examples:
  robot-waiter-cli mark hand-ins --output marks.csv
  robot-waiter-cli mark hand-ins --lesson coping --lesson mine.json)",
                               fmt::join(built_in_lesson_names(), ", ")));
  command.action([arguments] {
    mark(*arguments);
    return success;
  });
}

}  // namespace waiter
