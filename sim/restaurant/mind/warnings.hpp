#pragma once

#include <set>
#include <string>
#include <vector>

#include "sim/restaurant/mind/record.hpp"

namespace waiter {

/// The first time that an expression gave a result that could not be used.
struct Warning {
  std::string fault;
  Moment moment;

  std::string text() const;
};

/// Lets each fault be warned of once.
class WarningFilter {
 public:
  bool is_new(const std::string& fault) { return seen_.insert(fault).second; }
  std::vector<Warning> new_in(const StepRecord& record);

 private:
  std::set<std::string> seen_;
};

}  // namespace waiter
