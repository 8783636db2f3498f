#pragma once

#include <optional>
#include <string>

#include "sim/report/record.hpp"

namespace waiter {

/// One short sentence for what the waiter's face is about.
std::string headline(const WaiterRecord& record);

struct Remark {
  std::string text;
  bool angry;
};

/// What the waiter has to say to the user, while anger or gratitude toward them is fresh.
std::optional<Remark> remark_to_user(const WaiterRecord& record);

/// A liking in words: "The waiter resents you".
std::string_view opinion_of_user(double liking);

/// The step's changes, as "add [0, 2] by script; remove [1, 1] by chance".
std::string describe_changes(const StepRecord& record);

}  // namespace waiter
