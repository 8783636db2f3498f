#pragma once

#include <vector>

#include <QWidget>

#include "ui/desktop/base/eased.hpp"
#include "ui/paint/board_picture.hpp"

namespace waiter::ui {

/// Draws a scene, and reports the cells that the user touches by mouse or keyboard.
class BoardView : public QWidget {
  Q_OBJECT

 public:
  BoardView(Scene scene, Figures figures);

  /// With a glide, the waiters move in from their previous cells.
  void show_scene(Scene scene, Figures figures, Glide glide = {});

  const Scene& scene() const { return picture_.scene(); }
  const Figures& figures() const { return picture_.figures(); }
  Grid grid() const { return picture_.grid(); }

  QSize sizeHint() const override { return {440, 400}; }

 Q_SIGNALS:
  /// A stroke begins.
  void pressed(waiter::Cell cell);
  /// It enters these cells. None is skipped, however fast the pointer moves.
  void dragged(const std::vector<waiter::Cell>& cells);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void refresh();

  BoardPicture picture_;
  Eased arrival_{this, 1};
  QPointF last_pointer_;
};

}  // namespace waiter::ui
