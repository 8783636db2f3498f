#include "ui/art/canvas.hpp"

#include <utility>

#include <utf8.h>

#include "sim/text/names.hpp"

namespace waiter::art {

std::string Metrics::elided(std::string_view text, Font font, double width) const {
  const std::u32string letters = utf8::utf8to32(text);
  std::string shown(text);
  for (std::size_t kept = letters.size(); kept > 0 && width_of(shown, font) > width;) {
    --kept;
    shown = utf8::utf32to8(letters.substr(0, kept - kept / 2))
                .append("…")
                .append(utf8::utf32to8(letters.substr(letters.size() - kept / 2)));
  }
  return shown;
}

std::vector<std::string> Metrics::wrapped(std::string_view text, Font font, double width) const {
  std::vector<std::string> lines;
  for (const std::string_view word : split(text, ' ')) {
    if (!lines.empty() && width_of((lines.back() + ' ').append(word), font) <= width) {
      lines.back().append(" ").append(word);
    } else {
      lines.emplace_back(word);
    }
  }
  return lines;
}

void Canvas::fill(Geometry geometry, Color color) {
  draw({{{std::move(geometry), color, std::nullopt}}});
}

void Canvas::fill(Geometry geometry, Color color, Stroke edge) {
  draw({{{std::move(geometry), color, std::move(edge)}}});
}

void Canvas::stroke(Geometry geometry, Stroke stroke) {
  draw({{{std::move(geometry), std::nullopt, std::move(stroke)}}});
}

void Canvas::write_centred(std::string_view text, Point centre, Font font, Color color) {
  write(text, centre - Point{metrics().width_of(text, font) / 2, 0}, font, color);
}

Placement::Placement(Canvas& canvas, Point centre, double side) : canvas_(canvas) {
  canvas.save();
  canvas.translate(centre);
  canvas.scale(side / 100, side / 100);
}

}  // namespace waiter::art
