#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/session/lab.hpp"
#include "ui/paint/canvas.hpp"

namespace waiter::ui {

/// Pleasure across and arousal up, with emotions as landmarks and the waiter's trail among them.
class PadPicture {
 public:
  PadPicture() = default;
  explicit PadPicture(const Lab& lab);

  /// For a screen reader.
  std::string describe() const;

  void paint(Canvas& canvas, Size size, const Palette& palette) const;

  static Point position_of(const appraisal::Pad& pad, Size size, const Metrics& metrics);

 private:
  std::vector<appraisal::Pad> trail_{{}};  // The present last.
  std::optional<appraisal::Pad> mood_;
  appraisal::Pad resting_mood_;
};

}  // namespace waiter::ui
