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
  jolt,
  slip,
  regime,
  mind,
};

/// A counter-based stream of random numbers for one actor and purpose at one moment. What one
/// stream draws never shifts another, so a click does not change a run's other random numbers.
/// The output is the same on every platform.
class RandomStream {
 public:
  RandomStream() = default;
  RandomStream(std::uint64_t seed, Moment moment, Purpose purpose, std::size_t actor = 0);

  /// One of many streams that do not depend on each other, such as one for each cell.
  RandomStream branch(std::uint64_t number) const;

  /// Uniform in [0, 1).
  double fraction();

  /// Uniform in [0, count). The bias is under count / 2^32.
  std::uint32_t below(std::uint32_t count);

  bool operator==(const RandomStream&) const = default;

 private:
  std::uint64_t next();

  std::uint64_t counter_ = 0;
};

}  // namespace waiter
