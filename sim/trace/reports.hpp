#pragma once

#include <array>

#include "sim/run/feelings.hpp"
#include "sim/story/report.hpp"

namespace waiter {

/// The waiter and the customer, shaped like agents in a story's report.
std::array<AgentReport, 2> reports_of(const Feelings& feelings);

}  // namespace waiter
