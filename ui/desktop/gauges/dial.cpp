#include "ui/desktop/gauges/dial.hpp"

#include <QPainter>

#include "sim/text/names.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/paint/gauges.hpp"
#include "ui/view/words.hpp"

namespace waiter::ui {

Dial::Dial(appraisal::Pair pair) : pair_(pair) {
  setAccessibleName(pole_name(1) + " or " + pole_name(-1).toLower());
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Dial::set_flat(bool flat) {
  flat_ = flat;
  setSizePolicy(QSizePolicy::Expanding, flat ? QSizePolicy::Fixed : QSizePolicy::Expanding);
  updateGeometry();
}

QSize Dial::sizeHint() const {
  return flat_ ? minimumSizeHint() : minimumSizeHint() + QSize(0, 3 * fontMetrics().height());
}

QSize Dial::minimumSizeHint() const {
  const QFontMetrics bold(scaled_font(font(), pole_scale, QFont::Bold));
  const int line = fontMetrics().height();
  return {bold.horizontalAdvance("DisappointmentRelief") + 12, flat_ ? line + 6 : 4 * line};
}

QString Dial::pole_name(double sign) const {
  return qt(titled(name(pole(pair_, sign))));
}

QString Dial::number() const {
  return qt(gauge_number(value()));
}

void Dial::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  begin_card(painter, *this);
  const DialReading reading{pair_, value(), eased_value()};
  QtCanvas canvas(painter);
  if (!flat_) {
    paint_dial(canvas, from_qt(size()), reading, from_qt(palette()));
    return;
  }
  const QRectF line = paint_number(painter, QRectF(rect()).adjusted(8, 0, -8, 0));
  paint_poles(canvas, from_qt(line), reading, from_qt(palette()));
  const auto room_for = [&](std::string_view word) {
    return canvas.metrics().width_of(word, {pole_scale, true});
  };
  paint_track(painter, line.adjusted(room_for("Embarrassment  "), 0, -room_for("  Relief"), 0),
              color_of(pair_, palette()));
}

}  // namespace waiter::ui
