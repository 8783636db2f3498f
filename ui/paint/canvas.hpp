#pragma once

// The names of ui/art that every painter uses.

#include "ui/art/canvas.hpp"
#include "ui/art/palette.hpp"

namespace waiter::ui {

using art::Canvas;
using art::Color;
using art::Font;
using art::LineSegment;
using art::Metrics;
using art::Palette;
using art::Placement;
using art::Point;
using art::Rect;
using art::Size;

}  // namespace waiter::ui
