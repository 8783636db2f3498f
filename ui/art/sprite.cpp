#include "ui/art/sprite.hpp"

#include <cmath>

#include <QPixmapCache>

#include "ui/art/placement.hpp"

namespace waiter::ui {

void draw_sprite(QPainter& painter, const QString& key, QPointF centre, double side,
                 const std::function<void(QPainter&)>& draw) {
  constexpr double overhang = 1.3;  // Hats and arms reach out of the square.
  const double ratio = painter.device()->devicePixelRatio();
  const int half = static_cast<int>(std::ceil(side * overhang / 2));
  const QString full_key = QString("%1 %2 %3").arg(key).arg(side).arg(ratio);
  QPixmap sprite;
  if (!QPixmapCache::find(full_key, &sprite)) {
    sprite = QPixmap(QSize(2 * half, 2 * half) * ratio);
    sprite.setDevicePixelRatio(ratio);
    sprite.fill(Qt::transparent);
    {
      QPainter on_sprite(&sprite);
      on_sprite.setRenderHint(QPainter::Antialiasing);
      const Placement placement(on_sprite, QPointF(half, half), side);
      draw(on_sprite);
    }
    QPixmapCache::insert(full_key, sprite);
  }
  painter.drawPixmap(centre.toPoint() - QPoint(half, half), sprite);
}

}  // namespace waiter::ui
