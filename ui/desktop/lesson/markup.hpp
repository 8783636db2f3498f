#pragma once

// A lesson's text is Markdown from anyone, so it may format and link, but load and run nothing.

#include <string_view>

#include <QLabel>
#include <QUrl>

namespace waiter::ui {

/// Only paragraphs, lists, bold, italics, code and web links are kept. Markup of any other kind
/// stays as it was typed, and a picture is left out.
QString html_of(std::string_view text, bool is_plain);

bool is_web_link(const QUrl& url);

/// A label for html_of(). It shows a link's address under the pointer, and opens it when clicked.
QLabel* prose_label(const QString& role);

}  // namespace waiter::ui
