#pragma once

// A student's work as a marker reads it. Nothing in it is trusted.

#include <cstddef>
#include <string>
#include <vector>

#include "sim/study/notebook.hpp"

namespace waiter {

struct HandedTask {
  std::size_t number = 0;  ///< From 1.
  std::string text{};      ///< On one line.
  TaskNotes notes{};       ///< With no attempt.
  bool claims_met = false;
  std::vector<Click> clicks{};
  std::vector<std::string>
      changes{};  ///< To the task's scenario; see formats/scenario_changes.hpp.
};

struct HandedLesson {
  std::string name;
  std::string version{};
  std::vector<HandedTask> tasks{};
};

struct HandIn {
  std::string student{};
  std::string notebook{};  ///< Its id.
  std::string date{};      ///< "2027-01-31 14:03:22 UTC", so that a later one sorts later.
  std::vector<HandedLesson> lessons{};
  std::vector<std::string> faults{};  ///< Each follows the file's name: "is cut short".
};

}  // namespace waiter
