#pragma once

#include <atomic>
#include <string_view>

#include "sim/files/output.hpp"

namespace waiter {

/// From now on, Ctrl-C or a termination request only sets the returned flag, so that the program
/// can stop between two rows. If it is stuck, as on a pipe that no one reads, it ends soon anyway.
const std::atomic<bool>& catch_interrupts();

/// Keeps the rows written so far, says where they are, and returns the exit status.
int stop_early(Output& output, std::string_view where);

}  // namespace waiter
