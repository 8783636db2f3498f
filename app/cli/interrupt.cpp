#include "app/cli/interrupt.hpp"

#include <csignal>
#include <iostream>

#include "app/command_line.hpp"

namespace waiter {
namespace {

std::atomic<bool> requested = false;

}  // namespace

const std::atomic<bool>& catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int) { requested = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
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
