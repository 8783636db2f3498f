#pragma once

#include <cstdint>

#include <QDoubleSpinBox>

#include "ui/view/number_range.hpp"

namespace waiter::ui {

enum class Numbers : std::uint8_t { any, whole };

/// A spin box that reads a decimal point or comma in any locale, and keeps every digit. Where Qt's
/// would drop the keys that it dislikes and take the rest, this one refuses the whole text.
class NumberField : public QDoubleSpinBox {
  Q_OBJECT

 public:
  NumberField(const QString& name, double low, double high, Numbers numbers = Numbers::any);

  int whole_value() const { return static_cast<int>(value()); }

  /// Sets the value with no signal.
  void show_value(double value);

  QValidator::State validate(QString& text, int& cursor) const override;
  void fixup(QString& text) const override;
  double valueFromText(const QString& text) const override;
  QString textFromValue(double value) const override;
  void stepBy(int steps) override;

 Q_SIGNALS:
  /// The old value stays.
  void refused(const QString& why) const;

 private:
  NumberRange range() const;

  Numbers numbers_;
};

}  // namespace waiter::ui
