#pragma once

#include <functional>

#include "sim/session/course.hpp"
#include "ui/web/messages.hpp"

namespace waiter::ui::web {

/// The lessons, for the student who was last here.
class CoursePart final : public Course {
 public:
  CoursePart(Session& session, std::function<void(const Task*)> after_turning);

  /// Does what the command's "act" says.
  void handle(const Json& command);

  /// Null while the lessons are closed.
  Json view() const;

  /// As open(), and notes it among own_lessons().
  void open_own(const Lesson& lesson);

  /// Those that were opened from files, in that order.
  const Json& own_lessons() const { return own_lessons_; }

 private:
  void on_page_turned() override;
  void on_updated() override;
  void work_on_task(const std::string& act, const Json& command);
  Json task_view(const Task& posed) const;

  Session& session_;
  std::function<void(const Task*)> after_turning_;
  std::string noted_student_;
  Json own_lessons_ = Json::array();
  int turns_ = 0;
};

}  // namespace waiter::ui::web
