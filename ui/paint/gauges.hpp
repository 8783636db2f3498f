#pragma once

#include <optional>

#include "appraisal/pairs.hpp"
#include "ui/art/faces.hpp"
#include "ui/paint/canvas.hpp"

namespace waiter::ui {

/// The size of the words at a dial's ends.
inline constexpr double pole_scale = 0.92;

struct DialReading {
  appraisal::Pair pair;
  double value;
  double needle;  ///< On its way to the value.
};

/// A half circle from -1 to +1, with the value and the names of its ends.
void paint_dial(Canvas& canvas, Size size, const DialReading& reading, const Palette& palette);

/// The names of a pair's emotions, at the ends of a line. The one that is felt stands out.
void paint_poles(Canvas& canvas, const Rect& line, const DialReading& reading,
                 const Palette& palette);

/// A head that fills `share` of the room that there is.
void paint_portrait(Canvas& canvas, Size size, art::FaceLook face,
                    std::optional<std::size_t> livery, double share);

}  // namespace waiter::ui
