#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "sim/restaurant/explain/remark.hpp"
#include "ui/paint/canvas.hpp"

namespace waiter::ui {

/// A remark, and for a waiter with colleagues, whose it is.
struct Speech {
  Remark remark;
  std::string speaker{};
  std::optional<std::size_t> livery{};
};

Size bubble_size(const Metrics& metrics, const Speech& speech);

/// A speech bubble with a sign for its tone, and a tail that runs from its box to `tip`.
void draw_bubble(Canvas& canvas, const Rect& box, Point tip, const Speech& speech);

/// Where, inside the box, the tail begins.
Point tail_root(const Rect& box, Point tip);

}  // namespace waiter::ui
