#include "ui/desktop/team/liking_diagram.hpp"

#include <QKeyEvent>
#include <QMouseEvent>

#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"

namespace waiter::ui {

LikingDiagram::LikingDiagram() {
  setAccessibleName("Who likes whom");
  setFocusPolicy(Qt::TabFocus);
  setMouseTracking(true);
  setMinimumHeight(200);
}

void LikingDiagram::show_step(const StepRecord& step, std::size_t followed,
                              std::optional<Tie> picked) {
  picture_.show(step, followed, picked);
  setAccessibleDescription(qt(picture_.describe()));
  update();
}

void LikingDiagram::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  begin_card(painter, *this);
  if (hasFocus()) {
    painter.setPen(QPen(palette().highlight(), 2));
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 8, 8);
  }
  QtCanvas canvas(painter);
  picture_.resize(from_qt(size()), canvas.metrics());  // The font may have changed.
  picture_.paint(canvas, from_qt(palette()));
}

void LikingDiagram::resizeEvent(QResizeEvent*) {
  picture_.resize(from_qt(size()), QtMetrics(font()));
}

void LikingDiagram::mousePressEvent(QMouseEvent* event) {
  const Point point = from_qt(event->position());
  if (const auto waiter = picture_.waiter_at(point)) {
    Q_EMIT waiter_picked(*waiter);
  } else if (const auto tie = picture_.tie_at(point)) {
    Q_EMIT tie_picked(*tie);
  }
}

void LikingDiagram::mouseMoveEvent(QMouseEvent* event) {
  const Point point = from_qt(event->position());
  setCursor(picture_.waiter_at(point) || picture_.tie_at(point) ? Qt::PointingHandCursor
                                                                : Qt::ArrowCursor);
}

void LikingDiagram::keyPressEvent(QKeyEvent* event) {
  const auto next = picture_.next_tie(event->key() == Qt::Key_Up);
  if (next && (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up)) {
    Q_EMIT tie_picked(*next);
  } else {
    QWidget::keyPressEvent(event);
  }
}

}  // namespace waiter::ui
