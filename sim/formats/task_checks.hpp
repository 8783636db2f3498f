#pragma once

// What a lesson's task needs before it can be set. Each check throws InputError at its node.

#include <cstddef>

#include "sim/io/json_reader.hpp"
#include "sim/study/lesson.hpp"

namespace waiter {

void check_count_of_options(const JsonNode& list, std::size_t least);

/// Refuses a task that only a draft may have. A challenge is played, and may get its `fault`.
void check_finished(const JsonNode& node, Task& task);

}  // namespace waiter
