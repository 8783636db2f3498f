#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sim/report/record.hpp"

namespace waiter {

/// One short sentence for why the waiter copes as it does, or else for what its face is about.
std::string headline(const WaiterRecord& record);

enum class Tone : std::uint8_t { angry, fond, calling, musing };

struct Remark {
  std::string text;
  Tone tone;
};

/// What the waiter has to say to the user, while anger or gratitude toward them is fresh.
std::optional<Remark> remark_to_user(const WaiterRecord& record);

/// That, or else what it says aloud as it copes.
std::optional<Remark> remark_of(const WaiterRecord& record);

/// A liking in words: "The waiter resents you".
std::string_view opinion_of_user(double liking);

/// The step's changes, as "add [0, 2] by script; remove [1, 1] by chance".
std::string describe_changes(const StepRecord& record);

}  // namespace waiter
