#include "ui/desktop/lesson/markup.hpp"

#include <QDesktopServices>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

#include "sim/study/lesson.hpp"
#include "sim/text/names.hpp"
#include "ui/desktop/base/text.hpp"

namespace waiter::ui {
namespace {

QString html_of(const QTextFragment& fragment) {
  const QTextCharFormat format = fragment.charFormat();
  QString html = format.isImageFormat() ? "" : fragment.text().toHtmlEscaped();
  for (const auto& [applies, tag] :
       {std::pair{format.fontFixedPitch() || !format.fontFamilies().isNull(), "code"},
        {format.fontItalic(), "i"},
        {format.fontWeight() > QFont::Normal, "b"}}) {
    html = applies ? QString("<%1>%2</%1>").arg(tag, html) : html;
  }
  const QUrl link(format.anchorHref());
  return is_web_link(link) ? QString(R"(<a href="%1">%2</a>)")
                                 .arg(link.toString(QUrl::FullyEncoded).toHtmlEscaped(), html)
                           : html;
}

QString html_of(const QTextBlock& block) {
  QString html;
  for (auto part = block.begin(); !part.atEnd(); ++part) {
    html += html_of(part.fragment());
  }
  if (const QTextList* list = block.textList()) {
    const bool is_numbered = list->format().style() == QTextListFormat::ListDecimal;
    return QString("<p style='margin: 2px 0 0 20px; text-indent: -12px'>%1 %2</p>")
        .arg(is_numbered ? list->itemText(block) : "•", html);
  }
  return QString("<p style='margin: %1px 0 0 0'>%2</p>")
      .arg(block.previous().isValid() ? "6" : "0", html);
}

}  // namespace

QString html_of(std::string_view text, bool is_plain) {
  const QString shown = qt(cut_short(text, Lesson::longest_text));
  if (is_plain) {
    return "<p style='margin: 0; white-space: pre-wrap'>" + shown.toHtmlEscaped() + "</p>";
  }
  QTextDocument document;  // It is never laid out, and so loads no picture.
  document.setMarkdown(shown,
                       {QTextDocument::MarkdownDialectCommonMark, QTextDocument::MarkdownNoHTML});
  QString html;
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    html += html_of(block);
  }
  return html;
}

bool is_web_link(const QUrl& url) {
  return url.isValid() && !url.host().isEmpty() &&
         (url.scheme() == "http" || url.scheme() == "https");
}

QLabel* prose_label(const QString& role) {
  QLabel* label = give_role(wrapping_label(), role);
  label->setTextFormat(Qt::RichText);
  label->setTextInteractionFlags(Qt::TextBrowserInteraction);
  label->setFocusPolicy(Qt::TabFocus);
  QObject::connect(label, &QLabel::linkHovered, label, [label](const QString& link) {
    label->setToolTip(link.isEmpty() ? "" : plain_tooltip(link.toStdString()));
  });
  QObject::connect(label, &QLabel::linkActivated, label, [](const QString& link) {
    if (is_web_link(link)) {
      QDesktopServices::openUrl(link);
    }
  });
  return label;
}

}  // namespace waiter::ui
