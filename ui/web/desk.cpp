// What a reload brings back: the run, the lesson's page, and what is typed or drawn but not saved.

#include <limits>

#include "sim/formats/lesson_file.hpp"
#include "sim/formats/recording_file.hpp"
#include "sim/formats/scenario_file.hpp"
#include "ui/web/workbench.hpp"

namespace waiter::ui::web {
namespace {

std::size_t index_at(const JsonNode& object, std::string_view key, std::size_t count) {
  return static_cast<std::size_t>(object.at(key).whole(0, count - 1));
}

void restore_lessons(const JsonNode& desk, CoursePart& course) {
  for (const JsonNode& lesson : desk.at("lessons").items("lesson")) {
    course.open_own(read_lesson(lesson, ""));
  }
  if (!desk.find("lesson")) {
    course.close();
    return;
  }
  Course::Page page{index_at(desk, "lesson", course.lessons().size())};
  if (desk.find("task")) {
    page.task = index_at(desk, "task", course.lessons()[page.lesson].tasks.size());
  }
  course.turn_to(page);
}

Json attempts_json(const Course::Attempts& attempts) {
  Json list = Json::array();
  for (const auto& [key, run] : attempts) {
    const auto& [student, lesson, version, task] = key;
    list.push_back({{"student", student},
                    {"lesson", lesson},
                    {"version", version},
                    {"task", task},
                    {"run", to_json(run)}});
  }
  return list;
}

Course::Attempts read_attempts(const JsonNode& list) {
  Course::Attempts attempts;
  for (const JsonNode& attempt : list.items("attempt")) {
    const auto task = index_at(attempt, "task", std::numeric_limits<int>::max());
    attempts.emplace(Course::AttemptKey{attempt.text_at("student"), attempt.text_at("lesson"),
                                        attempt.text_at("version"), task},
                     read_recording(attempt.at("run")));
  }
  return attempts;
}

}  // namespace

Json Workbench::desk() const {
  const Lab& lab = run_.lab();
  Json desk{{"run", to_json(lab.recording())},
            {"cursor", lab.cursor()},
            {"followed", lab.followed()},
            {"is_modified", run_.is_modified()},
            {"is_seed_fixed", run_.seed_is_fixed()},
            {"tab", tabs_.front()}};
  if (run_.has_mistake()) {
    desk["mind"] = to_json(run_.typed_mind().text());
  }
  if (course_) {
    desk["lessons"] = course_->own_lessons();
    desk["attempts"] = attempts_json(course_->left_attempts());
  }
  if (is_teaching()) {
    desk["lesson"] = course_->page().lesson;
    if (const auto task = course_->page().task) {
      desk["task"] = *task;
    }
  }
  if (const Scenario* draft = editor_.unsaved()) {
    desk["draft"] = to_json(*draft);
    desk["is_editing"] = editor_.is_shown();
  }
  return desk;
}

// The page's tasks end before their calls return, so each step here is done before the next.
void Workbench::restore(const JsonNode& desk) {
  if (desk.find("lessons")) {
    restore_lessons(desk, course());
    course_->restore_attempts(read_attempts(desk.at("attempts")));
  }
  const Recording run = read_recording(desk.at("run"));
  run_.open(run, {desk.at("is_modified").boolean() ? std::nullopt : std::optional(run)});
  run_.forget_history();
  run_.seek(index_at(desk, "cursor", run.steps + 1));
  run_.follow(index_at(desk, "followed", run.scenario.board.starts.size()));
  run_.fix_seed(desk.at("is_seed_fixed").boolean());
  tabs_.bring_to_front(desk.text_at("tab"));
  if (const auto mind = desk.find("mind")) {
    run_.edit_mind(read_mind_text(*mind), no_gesture);
  }
  if (const auto draft = desk.find("draft")) {
    editor_.recover(read_draft(*draft), desk.at("is_editing").boolean());
  }
}

}  // namespace waiter::ui::web
