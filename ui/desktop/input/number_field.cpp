#include "ui/desktop/input/number_field.hpp"

#include <fmt/format.h>

#include "sim/text/numbers.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/input/typing.hpp"

namespace waiter::ui {

NumberField::NumberField(const QString& name, double low, double high, Numbers numbers)
    : numbers_(numbers) {
  constexpr int all_places = 323;  // Qt rounds every value to its number of decimals.
  setAccessibleName(name);
  setDecimals(all_places);
  setRange(low, high);
  setSingleStep(numbers == Numbers::any && high - low <= 1 ? 0.05 : 1);
  setKeyboardTracking(false);
  setMinimumWidth(fontMetrics().horizontalAdvance("000.000") + 24);
  finish_typing_in_time(this);
  ignore_passing_wheel(this);
}

void NumberField::show_value(double value) {
  const QSignalBlocker only_showing(this);
  setValue(value);
}

NumberRange NumberField::range() const {
  return {minimum(), maximum(), numbers_ == Numbers::whole};
}

QValidator::State NumberField::validate(QString& text, int&) const {
  return range().meanings_of(text.toStdString()).size() == 1 ? QValidator::Acceptable
                                                             : QValidator::Intermediate;
}

void NumberField::fixup(QString& text) const {
  Q_EMIT refused(
      QString("%1, so %2 stays %3.")
          .arg(qt(range().fault_in(text.toStdString())), accessibleName(), textFromValue(value())));
}

double NumberField::valueFromText(const QString& text) const {
  const std::vector<double> meanings = range().meanings_of(text.toStdString());
  return meanings.size() == 1 ? meanings.front() : value();
}

QString NumberField::textFromValue(double value) const {
  return qt(fmt::to_string(value + 0.0));
}

void NumberField::stepBy(int steps) {
  interpretText();
  // So that 0.1 and 0.05 make 0.15.
  setValue(*parse_number(decimal(value() + steps * singleStep(), 12)));
}

}  // namespace waiter::ui
