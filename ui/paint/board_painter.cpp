#include "ui/paint/board_painter.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "ui/art/room.hpp"
#include "ui/paint/figure_painter.hpp"
#include "ui/paint/heat_map.hpp"

namespace waiter::ui {
namespace {

/// Below this many pixels a cell is a plain square of colour.
constexpr double least_detailed_cell = 14;

class ScenePainter {
 public:
  ScenePainter(Canvas& canvas, const Rect& visible, const Grid& grid, const Scene& scene,
               const Palette& palette)
      : canvas_(canvas),
        visible_(visible),
        grid_(grid),
        scene_(scene),
        board_(scene.board),
        palette_(palette),
        colors_(art::room_colors(palette.is_dark())) {}

  void paint(const Figures& figures, double arrival) {
    paint_floor();
    paint_heat(canvas_, grid_, scene_);
    paint_puddles();
    paint_heat_values(canvas_, visible_, grid_, scene_);
    FigurePainter actors(canvas_, grid_, scene_, figures, arrival);
    for (std::size_t i = 0; i < scene_.waiters.size(); ++i) {
      paint_trail(scene_.waiters[i], actors.position_of(i));
    }
    for (std::size_t i = 0; i < scene_.waiters.size(); ++i) {
      paint_route(i, actors.position_of(i), figures.followed.value_or(i) == i);
    }
    for (const Cell start : board_.starts) {
      canvas_.draw_sprite("kitchen", grid_.centre(start), std::max(grid_.cell, 20.0), art::kitchen);
    }
    paint_furniture();
    paint_changes();
    actors.paint();
    paint_events();
    actors.paint_remarks(visible_);
  }

 private:
  bool detailed() const { return grid_.cell >= least_detailed_cell; }

  Color floor_color(Cell cell) const {
    if (detailed()) {
      return (cell.row + cell.column) % 2 == 0 ? colors_.floor : colors_.other_floor;
    }
    if (board_.floor.at(cell) == Tile::floor || board_.is_table(cell)) {
      return board_.is_slippery(cell) ? art::water : colors_.floor;
    }
    return board_.floor.at(cell) == Tile::block ? colors_.block : colors_.wall;
  }

  void paint_floor() {
    canvas_.fill(grid_.bounds(board_).grown(5).rounded(6), colors_.wall);
    std::vector<Color> tiles;
    tiles.reserve(board_.floor.size());
    for (std::size_t i = 0; i < board_.floor.size(); ++i) {
      tiles.push_back(floor_color(board_.floor.cell_at(i)));
    }
    canvas_.draw_tiles(grid_.bounds(board_), board_.floor.columns(), tiles);
  }

  void paint_puddles() {
    for (std::size_t i = 0; detailed() && i < board_.floor.size(); ++i) {
      if (const Cell cell = board_.floor.cell_at(i);
          board_.slippery[i] && visible_.intersects(grid_.rect(cell))) {
        canvas_.draw_sprite("puddle", grid_.centre(cell), grid_.cell, art::puddle);
      }
    }
  }

  void paint_furniture() {
    if (!detailed()) {
      return;
    }
    const std::string block_key = fmt::format("block {}", colors_.block.rgb);
    const art::Drawing wall = art::wall(colors_);
    for (std::size_t i = 0; i < board_.floor.size(); ++i) {
      const Cell cell = board_.floor.cell_at(i);
      const Tile tile = board_.floor.at(cell);
      if (tile == Tile::block && visible_.intersects(grid_.rect(cell))) {
        canvas_.draw_sprite(block_key, grid_.centre(cell), grid_.cell,
                            [&] { return art::block(colors_); });
      } else if (tile == Tile::wall && visible_.intersects(grid_.rect(cell))) {
        const Placement placement(canvas_, grid_.centre(cell), grid_.cell);
        canvas_.draw(wall);
      }
    }
  }

  /// Draws only at corners, and in short pieces: a route may have thousands of cells.
  void paint_path(std::span<const Point> points, const art::Stroke& stroke) {
    art::Drawing pieces;
    std::size_t start = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
      const bool straight_on =
          i + 1 < points.size() &&
          ((points[i] - points[i - 1]) - (points[i + 1] - points[i])).length() < 1e-6;
      if (!straight_on) {
        pieces.stroke(LineSegment{points[start], points[i]}, stroke);
        start = i;
      }
    }
    canvas_.draw(pieces);
  }

