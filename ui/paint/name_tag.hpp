#pragma once

#include <cstddef>
#include <string>

#include "ui/paint/canvas.hpp"

namespace waiter::ui {

/// A waiter's name, cut to fit, and its place.
struct NameTag {
  NameTag(const Metrics& metrics, std::string_view name, Point centre, double most_width);

  std::string text;
  Rect box;
};

/// On the waiter's colour.
void draw_name_tag(Canvas& canvas, std::size_t waiter, const NameTag& tag, bool is_followed);

}  // namespace waiter::ui
