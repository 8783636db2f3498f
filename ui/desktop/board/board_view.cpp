#include "ui/desktop/board/board_view.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <QKeyEvent>
#include <QMouseEvent>

#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"

namespace waiter::ui {
namespace {

constexpr double largest_fitted_cell = 160;
constexpr double largest_zoomed_cell = 56;
constexpr double frame = 7;
constexpr double edge_room = 44;  // For a figure at the edge of a zoomed board.

}  // namespace

BoardView::BoardView(Scene scene, Figures figures)
    : scene_(std::move(scene)),
      figures_(std::move(figures)),
      key_cursor_(scene_.board.starts.front()) {
  setAccessibleName("Board");
  setFocusPolicy(Qt::TabFocus);  // A click leaves the keyboard focus on the timeline.
  setMouseTracking(true);
  setMinimumSize(240, 200);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void BoardView::show_scene(Scene scene, Figures figures, Glide glide) {
  if (scene.board.floor.rows() != scene_.board.floor.rows() ||
      scene.board.floor.columns() != scene_.board.floor.columns()) {
    zoom_ = 1;
    pan_ = {};
    key_cursor_ = scene.board.starts.front();
    hovered_.reset();
  }
  const bool moved = !std::ranges::equal(scene.waiters, scene_.waiters, {}, &Whereabouts::cell,
                                         &Whereabouts::cell);
  scene_ = std::move(scene);
  figures_ = std::move(figures);
  if (moved) {
    arrival_.play(0, 1, glide);
  }
  if (moved && !underMouse() && !hasFocus()) {
    keep_in_view(scene_.waiters[figures_.followed.value_or(0)].cell);
  }
  describe_key_cursor();
  update();
}

double BoardView::fitted_cell() const {
  const auto fit = [&](double margin) {
    return std::min({(width() - 2 * margin) / scene_.board.floor.columns(),
                     (height() - 2 * margin) / scene_.board.floor.rows(), largest_fitted_cell});
  };
  // Figures that are larger than their cells need room beyond the edge.
  const double cell = fit(frame);
  return fit(std::max(frame, 2 + (figure_size(scene_.board, cell) - cell) / 2));
}

Grid BoardView::grid() const {
  const double cell = fitted_cell() * zoom_;
  const QPointF half(scene_.board.floor.columns() * cell / 2, scene_.board.floor.rows() * cell / 2);
  return {QRectF(rect()).center() - half + pan_, cell};
}

void BoardView::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const Grid cells = grid();
  paint_scene(painter, rect(), cells, scene_, figures_, arrival_.value(), palette());

  const QColor highlight = palette().color(QPalette::Highlight);
  if (hovered_) {
    painter.fillRect(cells.rect(*hovered_), with_alpha(highlight, 0.18));
  }
  if (hasFocus()) {
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {round_pen(Qt::white, 5), round_pen(Qt::black, 2)}) {
      painter.setPen(pen);
      painter.drawRect(cells.rect(key_cursor_));
    }
  }
}

// A waiter that can be picked is taller than its cell, and its hat is part of it.
Cell BoardView::cell_meant_by(QPointF point) const {
  const Grid cells = grid();
  const Cell cell = cells.cell_at(point);
  const double size = figure_size(scene_.board, cells.cell);
  for (std::size_t i = 0;
       figures_.followed && !scene_.waiter_seen_at(cell) && i < scene_.waiters.size(); ++i) {
    const QRectF figure(cells.centre(scene_.seen_at(i)) - QPointF(0.33, 0.62) * size,
                        QSizeF(0.66, 1.2) * size);
    if (scene_.waiters[i].on_floor && figure.contains(point)) {
      return scene_.seen_at(i);
    }
  }
  return cell;
}

void BoardView::mousePressEvent(QMouseEvent* event) {
  last_pointer_ = event->position();
  const Cell cell = cell_meant_by(event->position());
  if (event->button() == Qt::LeftButton && scene_.board.floor.contains(cell)) {
    stroke_ = key_cursor_ = cell;
    Q_EMIT pressed(cell);
  }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
  if (event->buttons().testAnyFlags(Qt::RightButton | Qt::MiddleButton)) {
    pan_by(event->position() - last_pointer_);
  }
  last_pointer_ = event->position();
  const Cell cell = grid().cell_at(event->position());
  if (const auto inside = scene_.board.floor.contains(cell) ? std::optional(cell) : std::nullopt;
      inside != hovered_) {
    hovered_ = inside;
    update();
  }
  if (stroke_) {
    drag_to(cell);
  }
}

