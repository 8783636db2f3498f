#include "ui/desktop/panels/pad_plane.hpp"

#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"

namespace waiter::ui {

PadPlane::PadPlane() {
  setAccessibleName("PAD plane");
  setMinimumHeight(360);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PadPlane::show_step(const Lab& lab) {
  picture_ = PadPicture(lab);
  setAccessibleDescription(qt(picture_.describe()));
  update();
}

QPointF PadPlane::position_of(const appraisal::Pad& pad) const {
  return to_qt(PadPicture::position_of(pad, from_qt(size()), QtMetrics(font())));
}

void PadPlane::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  begin_card(painter, *this);
  QtCanvas canvas(painter);
  picture_.paint(canvas, from_qt(size()), from_qt(palette()));
}

}  // namespace waiter::ui
