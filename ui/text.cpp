#include "ui/text.hpp"

#include <cmath>

#include <QTextDocument>

namespace waiter::ui {

QString qt(std::string_view utf8) {
  return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

QString signed_text(double value) {
  QString digits = QString::number(std::abs(value), 'f', 2);
  if (digits == "0.00") {
    return digits;
  }
  return (value < 0 ? "−" : "+") + digits;
}

QFont scaled_font(QFont font, double factor, QFont::Weight weight) {
  font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
  font.setWeight(weight);
  return font;
}

QLabel* plain_label(const QString& text) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  return label;
}

QLabel* wrapping_label(const QString& text) {
  QLabel* label = plain_label(text);
  label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  label->setWordWrap(true);
  return label;
}

QLabel* heading_label(const QString& text) {
  QLabel* label = plain_label(text);
  label->setFont(scaled_font(label->font(), 1.1, QFont::Bold));
  return label;
}

QString plain_tooltip(const QString& text) {
  return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

}  // namespace waiter::ui
