#pragma once

#include <cstddef>

#include <QWidget>

#include "ui/eased.hpp"

namespace waiter::ui {

/// A named value from -1 to +1, as a bar that grows from the middle.
class SignedBar : public QWidget {
  Q_OBJECT

 public:
  /// `series` picks the colour, as in series_pen().
  SignedBar(const QString& name, std::size_t series);

  void set_value(double value, Glide glide);
  double value() const { return value_.target(); }

  QSize sizeHint() const override;
  QSize minimumSizeHint() const override { return sizeHint(); }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  std::size_t series_;
  Eased value_{this};
};

}  // namespace waiter::ui
