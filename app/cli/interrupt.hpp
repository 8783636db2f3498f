#pragma once

#include <atomic>
#include <string_view>

#include "sim/files/output.hpp"

namespace waiter {

/// From now on, Ctrl-C or a termination request only sets the returned flag, so that the program
/// can stop between two rows. A second one ends it at once.
const std::atomic<bool>& catch_interrupts();

/// Keeps the rows written so far, says where they are, and returns the exit status.
int stop_early(Output& output, std::string_view where);

}  // namespace waiter
