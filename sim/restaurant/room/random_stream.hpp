#pragma once

#include <cstddef>
#include <cstdint>

#include "sim/inspect/moment.hpp"

namespace waiter {

enum class Purpose : std::uint8_t {
  friendliness,
  add_block,
  remove_block,
  spill,
  help,
  turns,
  jolt
};

/// A counter-based stream of random numbers for one actor and purpose at one moment. What one
/// stream draws never shifts another, so a click does not change a run's other random numbers.
/// The output is the same on every platform.
class RandomStream {
 public:
  RandomStream(std::uint64_t seed, Moment moment, Purpose purpose, std::size_t actor = 0);

  /// Uniform in [0, 1).
  double fraction();

  /// Uniform in [0, count). The bias is under count / 2^32.
  std::uint32_t below(std::uint32_t count);

 private:
  std::uint64_t next();

  std::uint64_t counter_;
};

}  // namespace waiter
