#pragma once

// What is read from many agents at once.

#include <cstdint>
#include <optional>
#include <string_view>

#include "appraisal/definitions.hpp"
#include "appraisal/emotion.hpp"
#include "appraisal/pad.hpp"

namespace appraisal {

/// An agent's strongest emotion; with none, an intensity of 0.
struct Strongest {
  std::optional<Emotion> emotion{};
  float intensity = 0;

  bool operator==(const Strongest&) const = default;
};

/// A watched agent's new PAD, within 1e-5.
struct PadChange {
  AgentId agent{};
  std::uint64_t user_data = 0;
  Pad pad{};

  bool operator==(const PadChange&) const = default;
};

/// An agent whose morale has crossed one of Engine::morale_levels, or several. A band is the number
/// of levels that a morale is at or above, so band 0 is below them all.
struct MoraleCrossing {
  AgentId agent{};
  std::uint64_t user_data = 0;
  float morale = 0;
  int band = 0;
  int previous_band = 0;  ///< That of its last report, or at first that of a morale of 0.

  bool operator==(const MoraleCrossing&) const = default;
};

/// With which crowds are read here: "AVX-512", "AVX2", "SSE4", "SVE", "NEON", "SIMD128" or "none".
[[nodiscard]] std::string_view instruction_set();

}  // namespace appraisal
