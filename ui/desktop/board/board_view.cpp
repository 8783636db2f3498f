#include "ui/desktop/board/board_view.hpp"

#include <cmath>
#include <utility>

#include <QKeyEvent>
#include <QMouseEvent>

#include "ui/desktop/base/text.hpp"
#include "ui/desktop/paint/qt_canvas.hpp"

namespace waiter::ui {

BoardView::BoardView(Scene scene, Figures figures)
    : picture_(std::move(scene), std::move(figures)) {
  setAccessibleName("Board");
  setFocusPolicy(Qt::TabFocus);  // A click leaves the keyboard focus on the timeline.
  setMouseTracking(true);
  setMinimumSize(240, 200);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoardView::show_scene(Scene scene, Figures figures, Glide glide) {
  if (picture_.show(std::move(scene), std::move(figures))) {
    arrival_.play(0, 1, glide);
    if (!underMouse() && !hasFocus()) {
      picture_.keep_waiter_in_view();
    }
  }
  refresh();
}

void BoardView::refresh() {
  if (const QString description = qt(picture_.describe_key_cursor());
      description != accessibleDescription()) {
    setAccessibleDescription(description);
  }
  update();
}

void BoardView::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  QtCanvas canvas(painter);
  picture_.paint(canvas, from_qt(palette()), arrival_.value(), hasFocus());
}

void BoardView::resizeEvent(QResizeEvent*) {
  picture_.resize(from_qt(size()));
}

void BoardView::mousePressEvent(QMouseEvent* event) {
  last_pointer_ = event->position();
  if (event->button() != Qt::LeftButton) {
    return;
  }
  if (const auto cell = picture_.press(from_qt(event->position()))) {
    Q_EMIT pressed(*cell);
  }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
  const QPointF moved = event->position() - std::exchange(last_pointer_, event->position());
  if (event->buttons().testAnyFlags(Qt::RightButton | Qt::MiddleButton)) {
    picture_.pan_by(from_qt(moved));
    update();
  }
  if (picture_.hover(from_qt(event->position()))) {
    update();
  }
  if (const std::vector<Cell> entered = picture_.drag_to(from_qt(event->position()));
      !entered.empty()) {
    Q_EMIT dragged(entered);
  }
}

void BoardView::mouseReleaseEvent(QMouseEvent*) {
  picture_.release();
}

void BoardView::leaveEvent(QEvent*) {
  picture_.hover({});
  update();
}

void BoardView::wheelEvent(QWheelEvent* event) {
  constexpr double per_doubling = 240;  // Two notches.
  picture_.zoom_by(std::exp2(event->angleDelta().y() / per_doubling), from_qt(event->position()));
  update();
}

void BoardView::keyPressEvent(QKeyEvent* event) {
  const Point at_cursor = grid().centre(picture_.key_cursor());
  switch (event->key()) {
    case Qt::Key_Up: picture_.move_key_cursor({-1, 0}); break;
    case Qt::Key_Down: picture_.move_key_cursor({1, 0}); break;
    case Qt::Key_Left: picture_.move_key_cursor({0, -1}); break;
    case Qt::Key_Right: picture_.move_key_cursor({0, 1}); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: Q_EMIT pressed(picture_.key_cursor()); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: picture_.zoom_by(2, at_cursor); break;
    case Qt::Key_Minus: picture_.zoom_by(0.5, at_cursor); break;
    default: QWidget::keyPressEvent(event); return;
  }
  refresh();
}

}  // namespace waiter::ui