void BoardView::mouseReleaseEvent(QMouseEvent*) {
  stroke_.reset();
}

void BoardView::leaveEvent(QEvent*) {
  hovered_.reset();
  update();
}

void BoardView::drag_to(Cell cell) {
  const Cell from = std::exchange(*stroke_, cell);
  const int count = std::max(std::abs(cell.row - from.row), std::abs(cell.column - from.column));
  std::vector<Cell> entered;
  for (int i = 1; i <= count; ++i) {
    const double share = static_cast<double>(i) / count;
    const Cell between{qRound(std::lerp(from.row, cell.row, share)),
                       qRound(std::lerp(from.column, cell.column, share))};
    if (scene_.board.floor.contains(between)) {
      entered.push_back(between);
    }
  }
  if (!entered.empty()) {
    Q_EMIT dragged(entered);
  }
}

void BoardView::wheelEvent(QWheelEvent* event) {
  constexpr double per_doubling = 240;  // Two notches.
  zoom_by(std::exp2(event->angleDelta().y() / per_doubling), event->position());
}

void BoardView::keyPressEvent(QKeyEvent* event) {
  switch (event->key()) {
    case Qt::Key_Up: move_key_cursor(-1, 0); break;
    case Qt::Key_Down: move_key_cursor(1, 0); break;
    case Qt::Key_Left: move_key_cursor(0, -1); break;
    case Qt::Key_Right: move_key_cursor(0, 1); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: Q_EMIT pressed(key_cursor_); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom_by(2, grid().centre(key_cursor_)); break;
    case Qt::Key_Minus: zoom_by(0.5, grid().centre(key_cursor_)); break;
    default: QWidget::keyPressEvent(event);
  }
}

void BoardView::zoom_by(double factor, QPointF around) {
  const double most = std::max(1.0, largest_zoomed_cell / fitted_cell());
  const double zoom = std::clamp(zoom_ * factor, 1.0, most);
  const QPointF from_centre = around - QRectF(rect()).center() - pan_;
  const QPointF shift = from_centre * (1 - zoom / zoom_);
  zoom_ = zoom;
  pan_by(shift);
}

void BoardView::pan_by(QPointF pixels) {
  const QSizeF board = grid().bounds(scene_.board).size();
  const auto limited = [&](double pan, double overhang) {
    const double most = zoom_ > 1 ? std::max(0.0, (overhang + edge_room) / 2) : 0;
    return std::clamp(pan, -most, most);
  };
  pan_ = {limited(pan_.x() + pixels.x(), board.width() - width()),
          limited(pan_.y() + pixels.y(), board.height() - height())};
  update();
}

void BoardView::keep_in_view(Cell cell) {
  const QPointF point = grid().centre(cell);
  const double margin = edge_room;
  pan_by(QPointF(std::clamp(point.x(), margin, width() - margin),
                 std::clamp(point.y(), margin, height() - margin)) -
         point);
}

void BoardView::move_key_cursor(int rows, int columns) {
  if (const Cell next{key_cursor_.row + rows, key_cursor_.column + columns};
      scene_.board.floor.contains(next)) {
    key_cursor_ = next;
    keep_in_view(next);
    describe_key_cursor();
  }
}

void BoardView::describe_key_cursor() {
  constexpr std::array tile_names{"floor", "block", "wall", "table"};
  QString content = tile_names.at(static_cast<std::size_t>(scene_.board.floor.at(key_cursor_)));
  if (const auto waiter = scene_.waiter_seen_at(key_cursor_)) {
    content = rules_for(scene_.board).uses_names ? figures_.waiters[*waiter].name : "waiter";
  }
  if (scene_.board.is_slippery(key_cursor_)) {
    content += ", slippery";
  }
  if (!scene_.heat.empty()) {
    content += ", heat " + signed_text(scene_.heat[scene_.board.floor.index(key_cursor_)]);
  }
  const QString description = qt(to_text(key_cursor_)) + ": " + content;
  if (description != accessibleDescription()) {
    setAccessibleDescription(description);
  }
}

}  // namespace waiter::ui
