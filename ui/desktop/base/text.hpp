#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <QFont>
#include <QLabel>
#include <QString>

namespace waiter::ui {

QString qt(std::string_view utf8);
QStringList qt(const std::vector<std::string>& texts);

/// Two places and a true minus sign: "+0.25", "0.00".
QString signed_text(double value);

QFont scaled_font(QFont font, double factor, QFont::Weight weight = QFont::Normal);

/// For expressions and their names.
QFont code_font();

/// A label that never takes its text for markup.
QLabel* plain_label(const QString& text = {});

/// A plain label that wraps, and whose text never changes the width of the layout around it.
QLabel* wrapping_label(const QString& text = {});

QLabel* heading_label(const QString& text);

/// A wrapping label in smaller type.
QLabel* footnote(const QString& text = {});

/// A footnote in a paler colour.
QLabel* aside(const QString& text);

/// Says what a label is for. An accessible name would hide its text from screen readers.
QLabel* give_role(QLabel* label, const QString& role);

/// The label by which screen readers name a field. Both must have the same parent.
QLabel* buddy_label(const QString& text, QWidget* field);

/// The start of users' text, which may be too long to lay out.
QString abridged(std::string_view text, std::size_t most_bytes);

/// Tooltips guess at markup, so users' text goes through this.
QString plain_tooltip(std::string_view text);

}  // namespace waiter::ui
