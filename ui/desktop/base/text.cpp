#include "ui/desktop/base/text.hpp"

#include <QFontDatabase>
#include <QTextDocument>

#include "sim/text/names.hpp"
#include "ui/view/words.hpp"

namespace waiter::ui {

QString qt(std::string_view utf8) {
  return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

QStringList qt(const std::vector<std::string>& texts) {
  QStringList list;
  for (const std::string& text : texts) {
    list << qt(text);
  }
  return list;
}

QString signed_text(double value) {
  return qt(signed_number(value));
}

QFont scaled_font(QFont font, double factor, QFont::Weight weight) {
  font.setPointSizeF(QFontInfo(font).pointSizeF() * factor);
  font.setWeight(weight);
  return font;
}

QFont code_font() {
  QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
  font.setPointSizeF(QFontInfo(QFont()).pointSizeF());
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

QLabel* footnote(const QString& text) {
  QLabel* label = wrapping_label(text);
  label->setFont(scaled_font(label->font(), 0.92));
  return label;
}

QLabel* aside(const QString& text) {
  QLabel* label = footnote(text);
  label->setForegroundRole(QPalette::PlaceholderText);
  label->setContentsMargins(0, 0, 0, 3);
  return label;
}

QLabel* give_role(QLabel* label, const QString& role) {
  label->setObjectName(role);
  label->setAccessibleDescription(role);
  return label;
}

QLabel* buddy_label(const QString& text, QWidget* field) {
  QLabel* label = plain_label(text);
  label->setBuddy(field);
  return label;
}

QString abridged(std::string_view text, std::size_t most_bytes) {
  return qt(shortened(text, most_bytes));
}

QString plain_tooltip(std::string_view text) {
  return text.empty() ? QString()
                      : Qt::convertFromPlainText(qt(cut_short(text, 600)), Qt::WhiteSpaceNormal);
}

}  // namespace waiter::ui
