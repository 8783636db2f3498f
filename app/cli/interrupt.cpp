#include "app/cli/interrupt.hpp"

#include <unistd.h>

#include <csignal>
#include <iostream>

#include "app/command_line.hpp"

namespace waiter {
namespace {

std::atomic<bool> requested = false;

}  // namespace

const std::atomic<bool>& catch_interrupts() {
  // Tools such as timeout signal twice, so a second request cannot be taken to mean "at once".
  const auto request = [](int) {
    constexpr unsigned patience = 3;  // Seconds.
    if (!requested.exchange(true)) {
      alarm(patience);
    }
  };
  std::signal(SIGALRM, [](int) { _exit(interrupted); });
  std::signal(SIGINT, request);
  std::signal(SIGTERM, request);
  return requested;
}

int stop_early(Output& output, std::string_view where) {
  output.flush();
  std::cerr << "robot-waiter-cli: interrupted " << where;
  if (!output.partial_path().empty()) {
    std::cerr << "; the finished rows are in " << output.partial_path().string();
  }
  std::cerr << '\n';
  return interrupted;
}

}  // namespace waiter
