#pragma once

#include <span>

#include "appraisal/pad.hpp"

namespace appraisal::detail {

/// The intensities are in the order of the enum, from its start.
Pad aggregate_unclamped(std::span<const float> intensities, Aggregator aggregator);

Pad clamped(Pad pad);

}  // namespace appraisal::detail
