#include "ui/desktop/gauges/gauge.hpp"

#include <QAccessibleWidget>

#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"

namespace waiter::ui {
namespace {

class AccessibleGauge : public QAccessibleWidget, public QAccessibleValueInterface {
 public:
  explicit AccessibleGauge(Gauge* gauge) : QAccessibleWidget(gauge, QAccessible::Dial) {}

  void* interface_cast(QAccessible::InterfaceType type) override {
    return type == QAccessible::ValueInterface ? static_cast<QAccessibleValueInterface*>(this)
                                               : QAccessibleWidget::interface_cast(type);
  }

  QString text(QAccessible::Text kind) const override {
    return kind == QAccessible::Value ? signed_text(value()) : QAccessibleWidget::text(kind);
  }

  QAccessible::State state() const override {
    QAccessible::State state = QAccessibleWidget::state();
    state.readOnly = true;
    return state;
  }

  QVariant currentValue() const override { return value(); }
  void setCurrentValue(const QVariant&) override {}
  QVariant minimumValue() const override { return -1.0; }
  QVariant maximumValue() const override { return 1.0; }
  QVariant minimumStepSize() const override { return 0.01; }

 private:
  double value() const { return qobject_cast<Gauge*>(widget())->value(); }
};

QAccessibleInterface* gauge_interface_for(const QString&, QObject* object) {
  auto* gauge = qobject_cast<Gauge*>(object);
  return gauge != nullptr ? new AccessibleGauge(gauge) : nullptr;
}

}  // namespace

Gauge::Gauge() {
  QAccessible::installFactory(gauge_interface_for);  // Qt installs each only once.
  setAccessibleDescription(signed_text(0));
}

void Gauge::set_value(double value, Glide glide) {
  value_.ease_to(value, glide);
  if (const QString text = signed_text(value); text != accessibleDescription()) {
    setAccessibleDescription(text);
    QAccessibleValueChangeEvent change(this, value);
    QAccessible::updateAccessibility(&change);
  }
}

QString Gauge::number() const {
  return signed_text(value());
}

void Gauge::paint_track(QPainter& painter, const QRectF& line, const QColor& color) const {
  const double thickness = fontMetrics().height() / 2.0;
  const QRectF track(line.left(), line.center().y() - thickness / 2, line.width(), thickness);
  const double zero = track.center().x();
  const double tip = zero + eased_value() * track.width() / 2;

  painter.setPen(Qt::NoPen);
  painter.setBrush(faint_line(palette()));
  painter.drawRoundedRect(track, thickness / 2, thickness / 2);
  painter.fillRect(QRectF(zero, track.top(), tip - zero, thickness).normalized(), color);
  painter.setPen(QPen(muted_text(palette()), 1));
  painter.drawLine(QPointF(zero, track.top() - 3), QPointF(zero, track.bottom() + 3));
  painter.setPen(round_pen(color, 3));
  painter.drawLine(QPointF(tip, track.top() - 2), QPointF(tip, track.bottom() + 2));
}

QRectF Gauge::paint_number(QPainter& painter, const QRectF& line) const {
  painter.setFont(scaled_font(font(), 1, QFont::Bold));
  painter.setPen(value() == 0 ? muted_text(palette()) : palette().color(QPalette::Text));
  painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, number());
  return line.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(" +0.000"), 0);
}

}  // namespace waiter::ui
