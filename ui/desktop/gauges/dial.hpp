#pragma once

#include "appraisal/pairs.hpp"
#include "ui/desktop/gauges/gauge.hpp"

namespace waiter::ui {

/// One pair of emotions, from -1 to +1.
class Dial : public Gauge {
  Q_OBJECT

 public:
  explicit Dial(appraisal::Pair pair);

  /// A flat dial is one line high.
  void set_flat(bool flat);

  QSize sizeHint() const override;
  QSize minimumSizeHint() const override;

 protected:
  QString number() const override;
  void paintEvent(QPaintEvent* event) override;

 private:
  QString pole_name(double sign) const;

  appraisal::Pair pair_;
  bool flat_ = false;
};

}  // namespace waiter::ui
