#pragma once

#include <vector>

#include <QWidget>

#include "ui/view/feelings.hpp"

namespace waiter::ui {

/// Emotions as bars. It keeps room for a fixed number of rows, so that nothing below it jumps
/// about.
class EmotionList : public QWidget {
 public:
  EmotionList(const QString& name, int most_rows);

  /// Those that do not fit are left out, but never the one on the face.
  void show_rows(std::vector<EmotionRow> rows);

  QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  int row_height() const { return fontMetrics().height() + 1; }
  void paint_row(QPainter& painter, const QRectF& line, const EmotionRow& row) const;

  int most_rows_;
  std::vector<EmotionRow> rows_;
};

}  // namespace waiter::ui
