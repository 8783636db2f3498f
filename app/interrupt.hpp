#pragma once

#include <atomic>

namespace waiter {

/// From now on, Ctrl-C, a termination request or a hang-up only sets the returned flag, so that the
/// program can keep its work. If it is stuck, as on a pipe that no one reads, it ends soon anyway.
const std::atomic<bool>& catch_interrupts();

/// Dies of the signal that was caught, if one was. Only then does a shell leave its loop too.
void die_if_interrupted();

}  // namespace waiter
