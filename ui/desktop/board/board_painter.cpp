#include "ui/desktop/board/board_painter.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <QImage>

#include "ui/art/room.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/desktop/board/figure_painter.hpp"
#include "ui/desktop/board/heat_map.hpp"
#include "ui/desktop/paint/livery.hpp"
#include "ui/desktop/paint/painter.hpp"

namespace waiter::ui {
namespace {

/// Below this many pixels a cell is a plain square of colour.
constexpr double least_detailed_cell = 14;

class ScenePainter {
 public:
  ScenePainter(QPainter& painter, const QRectF& visible, const Grid& grid, const Scene& scene,
               const QPalette& palette)
      : painter_(painter),
        visible_(visible),
        grid_(grid),
        scene_(scene),
        board_(scene.board),
        colors_(art::room_colors(is_dark(palette))),
        is_dark_(is_dark(palette)) {}

  void paint(const Figures& figures, double arrival) {
    paint_floor();
    paint_heat(painter_, grid_, scene_);
    paint_puddles();
    paint_heat_values(painter_, visible_, grid_, scene_);
    FigurePainter actors(painter_, grid_, scene_, figures, arrival);
    for (std::size_t i = 0; i < scene_.waiters.size(); ++i) {
      paint_trail(scene_.waiters[i], actors.position_of(i));
    }
    for (std::size_t i = 0; i < scene_.waiters.size(); ++i) {
      paint_route(i, actors.position_of(i), figures.followed.value_or(i) == i);
    }
    for (const Cell start : board_.starts) {
      draw_sprite(painter_, "kitchen", grid_.centre(start), std::max(grid_.cell, 20.0),
                  art::kitchen);
    }
    paint_furniture();
    paint_changes();
    actors.paint();
    paint_events();
    actors.paint_remarks(visible_);
  }

 private:
  bool detailed() const { return grid_.cell >= least_detailed_cell; }

  art::Color floor_color(Cell cell) const {
    if (detailed()) {
      return (cell.row + cell.column) % 2 == 0 ? colors_.floor : colors_.other_floor;
    }
    if (board_.floor.at(cell) == Tile::floor || board_.is_table(cell)) {
      return board_.is_slippery(cell) ? art::water : colors_.floor;
    }
    return board_.floor.at(cell) == Tile::block ? colors_.block : colors_.wall;
  }

  void paint_floor() {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(to_qt(colors_.wall));
    painter_.drawRoundedRect(grid_.bounds(board_).adjusted(-5, -5, 5, 5), 6, 6);

    QImage tiles(board_.floor.columns(), board_.floor.rows(), QImage::Format_RGB32);
    for (std::size_t i = 0; i < board_.floor.size(); ++i) {
      const Cell cell = board_.floor.cell_at(i);
      tiles.setPixel(cell.column, cell.row, floor_color(cell).rgb);
    }
    painter_.drawImage(grid_.bounds(board_), tiles);
  }

  void paint_puddles() {
    for (std::size_t i = 0; detailed() && i < board_.floor.size(); ++i) {
      if (const Cell cell = board_.floor.cell_at(i);
          board_.slippery[i] && visible_.intersects(grid_.rect(cell))) {
        draw_sprite(painter_, "puddle", grid_.centre(cell), grid_.cell, art::puddle);
      }
    }
  }

  void paint_furniture() {
    if (!detailed()) {
      return;
    }
    const QString block_key = QString("block %1").arg(colors_.block.rgb);
    const art::Drawing wall = art::wall(colors_);
    for (std::size_t i = 0; i < board_.floor.size(); ++i) {
      const Cell cell = board_.floor.cell_at(i);
      const Tile tile = board_.floor.at(cell);
      if (tile == Tile::block && visible_.intersects(grid_.rect(cell))) {
        draw_sprite(painter_, block_key, grid_.centre(cell), grid_.cell,
                    [&] { return art::block(colors_); });
      } else if (tile == Tile::wall && visible_.intersects(grid_.rect(cell))) {
        const Placement placement(painter_, grid_.centre(cell), grid_.cell);
        draw(painter_, wall);
      }
    }
  }

  /// Draws only at corners, and in short pieces: a route may have thousands of cells.
  void paint_path(const QPolygonF& points, const QPen& pen) {
    painter_.setPen(pen);
    qsizetype start = 0;
    for (qsizetype i = 1; i < points.size(); ++i) {
      const bool straight_on =
          i + 1 < points.size() && points[i] - points[i - 1] == points[i + 1] - points[i];
      if (!straight_on) {
        painter_.drawLine(points[start], points[i]);
        start = i;
      }
    }
  }

