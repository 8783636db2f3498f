#include "ui/paint/heat_map.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "ui/view/words.hpp"

namespace waiter::ui {

void paint_heat(Canvas& canvas, const Grid& grid, const Scene& scene) {
  if (scene.heat.empty()) {
    return;
  }
  const auto [low, high] = std::ranges::minmax(scene.heat);
  const double full = std::max({1.0, -low, high});
  const Floor& floor = scene.board.floor;
  std::vector<Color> tints;
  tints.reserve(floor.size());
  for (std::size_t i = 0; i < floor.size(); ++i) {
    const double value = floor.at(floor.cell_at(i)) == Tile::wall ? 0 : scene.heat[i];
    // The power lets a faint value show.
    const double opacity = 0.9 * std::pow(std::abs(value) / full, 0.6);
    tints.emplace_back(value > 0 ? 0xE02418 : 0x2458E0, opacity);
  }
  canvas.draw_tiles(grid.bounds(scene.board), floor.columns(), tints);
}

void paint_heat_values(Canvas& canvas, const Rect& visible, const Grid& grid, const Scene& scene) {
  constexpr Font font{0.8};
  const Metrics& metrics = canvas.metrics();
  const bool has_room = grid.cell >= 1.3 * metrics.width_of("−0.00", font);
  for (std::size_t i = 0; has_room && i < scene.heat.size(); ++i) {
    const Cell cell = scene.board.floor.cell_at(i);
    const double value = scene.heat[i];
    if (std::abs(value) < 0.005 || !scene.board.floor.is_open(cell) ||
        !visible.intersects(grid.rect(cell))) {
      continue;
    }
    const std::string text =
        typeset(std::abs(value) < 10 ? fmt::format("{:.2f}", value) : fmt::format("{:.3g}", value));
    const Rect square = grid.rect(cell);
    const Rect box =
        Rect::at({square.left + 1, square.top + 1}, metrics.size_of(text, font).plus(3, -1));
    canvas.fill(box, art::white.with_alpha(0.75));
    canvas.write_centred(text, box.centre(), font, art::ink);
  }
}

}  // namespace waiter::ui
