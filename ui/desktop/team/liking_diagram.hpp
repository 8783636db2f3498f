#pragma once

#include <optional>

#include <QWidget>

#include "ui/paint/liking_picture.hpp"

namespace waiter::ui {

/// A LikingPicture, in which an arrow or a waiter can be picked.
class LikingDiagram : public QWidget {
  Q_OBJECT

 public:
  LikingDiagram();

  void show_step(const StepRecord& step, std::size_t followed, std::optional<Tie> picked);

  const LikingPicture& picture() const { return picture_; }

 Q_SIGNALS:
  void tie_picked(waiter::ui::Tie tie);
  void waiter_picked(std::size_t waiter);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  LikingPicture picture_;
};

}  // namespace waiter::ui
