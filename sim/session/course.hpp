#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "sim/session/coursework.hpp"
#include "sim/session/session.hpp"
#include "sim/study/examiner.hpp"

namespace waiter {

/// A student's way through the lessons. It sets up each task's room in the session, hides the
/// waiter's feelings until a prediction is made, and notices when a challenge is met.
/// A view calls examine() whenever the run on show has changed.
class Course {
 public:
  struct Page {
    std::size_t lesson = 0;
    std::optional<std::size_t> task{};  ///< Nothing for the lesson's introduction.

    bool operator==(const Page&) const = default;
  };

  struct Status {
    enum class Outlook : std::uint8_t { neutral, good, bad };

    std::string text{};  ///< Plain, and empty if there is nothing to say.
    Outlook outlook = Outlook::neutral;

    bool operator==(const Status&) const = default;
  };

  /// It begins with the built-in lessons, and with no page open.
  Course(Session& session, Coursework work, Coursework::OldNotes old_notes = {});
  virtual ~Course() = default;

  std::span<const Lesson> lessons() const { return lessons_; }
  const Coursework& work() const { return work_; }
  bool is_finished(const Lesson& lesson) const;

  bool is_open() const { return run_ != nullptr; }
  bool is_trying() const { return trial_.has_value(); }
  Page page() const { return page_; }
  const Lesson& lesson() const { return trial_ ? trial_->lesson : lessons_[page_.lesson]; }

  /// Null on an introduction, where the notes are blank.
  const Task* task() const;
  const TaskNotes& notes() const;

  /// "2 of 5", or "Introduction".
  std::string position() const;
  Status status() const { return status_; }

  /// The hint, the answer or the reply that was asked for last, in the lesson's markup.
  const std::string& feedback() const { return feedback_; }

  /// What the waiter feels on each scale of a rating.
  const std::vector<double>& model() const { return model_; }
  bool awaits_prediction() const;

  // Each of these replays a run, which the user may cancel. Then nothing changes.

  /// Goes to the first task that is not done, of the first such lesson.
  void resume();
  void enter(std::size_t lesson, const Then& then = do_nothing);

  /// It takes the place of any lesson of that name.
  void open(const Lesson& lesson);

  /// For its author: no answer is kept.
  void try_out(const Lesson& lesson, std::optional<std::size_t> task);

  bool has_previous() const { return neighbour(-1).has_value(); }
  bool has_next() const { return neighbour(1).has_value(); }

  /// A challenge comes back as it was left, or else with the attempt that met it.
  void go_back();
  void go_on();

  /// Sets the task up as it was given.
  void restart();

  /// The student, the lesson's name and version, and the task.
  using AttemptKey = std::tuple<std::string, std::string, std::string, std::size_t>;
  using Attempts = std::map<AttemptKey, Recording>;

  /// How each challenge was left, for a host that must carry them over a restart of its own.
  const Attempts& left_attempts() const { return left_attempts_; }
  void restore_attempts(Attempts attempts) { left_attempts_ = std::move(attempts); }

  /// The page must exist.
  void turn_to(Page page);

  void close();
  void examine();

  /// In memory, until sync().
  void answer(std::string text);

  /// Only the first choice counts, but each shows its reply.
  void choose(std::size_t option);

  /// One value for each scale, within its range. Only the first rating counts.
  void rate(std::span<const double> values);

  void show_hint();
  void show_answer();

  void sync();
  void confirm_leaving(const Then& then);
  void change_student(const std::string& name);

  /// A student with no name yet must give one, which then keeps the work.
  void hand_in(const std::string& name);

 protected:
  virtual void on_page_turned() {}

  /// The notes, the status, the feedback or the student changed.
  virtual void on_updated() {}

  /// There is a change that sync() should save soon.
  virtual void on_unsaved() { sync(); }

 private:
  struct Trial {
    Lesson lesson;
    Coursework work;
  };

  enum class Room : std::uint8_t { as_given, as_left };

  Coursework& work_in_hand() { return trial_ ? trial_->work : work_; }
  std::size_t first_unfinished() const;
  std::optional<std::size_t> first_page_of(const Lesson& lesson) const;
  std::optional<Page> neighbour(int direction) const;

  Recording room_as_left(const Lesson& lesson, std::optional<std::size_t> task);
  void keep_attempt();
  void set_up_room(const Lesson& lesson, std::optional<std::size_t> task, Room room,
                   const Then& then);
  void pose(Page page);
  Status judge(const Task& challenge);
  Status whereabouts(const Task& posed) const;
  void reveal(Shown TaskNotes::*what, std::string feedback);
  void lift_veil();
  void carry_over();

  Session& session_;
  Coursework work_;
  Coursework::OldNotes old_notes_;
  std::vector<Lesson> lessons_;
  std::optional<Trial> trial_;
  Page page_;
  std::shared_ptr<Work> run_;        // That it set up for this page; null while it is closed.
  std::optional<Recording> coming_;  // The next page's run, which is on show before that page is.
  std::optional<Examiner> examiner_;
  bool is_attempt_noted_ = false;          // That of the examiner.
  std::optional<AttemptKey> attempt_key_;  // That of the challenge on show.
  Attempts left_attempts_;
  Status status_;
  std::string feedback_;
  std::vector<double> model_;
};

}  // namespace waiter