  void paint_trail(const Whereabouts& where, Point waiter) {
    std::vector<Point> points;
    points.reserve(where.trail.size());
    for (const Cell cell : where.trail) {
      points.push_back(grid_.centre(cell));
    }
    if (!points.empty()) {
      points.back() = waiter;
    }
    paint_path(points,
               {blend(colors_.trail, colors_.floor, 0.4), std::max(2.0, grid_.cell * 0.07)});
  }

  void paint_route(std::size_t waiter, Point position, bool is_followed) {
    const Whereabouts& where = scene_.waiters[waiter];
    if (where.route.cells().empty()) {
      return;
    }
    std::vector<Point> points;
    if (where.route_start == where.cell && !board_.is_table(where.cell)) {
      points.push_back(position);
    }
    points.push_back(grid_.centre(where.route_start));
    for (const Cell cell : where.route.cells()) {
      points.push_back(grid_.centre(cell));
    }
    const double width = std::max(2.0, grid_.cell * (is_followed ? 0.055 : 0.045));
    if (rules_for(board_).uses_names) {
      // Each has a lane of its own, so that none hides another's route.
      const auto lanes = static_cast<double>(scene_.waiters.size());
      const double lane = (static_cast<double>(waiter) - (lanes - 1) / 2) * grid_.cell *
                          std::min(0.15, 0.64 / lanes);
      for (Point& point : points) {
        point = point + Point{lane, lane};
      }
      paint_path(points, livery_stroke(waiter, is_followed ? 1.4 * width : width, palette_));
      return;
    }
    paint_path(points, {colors_.route, width});
    if (detailed()) {
      for (const Cell cell : where.route.cells()) {
        canvas_.fill(art::circle(grid_.centre(cell), grid_.cell * 0.09), colors_.route);
      }
    }
  }

  void outline(Edit edit, Color color) {
    const double width = std::max(1.5, grid_.cell * 0.045);
    const bool comes = edit.operation == Operation::add || edit.operation == Operation::wet;
    const double side = std::max(grid_.cell - width, 6.0);
    canvas_.stroke(Rect::around(grid_.centre(edit.cell), {side, side}).rounded(side / 8),
                   {color, width, true, comes ? std::vector<double>() : std::vector<double>{2, 1}});
  }

  void paint_changes() {
    for (const Change& change : scene_.changes) {
      outline(change.edit, 0xE8833A);
    }
    for (const Edit edit : scene_.queued) {
      outline(edit, colors_.route);
    }
  }

  void paint_events() {
    std::map<std::size_t, std::vector<std::string>> labels;
    constexpr std::array signs{"+", "−", "wet ", "dry "};  // In the order of Operation.
    for (const auto& [step, change, rounds] : scene_.events) {
      labels[board_.floor.index(change.edit.cell)].push_back(
          fmt::format("{}{}", signs.at(static_cast<std::size_t>(change.edit.operation)), step));
    }
    for (auto& [index, lines] : labels) {
      if (lines.size() > 2) {
        lines.resize(2);
        lines.back() += "…";
      }
      paint_event_label(grid_.centre(board_.floor.cell_at(index)), lines);
    }
  }

  void paint_event_label(Point centre, std::span<const std::string> lines) {
    constexpr Color ground = 0x6B3FA0;
    constexpr Font font{0.9, true};
    if (!detailed()) {
      canvas_.fill(art::circle(centre, 2), ground);
      return;
    }
    const Metrics& metrics = canvas_.metrics();
    const double pitch = metrics.line_height(font);
    const Size size{
        std::max(metrics.width_of(lines.front(), font), metrics.width_of(lines.back(), font)),
        pitch * static_cast<double>(lines.size())};
    canvas_.fill(Rect::around(centre, size.plus(6, 2)).rounded(4), ground);
    centre.y -= (size.height - pitch) / 2;
    for (const std::string& line : lines) {
      canvas_.write_centred(line, centre, font, art::white);
      centre.y += pitch;
    }
  }

  Canvas& canvas_;
  Rect visible_;
  const Grid& grid_;
  const Scene& scene_;
  const Board& board_;
  const Palette& palette_;
  art::RoomColors colors_;
};

}  // namespace

void paint_scene(Canvas& canvas, const Rect& visible, const Grid& grid, const Scene& scene,
                 const Figures& figures, double arrival, const Palette& palette) {
  ScenePainter(canvas, visible, grid, scene, palette).paint(figures, arrival);
}

}  // namespace waiter::ui
