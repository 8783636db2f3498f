#pragma once

#include <QLabel>

namespace waiter::ui {

/// Text that always takes the room of so many lines, so that nothing round it jumps.
class FixedLines : public QLabel {
 public:
  FixedLines(int lines, Qt::Alignment alignment) : lines_(lines) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(alignment);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  }

  /// It is then never too narrow to have this on one line.
  void keep_room_for(const QString& text) {
    widest_ = text;
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  }

  QSize sizeHint() const override {
    return {fontMetrics().horizontalAdvance(widest_) + 2, lines_ * fontMetrics().lineSpacing() + 2};
  }
  QSize minimumSizeHint() const override { return sizeHint(); }
  int heightForWidth(int) const override { return sizeHint().height(); }

 private:
  int lines_;
  QString widest_;
};

}  // namespace waiter::ui
