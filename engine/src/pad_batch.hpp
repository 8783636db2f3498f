#pragma once

// Some agents on their way through the vector code.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "appraisal/pad.hpp"
#include "fade.hpp"
#include "watch_list.hpp"

namespace appraisal::detail {

struct PadBatch {
  /// Small enough to stay in the first-level cache, and a multiple of any vector's length.
  static constexpr std::size_t capacity = 32;

  static constexpr float no_gain = -1;

  /// One value for each agent.
  struct alignas(64) Row : std::array<float, capacity> {};

  std::size_t size = 0;

  /// Where each agent's are stored. Those beyond the size must be readable too.
  std::array<const Intensities*, capacity> intensities;
  Row ages{};  ///< Seconds by which the intensities have yet to fade.

  /// A bit for each emotion for which any agent has a baseline. Only those rows are filled.
  std::uint32_t with_baseline = 0;
  std::array<Row, held_count> baselines;

  bool with_gain = false;  ///< Whether the next row is filled.
  Row gains;

  /// The result: pleasure, arousal and dominance of each agent in turn.
  alignas(64) std::array<float, 3 * capacity> pads;

  /// A bit for each agent whose results must not be used, as an approximation cannot tell whether
  /// one of its emotions is present, or whether it has moved too far.
  std::uint32_t doubtful = 0;
};

/// What watching adds to a batch.
struct Forecast {
  std::array<PadBatch::Row, 3> reported{};  ///< By axis.
  PadBatch::Row tolerances{};

  /// A bit for each agent that is further than its tolerance from what was reported.
  std::uint32_t moved = 0;

  /// Seconds for which each will stay within its tolerance, once those that moved are reported.
  PadBatch::Row delays{};
};

/// The vector code, as compiled for one instruction set.
struct Kernels {
  void (*read)(PadBatch& batch, const Fading& fading, Aggregator aggregator);
  void (*look_ahead)(PadBatch& batch, const Fading& fading, Aggregator aggregator,
                     Forecast& forecast);

  /// Fills `found` with slots from `first` on that are due, and returns how many. It may overshoot
  /// a batch, and stops short of one only at the end.
  std::size_t (*find_due)(std::span<const Tick> due, Slot first, Tick now,
                          std::span<Slot, 2 * PadBatch::capacity> found);
};

struct InstructionSet {
  std::string_view name;
  const Kernels* kernels;  ///< Null if it was not compiled, or the processor lacks it.
};

/// The best first. The last is the compiler's own, and is always there.
std::array<InstructionSet, 5> instruction_sets();

/// The best that is there, unless a test sets another.
InstructionSet& chosen_instruction_set();

inline const Kernels& kernels() {
  return *chosen_instruction_set().kernels;
}

}  // namespace appraisal::detail
