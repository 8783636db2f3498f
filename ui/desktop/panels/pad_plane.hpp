#pragma once

#include <QWidget>

#include "ui/paint/pad_picture.hpp"

namespace waiter::ui {

class PadPlane : public QWidget {
  Q_OBJECT

 public:
  PadPlane();

  void show_step(const Lab& lab);

  QPointF position_of(const appraisal::Pad& pad) const;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  PadPicture picture_;
};

}  // namespace waiter::ui
