#include "sim/session/marking.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "sim/formats/hand_in_file.hpp"
#include "sim/formats/scenario_changes.hpp"
#include "sim/io/csv_line.hpp"
#include "sim/study/examiner.hpp"
#include "sim/study/scales.hpp"

namespace waiter {
namespace {

namespace fs = std::filesystem;

constexpr int deepest_folder = 3;  // Course sites give each student a folder.

void find_files(const Files& files, const fs::path& folder, int depth,
                std::vector<fs::path>& found) {
  for (const fs::path& path : files.files_beside(folder / "any")) {
    const std::size_t before = found.size();
    if (files.kind_of(path) != Files::Kind::regular && depth < deepest_folder) {
      find_files(files, path, depth + 1, found);
    }
    if (found.size() == before) {
      found.push_back(path);
    }
    if (found.size() > max_files_to_mark) {
      throw InputError(fmt::format("{}: has more than the limit of {} files", input_name(folder),
                                   max_files_to_mark));
    }
  }
}

/// Throws InputError.
bool replay_meets(const Task& task, const HandedTask& handed) {
  Recording run{with_changes(task.start.scenario, handed.changes), task.start.options,
                handed.clicks};
  if (!std::ranges::all_of(run.clicks, [&](const Click& click) {
        return run.scenario.board.floor.contains(click.edit.cell);
      })) {
    throw InputError("a click is off the board");
  }
  std::ranges::stable_sort(run.clicks, {}, &Click::moment);
  return verdict_on(task, std::move(run)) == Verdict::met;
}

/// Keeps what fits the task, and throws InputError for what does not.
void mark_task(const Task& task, const HandedTask& handed, TaskMark& mark) {
  const TaskNotes& notes = handed.notes;
  mark = {{.hint = notes.hint, .model_answer = notes.model_answer}};
  if (task.kind == TaskKind::question) {
    mark.notes.own_answer = notes.own_answer;
  } else if (task.kind == TaskKind::choice && !notes.choice.empty()) {
    const Option* chosen = task.option_called(notes.choice, on_one_line);
    if (chosen == nullptr) {
      throw InputError("its choice is none of the options");
    }
    mark.notes.choice = on_one_line(chosen->text);
    mark.is_right = chosen->is_right;
  } else if (task.kind == TaskKind::rating) {
    for (const auto& [scale, rating] : notes.ratings) {
      if (std::ranges::count(task.scales, scale) == 0 ||
          rating < scale_named(scale).field->range.low || rating > 1) {
        throw InputError("a rating is on none of the scales");
      }
    }
    mark.notes.ratings = notes.ratings;
  } else if (task.kind == TaskKind::challenge && handed.claims_met) {
    mark.is_right = false;
    if (!replay_meets(task, handed)) {
      throw InputError("it is said to be met, but its replay does not meet it");
    }
    mark.is_right = true;
  }
}

/// By its number in the same version of the lesson, and else by its text.
std::optional<std::size_t> find_task(const Lesson& lesson, const HandedLesson& handed_lesson,
                                     const HandedTask& handed, const std::vector<bool>& taken) {
  const auto is_its_text = [&](const std::string& text) {
    return on_one_line(text) == handed.text;
  };
  for (std::size_t index = 0; index < lesson.tasks.size(); ++index) {
    const Task& task = lesson.tasks[index];
    if (!taken[index] &&
        (handed_lesson.version == lesson.version
             ? handed.number == index + 1
             : is_its_text(task.text) || std::ranges::any_of(task.former_texts, is_its_text))) {
      return index;
    }
  }
  return std::nullopt;
}

std::vector<TaskMark> mark_lesson(const Lesson& lesson, const HandedLesson& handed_lesson,
                                  std::vector<std::string>& problems) {
  std::vector<TaskMark> marks(lesson.tasks.size());
  std::vector<bool> taken(lesson.tasks.size());
  std::size_t strays = 0;
  for (const HandedTask& handed : handed_lesson.tasks) {
    const auto index = find_task(lesson, handed_lesson, handed, taken);
    if (!index) {
      ++strays;
      continue;
    }
    taken[*index] = true;
    try {
      mark_task(lesson.tasks[*index], handed, marks[*index]);
    } catch (const InputError& error) {
      problems.push_back(fmt::format("gets nothing for task {} of {}: {}", *index + 1,
                                     in_quotes(lesson.name), error.what()));
    }
  }
  if (handed_lesson.version != lesson.version) {
    problems.push_back(
        fmt::format("is for another version of {}, and is marked on the {} that both have",
                    in_quotes(lesson.name),
                    count_of(static_cast<double>(handed_lesson.tasks.size() - strays), "task")));
  }
  return marks;
}

StudentMarks mark_student(const HandIn& hand_in, const std::vector<Lesson>& lessons,
                          LessonsSet set) {
  StudentMarks student{.student = hand_in.student,
                       .notebook = hand_in.notebook,
                       .date = hand_in.date,
                       .problems = hand_in.faults,
                       .is_intact = hand_in.faults.empty()};
  std::vector<bool> is_known(hand_in.lessons.size());
  for (const Lesson& lesson : lessons) {
    const auto handed =
        std::ranges::find(hand_in.lessons, on_one_line(lesson.name), &HandedLesson::name);
    if (handed == hand_in.lessons.end()) {
      student.tasks.emplace_back(lesson.tasks.size());
    } else {
      student.tasks.push_back(mark_lesson(lesson, *handed, student.problems));
      is_known[static_cast<std::size_t>(handed - hand_in.lessons.begin())] = true;
    }
  }
  const auto unknown =
      static_cast<std::size_t>(std::ranges::find(is_known, false) - is_known.begin());
  if (unknown < is_known.size() &&
      (set == LessonsSet::those_worked_on || std::ranges::count(is_known, true) == 0)) {
    student.problems.push_back(
        fmt::format("has work on {}, which is not among the lessons being marked",
                    in_quotes(hand_in.lessons[unknown].name)));
  } else if (is_known.empty()) {
    student.problems.emplace_back("has no work");
  }
  return student;
}

/// The latest intact one of a notebook's hand-ins. The date of any other cannot be trusted.
StudentMarks latest_of(std::vector<StudentMarks> all, std::size_t namesakes,
                       std::vector<std::string>& notices) {
  std::ranges::stable_sort(all, [](const StudentMarks& a, const StudentMarks& b) {
    return std::tie(a.is_intact, a.date) > std::tie(b.is_intact, b.date);
  });
  StudentMarks kept = all.front();
  if (namesakes > 0) {
    kept.problems.push_back("shares its name with " +
                            count_of(static_cast<double>(namesakes), "other notebook"));
  }
  for (const std::string& problem : kept.problems) {
    notices.push_back(kept.file + ": " + problem);
  }
  for (const StudentMarks& repeat : std::span(all).subspan(1)) {
    notices.push_back(fmt::format("{}: repeats the student {}, for whom {} is marked", repeat.file,
                                  in_quotes(kept.student), kept.file));
  }
  if (all.size() > 1) {
    kept.problems.push_back(fmt::format("is one of {} from this student", all.size()));
  }
  return kept;
}

/// Two notebooks of one name may be two students, so each keeps its row.
void drop_repeats(ClassMarks& marks) {
  using ByNotebook = std::map<std::string, std::vector<StudentMarks>>;
  std::map<std::pair<std::string, std::string>, ByNotebook> by_name;
  for (StudentMarks& one : std::exchange(marks.students, {})) {
    by_name[{folded(one.student), one.student.empty() ? one.file : ""}][one.notebook].push_back(
        std::move(one));
  }
  for (auto& [name, notebooks] : by_name) {
    for (auto& [id, all] : notebooks) {
      marks.students.push_back(latest_of(std::move(all), notebooks.size() - 1, marks.notices));
    }
  }
}

void drop_lessons_with_no_work(ClassMarks& marks) {
  for (auto lesson = std::ssize(marks.lessons); lesson-- > 0;) {
    const auto has_work = [&](const StudentMarks& student) {
      return std::ranges::any_of(student.tasks.begin()[lesson], [](const TaskMark& mark) {
        return mark.is_right || mark.notes != TaskNotes();
      });
    };
    if (std::ranges::none_of(marks.students, has_work)) {
      marks.lessons.erase(marks.lessons.begin() + lesson);
      for (StudentMarks& student : marks.students) {
        student.tasks.erase(student.tasks.begin() + lesson);
      }
    }
  }
}

}  // namespace

ClassMarks mark_folder(const Files& files, const fs::path& folder, std::vector<Lesson> lessons,
                       LessonsSet set, const OnProgress& on_progress) {
  if (const Files::Kind kind = files.kind_of(folder); kind != Files::Kind::other) {
    throw InputError(fmt::format("{}: {}", input_name(folder),
                                 kind == Files::Kind::missing
                                     ? "no such folder"
                                     : "is a file; give the folder that holds the hand-ins"));
  }
  std::vector<fs::path> paths;
  find_files(files, folder, 0, paths);
  ClassMarks marks{std::move(lessons)};
  for (double done = 0; const fs::path& path : paths) {
    on_progress(done++ / static_cast<double>(paths.size()));
    const std::string name = printable(path.lexically_relative(folder).string());
    try {
      if (files.kind_of(path) != Files::Kind::regular) {
        throw InputError(input_name(path) + ": is no hand-in");
      }
      marks.students.push_back(mark_student(read_hand_in(files.open(path)), marks.lessons, set));
      marks.students.back().file = name;
    } catch (const InputError& error) {
      marks.notices.push_back(name + std::string(error.what()).substr(input_name(path).size()));
    }
  }
  drop_repeats(marks);
  if (set == LessonsSet::those_worked_on) {
    drop_lessons_with_no_work(marks);
  }
  marks.moments = rated_moments(marks.lessons);
  std::ranges::sort(marks.notices);
  return marks;
}

void refuse_to_replace_hand_in(const Files& files, const fs::path& path) {
  if (files.kind_of(path) == Files::Kind::regular && holds_hand_in(files.open(path).head())) {
    throw InputError(input_name(path) + ": is a hand-in, and would be lost");
  }
}

std::string marks_csv(const ClassMarks& marks) {
  const auto line = [&](CsvLine::Kind kind, const StudentMarks& student) {
    CsvLine row(kind);
    marks.write_row(student, row);
    return std::move(row).finish();
  };
  std::string csv = line(CsvLine::Kind::header, marks.students.front());
  for (const StudentMarks& student : marks.students) {
    csv += line(CsvLine::Kind::row, student);
  }
  return csv;
}

}  // namespace waiter
