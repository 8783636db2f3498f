#include "ui/board/board_painter.hpp"

#include <algorithm>
#include <map>

#include <QImage>

#include "ui/art/placement.hpp"
#include "ui/art/room.hpp"
#include "ui/board/figure_painter.hpp"
#include "ui/text.hpp"
#include "ui/theme.hpp"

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
        colors_(room_colors(palette)) {}

  void paint(const Figures& figures, double arrival) {
    paint_floor();
    FigurePainter actors(painter_, grid_, scene_, figures, arrival);
    const QPointF waiter = actors.waiter();
    paint_trail(waiter);
    paint_route(waiter);
    for (const Cell start : board_.starts) {
      const Placement kitchen(painter_, grid_.centre(start), std::max(grid_.cell, 20.0));
      draw_kitchen(painter_);
    }
    paint_furniture();
    paint_changes();
    actors.paint();
    paint_events();
    actors.paint_remarks(visible_);
  }

 private:
  bool detailed() const { return grid_.cell >= least_detailed_cell; }

  QColor floor_color(Cell cell) const {
    if (detailed()) {
      return (cell.row + cell.column) % 2 == 0 ? colors_.floor : colors_.other_floor;
    }
    if (board_.floor.at(cell) == Tile::floor) {
      return colors_.floor;
    }
    return board_.floor.at(cell) == Tile::block ? colors_.block : colors_.wall;
  }

  void paint_floor() {
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colors_.wall);
    painter_.drawRoundedRect(grid_.bounds(board_).adjusted(-5, -5, 5, 5), 6, 6);

    QImage tiles(board_.floor.columns(), board_.floor.rows(), QImage::Format_RGB32);
    for (std::size_t i = 0; i < board_.floor.size(); ++i) {
      const Cell cell = board_.floor.cell_at(i);
      tiles.setPixel(cell.column, cell.row, floor_color(cell).rgb());
    }
    painter_.drawImage(grid_.bounds(board_), tiles);
  }

  void paint_furniture() {
    if (!detailed()) {
      return;
    }
    for (std::size_t i = 0; i < board_.floor.size(); ++i) {
      const Cell cell = board_.floor.cell_at(i);
      if (board_.floor.at(cell) != Tile::floor && visible_.intersects(grid_.rect(cell))) {
        const Placement placement(painter_, grid_.centre(cell), grid_.cell);
        (board_.floor.at(cell) == Tile::block ? draw_block : draw_wall)(painter_, colors_);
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

  void paint_trail(QPointF waiter) {
    QPolygonF points;
    for (const Cell cell : scene_.trail) {
      points << grid_.centre(cell);
    }
    if (!points.empty()) {
      points.back() = waiter;
    }
    paint_path(points, round_pen(blend(colors_.trail, colors_.floor, 0.4),
                                 std::max(2.0, grid_.cell * 0.07)));
  }

  void paint_route(QPointF waiter) {
    QPolygonF points;
    if (scene_.route_start == scene_.waiter) {
      points << waiter;
    }
    points << grid_.centre(scene_.route_start);
    for (const Cell cell : scene_.route.cells()) {
      points << grid_.centre(cell);
    }
    if (scene_.route.cells().empty()) {
      return;
    }
    paint_path(points, round_pen(colors_.route, std::max(2.0, grid_.cell * 0.055)));
    if (detailed()) {
      painter_.setPen(Qt::NoPen);
      painter_.setBrush(colors_.route);
      for (const Cell cell : scene_.route.cells()) {
        painter_.drawEllipse(grid_.centre(cell), grid_.cell * 0.09, grid_.cell * 0.09);
      }
    }
  }

  void outline(Edit edit, const QColor& color) {
    const double width = std::max(1.5, grid_.cell * 0.045);
    painter_.setPen(
        QPen(color, width, edit.operation == Operation::add ? Qt::SolidLine : Qt::DotLine));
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
      outline(edit, colors_.route);
    }
  }

  void paint_events() {
    std::map<std::size_t, QStringList> labels;
    for (const auto& [step, change] : scene_.events) {
      labels[board_.floor.index(change.edit.cell)]
          << (change.edit.operation == Operation::add ? "+" : "−") + QString::number(step);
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
  RoomColors colors_;
};

}  // namespace

void paint_scene(QPainter& painter, const QRectF& visible, const Grid& grid, const Scene& scene,
                 const Figures& figures, double arrival, const QPalette& palette) {
  ScenePainter(painter, visible, grid, scene, palette).paint(figures, arrival);
}

}  // namespace waiter::ui
