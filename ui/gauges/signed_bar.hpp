#pragma once

#include <cstddef>
#include <optional>

#include <QWidget>

#include "ui/eased.hpp"

namespace waiter::ui {

/// A named value from -1 to +1, as a bar that grows from the middle.
class SignedBar : public QWidget {
  Q_OBJECT

 public:
  /// `series` picks the colour, as in series_pen(). With none, the bar is red or green by its sign.
  SignedBar(const QString& name, std::optional<std::size_t> series);

  /// Words to show in place of the name.
  void set_caption(const QString& caption);

  void set_value(double value, Glide glide);
  double value() const { return value_.target(); }

  QSize sizeHint() const override;
  QSize minimumSizeHint() const override { return sizeHint(); }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QString caption_;
  std::optional<std::size_t> series_;
  Eased value_{this};
};

}  // namespace waiter::ui
