#include "app/interrupt.hpp"

#include <unistd.h>

#include <csignal>

namespace waiter {
namespace {

std::atomic<bool> requested = false;
std::atomic<int> caught = 0;

// Tools such as timeout signal twice, so a second request cannot be taken to mean "at once".
void request_stop(int signal) {
  constexpr unsigned patience = 3;  // Seconds.
  if (int none = 0; caught.compare_exchange_strong(none, signal)) {
    requested = true;
    alarm(patience);
  }
}

}  // namespace

const std::atomic<bool>& catch_interrupts() {
  std::signal(SIGALRM, [](int) { die_if_interrupted(); });
  std::signal(SIGINT, request_stop);
  std::signal(SIGTERM, request_stop);
  if (std::signal(SIGHUP, request_stop) == SIG_IGN) {
    std::signal(SIGHUP, SIG_IGN);  // As nohup asked.
  }
  return requested;
}

void die_if_interrupted() {
  if (const int signal = caught; signal != 0) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
}

}  // namespace waiter
