#include "app/web/browser_canvas.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/format.h>

#include "ui/web/messages.hpp"

namespace waiter::ui::web {
namespace {

using emscripten::val;

constexpr double radians_per_degree = std::numbers::pi / 180;
constexpr double max_sprite_pixels = 4e6;
constexpr std::size_t max_surfaces = 12;

val new_surface(double width, double height) {
  return val::global("OffscreenCanvas").new_(width, height);
}

val context_of(const val& surface) {
  return surface.call<val>("getContext", val("2d"));
}

struct Tracer {
  const val& context;

  void operator()(art::MoveTo move) const { context.call<void>("moveTo", move.x, move.y); }
  void operator()(art::LineTo line) const { context.call<void>("lineTo", line.x, line.y); }
  void operator()(art::QuadTo quad) const {
    context.call<void>("quadraticCurveTo", quad.control.x, quad.control.y, quad.to.x, quad.to.y);
  }
  void operator()(const art::CubicTo& cubic) const {
    const auto [first, second, to] = cubic;
    context.call<void>("bezierCurveTo", first.x, first.y, second.x, second.y, to.x, to.y);
  }
  void operator()(const art::Arc& arc) const {
    const double start = -arc.start * radians_per_degree;  // A canvas counts clockwise.
    const auto [x, y] = arc.centre;
    context.call<void>("moveTo", x + arc.x_radius * std::cos(start),
                       y + arc.y_radius * std::sin(start));
    context.call<void>("ellipse", x, y, std::abs(arc.x_radius), std::abs(arc.y_radius), 0, start,
                       start - arc.sweep * radians_per_degree, arc.sweep > 0);
  }
  void operator()(art::Close) const { context.call<void>("closePath"); }

  void operator()(LineSegment line) const {
    (*this)(art::MoveTo{line.from.x, line.from.y});
    (*this)(art::LineTo{line.to.x, line.to.y});
  }
  void operator()(const Rect& rect) const {
    context.call<void>("roundRect", rect.left, rect.top, rect.width, rect.height, rect.radius);
  }
  void operator()(const art::Path& path) const {
    for (const auto& segment : path) {
      std::visit(*this, segment);
    }
  }
};

void stroke_path(val& context, const art::Stroke& stroke) {
  val dashes = val::array();
  for (const double dash : stroke.dashes) {
    dashes.call<void>("push", dash * stroke.width);
  }
  context.call<void>("setLineDash", dashes);
  context.set("strokeStyle", css_color(stroke.color));
  context.set("lineWidth", stroke.width);
  context.set("lineCap", val(stroke.flat_ends ? "butt" : "round"));
  context.call<void>("stroke");
}

void draw_on(val& context, const art::Drawing& drawing) {
  for (const art::Shape& shape : drawing.shapes) {
    const bool is_moved = shape.transform != art::Transform();
    if (is_moved) {
      const auto [offset, scale] = shape.transform;
      context.call<void>("save");
      context.call<void>("transform", scale, 0, 0, scale, offset.x, offset.y);
    }
    context.call<void>("beginPath");
    std::visit(Tracer{context}, shape.geometry);
    if (shape.fill) {
      context.set("fillStyle", css_color(*shape.fill));
      context.call<void>("fill");
    }
    if (shape.stroke) {
      stroke_path(context, *shape.stroke);
    }
    if (is_moved) {
      context.call<void>("restore");
    }
  }
}

}  // namespace

val BrowserCanvas::Surfaces::context_for(double width, double height) {
  const std::pair size{width, height};
  if (!contexts_.contains(size)) {
    if (contexts_.size() == max_surfaces) {
      contexts_.clear();
    }
    contexts_.emplace(size, context_of(new_surface(width, height)));
  }
  return contexts_.at(size);
}

void BrowserCanvas::begin(Size size, double ratio, double font_size) {
  ratio_ = ratio;
  font_size_ = font_size;
  font_.reset();
  context_ = pictures_.context_for(std::ceil(size.width * ratio), std::ceil(size.height * ratio));
  context_.call<void>("setTransform", ratio, 0, 0, ratio, 0, 0);
  context_.call<void>("clearRect", 0, 0, size.width + 1 / ratio, size.height + 1 / ratio);
  context_.set("lineJoin", val("round"));
  context_.set("textBaseline", val("middle"));
  context_.set("imageSmoothingEnabled", false);
}

val BrowserCanvas::finish() const {
  return val::global("createImageBitmap")(context_["canvas"]);
}

void BrowserCanvas::draw(const art::Drawing& drawing) {
  draw_on(context_, drawing);
}

void BrowserCanvas::use(Font font) const {
  if (std::exchange(font_, font) != font) {
    context_.set("font", fmt::format("{} {:.2f}px system-ui, sans-serif",
                                     font.is_bold ? "bold" : "normal", font_size_ * font.scale));
  }
}

double BrowserCanvas::width_of(std::string_view text, Font font) const {
  use(font);
  return context_.call<val>("measureText", std::string(text))["width"].as<double>();
}

void BrowserCanvas::write(std::string_view text, Point start, Font font, Color color) {
  use(font);
  context_.set("fillStyle", css_color(color));
  context_.call<void>("fillText", std::string(text), start.x, start.y + 0.04 * line_height(font));
}

void BrowserCanvas::draw_sprite(const std::string& key, Point centre, double side,
                                const std::function<art::Drawing()>& make) {
  const double half = std::ceil(side * ratio_ * sprite_overhang / 2);  // In device pixels.
  if (sprite_pixels_ > max_sprite_pixels) {
    sprites_.clear();
    sprite_pixels_ = 0;
  }
  const auto [sprite, is_new] = sprites_.try_emplace(fmt::format("{} {}", key, side * ratio_));
  if (is_new) {
    const val surface = new_surface(2 * half, 2 * half);
    val context = context_of(surface);
    context.call<void>("setTransform", side * ratio_ / 100, 0, 0, side * ratio_ / 100, half, half);
    context.set("lineJoin", val("round"));
    draw_on(context, make());
    sprite->second = surface.call<val>("transferToImageBitmap");
    sprite_pixels_ += 4 * half * half;
  }
  const auto corner = [&](double middle) { return (std::round(middle * ratio_) - half) / ratio_; };
  context_.call<void>("drawImage", sprite->second, corner(centre.x), corner(centre.y),
                      2 * half / ratio_, 2 * half / ratio_);
}

void BrowserCanvas::draw_tiles(const Rect& area, int columns, std::span<const Color> tiles) {
  std::vector<std::uint8_t> bytes;
  bytes.reserve(4 * tiles.size());
  for (const Color tile : tiles) {
    for (const unsigned shift : {16U, 8U, 0U}) {
      bytes.push_back(static_cast<std::uint8_t>(tile.rgb >> shift));
    }
    bytes.push_back(static_cast<std::uint8_t>(std::lround(255 * tile.alpha)));
  }
  const val pixels = val::global("Uint8ClampedArray")
                         .new_(emscripten::typed_memory_view(bytes.size(), bytes.data()));
  const val image = val::global("ImageData").new_(pixels, columns);
  const val small = tiles_.context_for(columns, image["height"].as<double>());
  small.call<void>("putImageData", image, 0, 0);
  context_.call<void>("drawImage", small["canvas"], area.left, area.top, area.width, area.height);
}

void BrowserCanvas::restore() {
  context_.call<void>("restore");
  font_.reset();
}

void BrowserCanvas::rotate(double degrees_clockwise) {
  context_.call<void>("rotate", degrees_clockwise * radians_per_degree);
}

}  // namespace waiter::ui::web
