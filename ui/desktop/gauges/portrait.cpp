#include "ui/desktop/gauges/portrait.hpp"

#include <utility>

#include "ui/desktop/paint/qt_canvas.hpp"
#include "ui/paint/gauges.hpp"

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
  QtCanvas canvas(painter);
  paint_portrait(canvas, from_qt(size()), face_, livery_, size_.value());
}

}  // namespace waiter::ui
