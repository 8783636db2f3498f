#include "ui/desktop/gauges/portrait.hpp"

#include <algorithm>
#include <utility>

#include "ui/desktop/paint/painter.hpp"

namespace waiter::ui {

Portrait::Portrait() {
  setAccessibleName("Face");
}

void Portrait::set_livery(std::optional<std::size_t> livery) {
  if (std::exchange(livery_, livery) != livery) {
    update();
  }
}

void Portrait::set_face(art::FaceLook face, Glide glide) {
  if (face.expression != face_.expression) {
    size_.play(0.88, 1, glide);
  }
  if (std::exchange(face_, face) != face) {
    update();
  }
}

void Portrait::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const double side = std::min(width(), height()) * size_.value() * (livery_ ? 0.88 : 1);
  const Placement placement(painter,
                            QRectF(rect()).center() + QPointF(0, livery_ ? 0.09 * side : 0), side);
  draw(painter, art::robot_head(face_, livery_));
}

}  // namespace waiter::ui
