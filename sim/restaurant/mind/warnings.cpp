#include "sim/restaurant/mind/warnings.hpp"

#include <fmt/format.h>

namespace waiter {

std::string Warning::text() const {
  return fmt::format("round {}, step {}: {}", moment.round, moment.step, fault);
}

std::vector<Warning> WarningFilter::new_in(const StepRecord& record) {
  std::vector<Warning> warnings;
  for (const WaiterRecord& waiter : record.waiters) {
    for (const std::string& fault : waiter.thought.faults) {
      if (is_new(fault)) {
        warnings.push_back({fault, record.moment});
      }
    }
  }
  return warnings;
}

}  // namespace waiter
