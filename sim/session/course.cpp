#include "sim/session/course.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "sim/formats/lesson_file.hpp"
#include "sim/study/scales.hpp"

namespace waiter {
namespace {

using Outlook = Course::Status::Outlook;

std::string allowed_by(Means means) {
  Names words;
  for (const MeansFacts& facts : means_table) {
    if (means.*facts.member) {
      words.push_back(facts.words);
    }
  }
  return words.empty() ? "only watch" : alternatives(words);
}

Course::Status status_of(Verdict verdict, Moment at, const Challenge& challenge) {
  const std::string when = fmt::format("round {}, step {}", at.round, at.step);
  switch (verdict) {
    case Verdict::met: return {"✓ Met, in " + when + ".", Outlook::good};
    case Verdict::missed: return {"✗ This run did not meet it. Try something else.", Outlook::bad};
    case Verdict::spoilt: return {"✗ That went wrong in " + when + ". Try again.", Outlook::bad};
    case Verdict::unfair:
      return {"✗ This run does not count: you may only " + allowed_by(challenge.means) +
                  ". Press Restart.",
              Outlook::bad};
    case Verdict::open: break;
  }
  return {"Not met yet. You may " + allowed_by(challenge.means) + ". Start plays on."};
}

/// "✗ B: No." A wrong prediction is followed by the right one, as there is no second try.
std::string reply_to(const Task& task, std::vector<Option>::const_iterator chosen) {
  const auto line = [&](auto option) {
    return fmt::format("{} {}{}{}", option->is_right ? "✓" : "✗",
                       static_cast<char>('A' + (option - task.options.begin())),
                       option->reply.empty() ? "" : ": ", option->reply);
  };
  const auto right = std::ranges::find_if(task.options, &Option::is_right);
  return task.is_prediction && !chosen->is_right ? line(chosen) + "\n\n" + line(right)
                                                 : line(chosen);
}

/// For a student who comes back to the task.
std::string feedback_on(const Task& task, const TaskNotes& notes) {
  if (const auto chosen = std::ranges::find(task.options, notes.choice, &Option::text);
      chosen != task.options.end()) {
    return reply_to(task, chosen);
  }
  return task.kind == TaskKind::rating && notes.is_done() ? task.answer : "";
}

/// An introduction gives nothing away.
Recording given_room(const Lesson& lesson, std::optional<std::size_t> task) {
  Recording room = lesson.tasks[task.value_or(0)].start;
  room.steps = task ? room.steps : 0;
  return room;
}

Recording up_to_its_verdict(const Task& challenge, Recording run) {
  Examiner examiner(challenge, run);
  run.steps = challenge.start.steps;
  while (run.steps < Challenge::max_steps && examiner.judge_up_to(run.steps) == Verdict::open) {
    ++run.steps;
  }
  return run;
}

bool is_same_but_for_steps(const Recording& a, const Recording& b) {
  return !Work{a}.is_unsaved(b);
}

}  // namespace

Course::Course(Session& session, Coursework work, Coursework::OldNotes old_notes)
    : session_(session),
      work_(std::move(work)),
      old_notes_(std::move(old_notes)),
      lessons_(built_in_lessons()) {
  carry_over();
}

bool Course::is_finished(const Lesson& lesson) const {
  return work_.first_undone(lesson) == lesson.tasks.size();
}

const Task* Course::task() const {
  return page_.task ? &lesson().tasks[*page_.task] : nullptr;
}

const TaskNotes& Course::notes() const {
  static const TaskNotes blank;
  return page_.task ? (trial_ ? trial_->work : work_).notes_on(lesson(), *page_.task) : blank;
}

std::string Course::position() const {
  return page_.task ? fmt::format("{} of {}", *page_.task + 1, lesson().tasks.size())
                    : "Introduction";
}

bool Course::awaits_prediction() const {
  return is_open() && task() != nullptr && task()->asks_for_prediction() && !notes().is_done();
}

std::size_t Course::first_unfinished() const {
  const auto found =
      std::ranges::find_if(lessons_, [this](const Lesson& one) { return !is_finished(one); });
  return static_cast<std::size_t>(found - lessons_.begin()) % lessons_.size();
}

void Course::resume() {
  enter(first_unfinished());
}

void Course::enter(std::size_t lesson, const Then& then) {
  const Page page{lesson, first_page_of(lessons_[lesson])};
  set_up_room(lessons_[lesson], page.task, Room::as_left, [this, page, then] {
    trial_.reset();
    pose(page);
    then();
  });
}

void Course::open(const Lesson& lesson) {
  work_.carry_over(lesson, old_notes_);
  const auto task = first_page_of(lesson);
  set_up_room(lesson, task, Room::as_left, [this, lesson, task] {
    const auto place = std::ranges::find(lessons_, lesson.name, &Lesson::name);
    const auto index = static_cast<std::size_t>(place - lessons_.begin());
    (place == lessons_.end() ? lessons_.emplace_back() : *place) = lesson;
    trial_.reset();
    pose({index, task});
  });
}

void Course::try_out(const Lesson& lesson, std::optional<std::size_t> task) {
  set_up_room(lesson, task, Room::as_given, [this, lesson, task] {
    trial_.emplace(Trial{lesson, Coursework(session_.host())});
    pose({page_.lesson, task});
  });
}

// A student comes back to the texts that lead up to the task.
std::optional<std::size_t> Course::first_page_of(const Lesson& lesson) const {
  std::size_t task = work_.first_undone(lesson) % lesson.tasks.size();
  while (task > 0 && lesson.tasks[task - 1].kind == TaskKind::text) {
    --task;
  }
  return task == 0 && lesson.has_introduction() ? std::nullopt : std::optional(task);
}

std::optional<Course::Page> Course::neighbour(int direction) const {
  std::vector<Page> pages;
  const auto add_pages = [&](std::size_t index, const Lesson& one) {
    if (one.has_introduction()) {
      pages.push_back({index});
    }
    for (std::size_t task = 0; task < one.tasks.size(); ++task) {
      pages.push_back({index, task});
    }
  };
  for (std::size_t index = 0; index < lessons_.size(); ++index) {
    if (!trial_ || index == page_.lesson) {
      add_pages(index, trial_ ? trial_->lesson : lessons_[index]);
    }
  }
  const auto wanted = std::ranges::find(pages, page_) - pages.begin() + direction;
  return wanted >= 0 && wanted < std::ssize(pages) ? std::optional(pages.begin()[wanted])
                                                   : std::nullopt;
}

void Course::go_back() {
  turn_to(neighbour(-1).value_or(page_));
}

void Course::go_on() {
  turn_to(neighbour(1).value_or(page_));
}

void Course::restart() {
  set_up_room(lesson(), page_.task, Room::as_given, [this] { pose(page_); });
}

void Course::turn_to(Page page) {
  const Lesson& next = trial_ ? trial_->lesson : lessons_[page.lesson];
  set_up_room(next, page.task, trial_ ? Room::as_given : Room::as_left,
              [this, page] { pose(page); });
}

void Course::keep_attempt() {
  if (!is_open() || !attempt_key_ || !examiner_) {
    return;
  }
  const Recording& run = session_.lab().recording();
  if (is_same_but_for_steps(task()->start, run) ||
      examiner_->judge_up_to(run.steps) == Verdict::unfair) {
    left_attempts_.erase(*attempt_key_);
  } else {
    left_attempts_.insert_or_assign(*attempt_key_, run);
  }
}

Recording Course::room_as_left(const Lesson& lesson, std::optional<std::size_t> task) {
  if (task) {
    if (const auto left =
            left_attempts_.find({work_.student(), lesson.name, lesson.version, *task});
        left != left_attempts_.end()) {
      return left->second;
    }
    if (const auto& met = work_.notes_on(lesson, *task).attempt; met && !met->has_lapsed) {
      return up_to_its_verdict(lesson.tasks[*task], met->applied_to(lesson.tasks[*task]));
    }
  }
  return given_room(lesson, task);
}

// What was tried on a task is not work that the student should be asked to save.
void Course::set_up_room(const Lesson& lesson, std::optional<std::size_t> task, Room room,
                         const Then& then) {
  keep_attempt();
  const Recording run =
      room == Room::as_left ? room_as_left(lesson, task) : given_room(lesson, task);
  const std::size_t waiter = lesson.tasks[task.value_or(0)].waiter;
  session_.ask_to_drop_mistakes([=, this](bool agreed) {
    if (!agreed) {
      return;
    }
    if (session_.has_mistake()) {
      session_.drop_mistakes();
    }
    coming_ = run;
    session_.open(*coming_, {coming_}, [=, this] {
      if (const auto tried = std::exchange(run_, session_.work())) {
        session_.abandon(*tried);
      }
      session_.follow(waiter);
      coming_.reset();
      then();
    });
  });
}

void Course::pose(Page page) {
  page_ = page;
  examiner_.reset();
  attempt_key_.reset();
  if (page.task && !trial_) {
    attempt_key_ = {work_.student(), lesson().name, lesson().version, *page.task};
  }
  status_ = {};
  const Task* posed = task();
  feedback_ = posed != nullptr ? feedback_on(*posed, notes()) : "";
  model_ = posed != nullptr && posed->kind == TaskKind::rating ? model_ratings(*posed)
                                                               : std::vector<double>();
  session_.show_notice({});
  session_.hide_feelings(awaits_prediction());
  work_.sync();
  examine();
  on_page_turned();
}

void Course::close() {
  keep_attempt();
  run_.reset();
  session_.hide_feelings(false);
  sync();
}

void Course::examine() {
  if (!is_open() || task() == nullptr || coming_ == session_.lab().recording()) {
    return;
  }
  const Status now = task()->kind == TaskKind::challenge ? judge(*task()) : whereabouts(*task());
  if (std::exchange(status_, now) != now) {
    on_updated();
  }
}

Course::Status Course::judge(const Task& challenge) {
  const Recording& run = session_.lab().recording();
  if (!examiner_ || !examiner_->is_about(run)) {
    examiner_.emplace(challenge, run);
    is_attempt_noted_ = false;
  }
  const Verdict verdict = examiner_->judge_up_to(run.steps);
  const bool was_met = notes().is_met();
  if (verdict == Verdict::met && !std::exchange(is_attempt_noted_, true)) {
    work_in_hand().meet(lesson(), *page_.task, run, examiner_->moment());
    was_met ? on_unsaved() : sync();  // A slider may be making many attempts.
    if (!was_met) {
      session_.show_notice("You have met the challenge.");
    }
  }
  // A task may open on a run that has already gone wrong, through no fault of the student's.
  Status status =
      verdict != Verdict::met && run == challenge.start
          ? Status{"Not met yet. You may " + allowed_by(challenge.challenge->means) + "."}
          : status_of(verdict, examiner_->moment(), *challenge.challenge);
  if (!challenge.challenge->fault.empty()) {
    status.text +=
        " ⚠ This challenge does not work in this release: " + challenge.challenge->fault + ".";
  } else if (was_met && verdict != Verdict::met) {
    status.text += " You have met it before.";
  }
  return status;
}

Course::Status Course::whereabouts(const Task& posed) const {
  const Lab& lab = session_.lab();
  if (session_.work() != run_ && lab.recording().scenario != posed.start.scenario) {
    return {"Another run is on show. Restart brings back this task's."};
  }
  if (posed.kind == TaskKind::rating &&
      (lab.cursor() != posed.start.steps || !is_same_but_for_steps(posed.start, lab.recording()))) {
    return {"The rating is about another moment. Restart brings it back."};
  }
  if (posed.kind != TaskKind::choice || notes().choice.empty()) {
    return {};
  }
  const auto chosen = std::ranges::find(posed.options, notes().choice, &Option::text);
  if (chosen != posed.options.end() && chosen->is_right) {
    return {posed.is_prediction ? "✓ The model agrees with you." : "✓ Right.", Outlook::good};
  }
  return posed.is_prediction
             ? Status{"The model says otherwise. A prediction need not be right."}
             : Status{"✗ Your first choice was not right. Try the others for their replies.",
                      Outlook::bad};
}

void Course::answer(std::string text) {
  work_in_hand().answer(lesson(), *page_.task, std::move(text));
  on_unsaved();
}

void Course::choose(std::size_t option) {
  const Option& chosen = task()->options.at(option);
  work_in_hand().choose(lesson(), *page_.task, chosen.text);
  feedback_ = reply_to(*task(), task()->options.begin() + static_cast<std::ptrdiff_t>(option));
  lift_veil();
}

void Course::rate(std::span<const double> values) {
  Ratings ratings;
  for (std::size_t scale = 0; scale < values.size(); ++scale) {
    ratings[task()->scales.at(scale)] = values[scale];
  }
  work_in_hand().rate(lesson(), *page_.task, std::move(ratings));
  feedback_ = task()->answer;
  if (is_same_but_for_steps(task()->start, session_.lab().recording())) {
    session_.seek(task()->start.steps);
  }
  lift_veil();
}

void Course::lift_veil() {
  session_.hide_feelings(false);
  examine();
  sync();
}

void Course::show_hint() {
  reveal(&TaskNotes::hint, "Hint: " + task()->hint);
}

void Course::show_answer() {
  if (!awaits_prediction()) {
    reveal(&TaskNotes::model_answer, "Answer: " + task()->answer);
  }
}

void Course::reveal(Shown TaskNotes::*what, std::string feedback) {
  work_in_hand().reveal(lesson(), *page_.task, what);
  feedback_ = std::move(feedback);
  sync();
}

void Course::sync() {
  work_.sync();
  on_updated();
}

void Course::confirm_leaving(const Then& then) {
  work_.confirm_leaving(lessons_, then);
  on_updated();
}

void Course::carry_over() {
  for (const Lesson& one : lessons_) {
    work_.carry_over(one, old_notes_);
  }
  work_.sync();
}

void Course::change_student(const std::string& name) {
  work_.change_student(name, lessons_, [this] {
    session_.drop_mistakes();
    carry_over();
    on_updated();
    const bool is_teachers_own = page_.lesson >= built_in_lesson_names().size();
    enter(is_teachers_own ? page_.lesson : first_unfinished(), [this] {
      session_.forget_history();
      session_.show_notice(work_.is_blank() ? "This is a fresh start. Earlier work is kept."
                                            : "Your earlier work is back.");
    });
  });
}

void Course::hand_in(const std::string& name) {
  session_.set_running(false);
  if (work_.student().empty()) {
    work_.sign(name);
    carry_over();
  }
  sync();
  work_.ask_to_hand_in(lessons_, [this](const std::filesystem::path& path) {
    session_.show_notice("Saved " + path.filename().string() + ". Hand that file in.");
  });
}

}  // namespace waiter
