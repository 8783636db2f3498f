#pragma once

#include <algorithm>
#include <cstdint>

#include "kind_table.hpp"

namespace appraisal::detail {

/// How fast the memory of an event fades, and the habit that it leaves.
struct HalfLives {
  const KindTable& kinds;
  Seconds shortest;  ///< Settings::memory_half_life.

  Seconds of(std::uint32_t kind) const { return std::max(shortest, kinds.lasts(kind)); }
};

}  // namespace appraisal::detail
