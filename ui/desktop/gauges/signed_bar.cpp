#include "ui/desktop/gauges/signed_bar.hpp"

#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"

namespace waiter::ui {

SignedBar::SignedBar(const QString& name, const Field* field) : caption_(name), field_(field) {
  setAccessibleName(name);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void SignedBar::set_caption(const QString& caption) {
  caption_ = caption;
  update();
}

QSize SignedBar::sizeHint() const {
  return {14 * fontMetrics().height(), fontMetrics().height() + 6};
}

void SignedBar::paintEvent(QPaintEvent*) {
  QPainter painter(this);
  begin_card(painter, *this);
  QRectF line = paint_number(painter, QRectF(rect()).adjusted(8, 0, -8, 0));

  // A caption that is no more than the name leaves more room for the bar.
  const double caption_width = line.width() * (caption_ == accessibleName() ? 0.36 : 0.78);
  painter.setFont(font());
  painter.setPen(palette().color(QPalette::Text));
  painter.drawText(line, Qt::AlignVCenter,
                   fontMetrics().elidedText(caption_, Qt::ElideRight, qRound(caption_width)));

  line.setLeft(line.left() + caption_width + 4);
  const QColor by_sign = eased_value() < 0 ? bad_color(palette()) : good_color(palette());
  paint_track(painter, line, field_ != nullptr ? color_of(*field_, palette()) : by_sign);
}

}  // namespace waiter::ui
