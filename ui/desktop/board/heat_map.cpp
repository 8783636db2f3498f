#include "ui/desktop/board/heat_map.hpp"

#include <algorithm>
#include <cmath>

#include <QImage>

#include "ui/art/drawing.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/desktop/paint/painter.hpp"

namespace waiter::ui {

void paint_heat(QPainter& painter, const Grid& grid, const Scene& scene) {
  if (scene.heat.empty()) {
    return;
  }
  const auto [low, high] = std::ranges::minmax(scene.heat);
  const double full = std::max({1.0, -low, high});
  const Floor& floor = scene.board.floor;
  QImage tints(floor.columns(), floor.rows(), QImage::Format_ARGB32);
  for (std::size_t i = 0; i < floor.size(); ++i) {
    const Cell cell = floor.cell_at(i);
    const double value = floor.at(cell) == Tile::wall ? 0 : scene.heat[i];
    // The power lets a faint value show.
    const double opacity = 0.9 * std::pow(std::abs(value) / full, 0.6);
    tints.setPixelColor(cell.column, cell.row,
                        with_alpha(value > 0 ? 0xE02418 : 0x2458E0, opacity));
  }
  painter.drawImage(grid.bounds(scene.board), tints);
}

void paint_heat_values(QPainter& painter, const QRectF& visible, const Grid& grid,
                       const Scene& scene) {
  painter.save();
  painter.setFont(scaled_font(painter.font(), 0.8));
  const QFontMetricsF metrics(painter.font());
  const bool has_room = grid.cell >= 1.3 * metrics.horizontalAdvance("−0.00");
  for (std::size_t i = 0; has_room && i < scene.heat.size(); ++i) {
    const Cell cell = scene.board.floor.cell_at(i);
    const double value = scene.heat[i];
    if (std::abs(value) < 0.005 || !scene.board.floor.is_open(cell) ||
        !visible.intersects(grid.rect(cell))) {
      continue;
    }
    const bool is_small = std::abs(value) < 10;
    const QString text =
        QString::number(value, is_small ? 'f' : 'g', is_small ? 2 : 3).replace('-', "−");
    const QRectF box(grid.rect(cell).topLeft() + QPointF(1, 1),
                     metrics.size(0, text) + QSizeF(3, -1));
    painter.fillRect(box, with_alpha(Qt::white, 0.75));
    painter.setPen(to_qt(art::ink));
    painter.drawText(box, Qt::AlignCenter, text);
  }
  painter.restore();
}

}  // namespace waiter::ui
