#pragma once

#include <vector>

#include <QWidget>

#include "sim/restaurant/mind/record.hpp"
#include "ui/art/faces.hpp"
#include "ui/view/feelings.hpp"

namespace waiter::ui {

/// A row for each waiter: its face, what that is about, and its tally.
class CrewList : public QWidget {
  Q_OBJECT

 public:
  CrewList();

  void show_step(const StepRecord& step, std::size_t followed);

  QSize sizeHint() const override;
  QSize minimumSizeHint() const override;

 Q_SIGNALS:
  void waiter_picked(std::size_t waiter);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

 private:
  struct Row : CrewWords {
    art::FaceLook face;
  };

  double row_height() const;
  void paint_row(QPainter& painter, std::size_t waiter, QRectF area) const;
  void paint_words(QPainter& painter, const Row& row, QRectF area) const;

  std::vector<Row> rows_;
  std::size_t followed_ = 0;
};

}  // namespace waiter::ui
