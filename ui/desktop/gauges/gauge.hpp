#pragma once

#include <QPainter>
#include <QWidget>

#include "ui/desktop/base/eased.hpp"

namespace waiter::ui {

/// Shows one value from -1 to +1, and gives it to screen readers.
class Gauge : public QWidget {
  Q_OBJECT

 public:
  Gauge();

  void set_value(double value, Glide glide);
  double value() const { return value_.target(); }

 protected:
  virtual QString number() const;

  /// On its way to value().
  double eased_value() const { return value_.value(); }

  /// The value as a bar that grows from the middle of this line.
  void paint_track(QPainter& painter, const QRectF& line, const QColor& color) const;

  /// At the right end of the line. Returns what is left of that.
  QRectF paint_number(QPainter& painter, const QRectF& line) const;

 private:
  Eased value_{this};
};

}  // namespace waiter::ui