  void paint_trail(const Whereabouts& where, QPointF waiter) {
    QPolygonF points;
    for (const Cell cell : where.trail) {
      points << grid_.centre(cell);
    }
    if (!points.empty()) {
      points.back() = waiter;
    }
    paint_path(points, round_pen(to_qt(blend(colors_.trail, colors_.floor, 0.4)),
                                 std::max(2.0, grid_.cell * 0.07)));
  }

  void paint_route(std::size_t waiter, QPointF position, bool is_followed) {
    const Whereabouts& where = scene_.waiters[waiter];
    if (where.route.cells().empty()) {
      return;
    }
    QPolygonF points;
    if (where.route_start == where.cell && !board_.is_table(where.cell)) {
      points << position;
    }
    points << grid_.centre(where.route_start);
    for (const Cell cell : where.route.cells()) {
      points << grid_.centre(cell);
    }
    const double width = std::max(2.0, grid_.cell * (is_followed ? 0.055 : 0.045));
    if (rules_for(board_).uses_names) {
      // Each has a lane of its own, so that none hides another's route.
      const auto lanes = static_cast<double>(scene_.waiters.size());
      const double lane = (static_cast<double>(waiter) - (lanes - 1) / 2) * grid_.cell *
                          std::min(0.15, 0.64 / lanes);
      points.translate(lane, lane);
      paint_path(points, livery_pen(waiter, is_followed ? 1.4 * width : width, is_dark_));
      return;
    }
    paint_path(points, round_pen(to_qt(colors_.route), width));
    if (detailed()) {
      painter_.setPen(Qt::NoPen);
      painter_.setBrush(to_qt(colors_.route));
      for (const Cell cell : where.route.cells()) {
        painter_.drawEllipse(grid_.centre(cell), grid_.cell * 0.09, grid_.cell * 0.09);
      }
    }
  }

  void outline(Edit edit, const QColor& color) {
    const double width = std::max(1.5, grid_.cell * 0.045);
    const bool comes = edit.operation == Operation::add || edit.operation == Operation::wet;
    painter_.setPen(QPen(color, width, comes ? Qt::SolidLine : Qt::DotLine));
    painter_.setBrush(Qt::NoBrush);
    const double side = std::max(grid_.cell - width, 6.0);
    QRectF square(0, 0, side, side);
    square.moveCenter(grid_.centre(edit.cell));
    painter_.drawRoundedRect(square, side / 8, side / 8);
  }

  void paint_changes() {
    for (const Change& change : scene_.changes) {
      outline(change.edit, 0xE8833A);
    }
    for (const Edit edit : scene_.queued) {
      outline(edit, to_qt(colors_.route));
    }
  }

  void paint_events() {
    std::map<std::size_t, QStringList> labels;
    constexpr std::array signs{"+", "−", "wet ", "dry "};  // In the order of Operation.
    for (const auto& [step, change, rounds] : scene_.events) {
      labels[board_.floor.index(change.edit.cell)]
          << signs.at(static_cast<std::size_t>(change.edit.operation)) + QString::number(step);
    }
    painter_.setFont(scaled_font(painter_.font(), 0.9, QFont::Bold));
    for (const auto& [index, steps] : labels) {
      const QString text = steps.mid(0, 2).join('\n') + (steps.size() > 2 ? "…" : "");
      QRectF box({}, detailed() ? QFontMetricsF(painter_.font()).size(0, text) + QSizeF(6, 2)
                                : QSizeF(4, 4));
      box.moveCenter(grid_.centre(board_.floor.cell_at(index)));
      painter_.setPen(Qt::NoPen);
      painter_.setBrush(QColor(0x6B3FA0));
      painter_.drawRoundedRect(box, 4, 4);
      painter_.setPen(Qt::white);
      painter_.drawText(box, Qt::AlignCenter, text);
    }
  }

  QPainter& painter_;
  QRectF visible_;
  const Grid& grid_;
  const Scene& scene_;
  const Board& board_;
  art::RoomColors colors_;
  bool is_dark_;
};

}  // namespace

void paint_scene(QPainter& painter, const QRectF& visible, const Grid& grid, const Scene& scene,
                 const Figures& figures, double arrival, const QPalette& palette) {
  ScenePainter(painter, visible, grid, scene, palette).paint(figures, arrival);
}

}  // namespace waiter::ui
