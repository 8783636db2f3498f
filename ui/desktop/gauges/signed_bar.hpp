#pragma once

#include "sim/restaurant/mind/fields.hpp"
#include "ui/desktop/gauges/gauge.hpp"

namespace waiter::ui {

/// A named value from -1 to +1 in one line, as a bar that grows from the middle.
class SignedBar : public Gauge {
  Q_OBJECT

 public:
  /// The field picks the colour. With none, the bar is red or green by its sign.
  explicit SignedBar(const QString& name, const Field* field = nullptr);

  /// Words to show in place of the name.
  void set_caption(const QString& caption);

  QSize sizeHint() const override;
  QSize minimumSizeHint() const override { return sizeHint(); }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QString caption_;
  const Field* field_;
};

}  // namespace waiter::ui
