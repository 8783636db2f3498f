#pragma once

#include <bit>
#include <cstdint>

namespace appraisal::detail {

/// Turns a faded value back into a float.
///
/// One frame of a slow decay changes a float by less than its last digit, so rounding to the
/// nearest would undo it, frame after frame. Such a step is dithered: rounded down so often, and up
/// so often, that the mean is exact. The dither is a sequence, so runs still repeat.
class Rounding {
 public:
  /// Steps that leave more than this share are dithered.
  static constexpr double fine = 1 - 0x1p-9;

  /// To the nearest.
  Rounding() = default;
  explicit Rounding(std::uint32_t dither) : dither_(dither) {}

  /// Multiples of the golden ratio spread most evenly over any run of frames.
  void advance() { dither_ += 0x9E3779B9U; }
  std::uint32_t dither() const { return dither_; }

  float operator()(double exact, double share_left) const {
    if (share_left <= fine) {
      return static_cast<float>(exact);
    }
    constexpr unsigned lost_bits = 29;  // Those that a double has beyond a float's.
    const std::uint64_t raised =
        std::bit_cast<std::uint64_t>(exact) + (dither_ >> (32 - lost_bits));
    return static_cast<float>(std::bit_cast<double>(raised >> lost_bits << lost_bits));
  }

 private:
  std::uint32_t dither_ = 1U << 31U;
};

}  // namespace appraisal::detail
