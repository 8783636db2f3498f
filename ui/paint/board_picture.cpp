#include "ui/paint/board_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "ui/view/words.hpp"

namespace waiter::ui {
namespace {

constexpr double largest_fitted_cell = 160;
constexpr double largest_zoomed_cell = 56;
constexpr double least_margin = 7;
constexpr double edge_room = 44;  // For a figure at the edge of a zoomed board.

int nearest_between(int from, int to, double share) {
  return static_cast<int>(std::lround(std::lerp(from, to, share)));
}

}  // namespace

BoardPicture::BoardPicture(Scene scene, Figures figures)
    : scene_(std::move(scene)),
      figures_(std::move(figures)),
      key_cursor_(scene_.board.starts.front()) {}

bool BoardPicture::show(Scene scene, Figures figures) {
  if (scene.board.floor.rows() != scene_.board.floor.rows() ||
      scene.board.floor.columns() != scene_.board.floor.columns()) {
    zoom_ = 1;
    pan_ = {};
    key_cursor_ = scene.board.starts.front();
    hovered_.reset();
  }
  const bool moved = !std::ranges::equal(scene.waiters, scene_.waiters, {}, &Whereabouts::cell,
                                         &Whereabouts::cell);
  scene_ = std::move(scene);
  figures_ = std::move(figures);
  return moved;
}

double BoardPicture::fitted_cell() const {
  const auto fit = [&](double margin) {
    return std::clamp(std::min((frame_.width - 2 * margin) / scene_.board.floor.columns(),
                               (frame_.height - 2 * margin) / scene_.board.floor.rows()),
                      0.1, largest_fitted_cell);
  };
  // Figures that are larger than their cells need room beyond the edge.
  const double cell = fit(least_margin);
  return fit(std::max(least_margin, 2 + (figure_size(scene_.board, cell) - cell) / 2));
}

Grid BoardPicture::grid() const {
  const double cell = fitted_cell() * zoom_;
  const Point half{scene_.board.floor.columns() * cell / 2, scene_.board.floor.rows() * cell / 2};
  return {frame_.centre() - half + pan_, cell};
}

void BoardPicture::paint(Canvas& canvas, const Palette& palette, double arrival,
                         bool shows_key_cursor) const {
  const Grid cells = grid();
  paint_scene(canvas, frame_, cells, scene_, figures_, arrival, palette);
  if (hovered_) {
    canvas.fill(cells.rect(*hovered_), palette.highlight.with_alpha(0.18));
  }
  if (shows_key_cursor) {
    canvas.stroke(cells.rect(key_cursor_), {art::white, 5});
    canvas.stroke(cells.rect(key_cursor_), {0x000000, 2});
  }
}

// A waiter that can be picked is taller than its cell, and its hat is part of it.
Cell BoardPicture::cell_meant_by(Point point) const {
  const Grid cells = grid();
  const Cell cell = cells.cell_at(point);
  const double size = figure_size(scene_.board, cells.cell);
  for (std::size_t i = 0;
       figures_.followed && !scene_.waiter_seen_at(cell) && i < scene_.waiters.size(); ++i) {
    const Rect figure = Rect::at(cells.centre(scene_.seen_at(i)) - Point{0.33, 0.62} * size,
                                 {0.66 * size, 1.2 * size});
    if (scene_.waiters[i].on_floor && figure.contains(point)) {
      return scene_.seen_at(i);
    }
  }
  return cell;
}

std::optional<Cell> BoardPicture::press(Point point) {
  const Cell cell = cell_meant_by(point);
  stroke_ = scene_.board.floor.contains(cell) ? std::optional(cell) : std::nullopt;
  key_cursor_ = stroke_.value_or(key_cursor_);
  return stroke_;
}

std::vector<Cell> BoardPicture::drag_to(Point point) {
  if (!stroke_) {
    return {};
  }
  const Cell to = grid().cell_at(point);
  const Cell from = std::exchange(*stroke_, to);
  const int count = std::max(std::abs(to.row - from.row), std::abs(to.column - from.column));
  std::vector<Cell> entered;
  for (int i = 1; i <= count; ++i) {
    const double share = static_cast<double>(i) / count;
    const Cell cell{nearest_between(from.row, to.row, share),
                    nearest_between(from.column, to.column, share)};
    if (scene_.board.floor.contains(cell)) {
      entered.push_back(cell);
    }
  }
  return entered;
}

bool BoardPicture::hover(std::optional<Point> point) {
  std::optional<Cell> cell;
  if (point && scene_.board.floor.contains(grid().cell_at(*point))) {
    cell = grid().cell_at(*point);
  }
  return std::exchange(hovered_, cell) != cell;
}

double BoardPicture::most_zoom() const {
  return std::max(1.0, largest_zoomed_cell / fitted_cell());
}

void BoardPicture::zoom_by(double factor, Point around) {
  const double zoom = std::clamp(zoom_ * factor, 1.0, most_zoom());
  const Point shift = (around - frame_.centre() - pan_) * (1 - zoom / zoom_);
  zoom_ = zoom;
  pan_by(shift);
}

void BoardPicture::pan_by(Point pixels) {
  const Rect board = grid().bounds(scene_.board);
  const auto limited = [&](double pan, double overhang) {
    const double most = zoom_ > 1 ? std::max(0.0, (overhang + edge_room) / 2) : 0;
    return std::clamp(pan, -most, most);
  };
  pan_ = {limited(pan_.x + pixels.x, board.width - frame_.width),
          limited(pan_.y + pixels.y, board.height - frame_.height)};
}

void BoardPicture::keep_waiter_in_view() {
  keep_in_view(scene_.waiters[figures_.followed.value_or(0)].cell);
}

void BoardPicture::keep_in_view(Cell cell) {
  const auto inside = [](double place, double extent) {
    return std::max(edge_room, std::min(place, extent - edge_room));
  };
  const Point point = grid().centre(cell);
  pan_by(Point{inside(point.x, frame_.width), inside(point.y, frame_.height)} - point);
}

void BoardPicture::move_key_cursor(Cell by) {
  if (const Cell next = key_cursor_ + by; scene_.board.floor.contains(next)) {
    key_cursor_ = next;
    keep_in_view(next);
  }
}

std::string BoardPicture::describe_key_cursor() const {
  constexpr std::array tile_names{"floor", "block", "wall", "table"};
  std::string content = tile_names.at(static_cast<std::size_t>(scene_.board.floor.at(key_cursor_)));
  if (const auto waiter = scene_.waiter_seen_at(key_cursor_)) {
    content = rules_for(scene_.board).uses_names ? figures_.waiters[*waiter].name : "waiter";
  }
  if (scene_.board.is_slippery(key_cursor_)) {
    content += ", slippery";
  }
  if (!scene_.heat.empty()) {
    content += ", heat " + signed_number(scene_.heat[scene_.board.floor.index(key_cursor_)]);
  }
  return to_text(key_cursor_) + ": " + content;
}

}  // namespace waiter::ui
