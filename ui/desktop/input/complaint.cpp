#include "ui/desktop/input/complaint.hpp"

#include <QPainter>

#include "ui/desktop/base/notices.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"

namespace waiter::ui {

Complaint::Complaint() {
  mark_as_notice(*this);
  give_role(this, "Complaint");
  setTextFormat(Qt::PlainText);
  setWordWrap(true);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  setContentsMargins(10, 4, 4, 4);
  hide();
}

void Complaint::say(const QString& text) {
  // Showing a label announces it.
  const bool is_other_news = isVisible() && !text.isEmpty() && text != this->text();
  setText(text);
  setVisible(!text.isEmpty());
  if (is_other_news) {
    announce(*this);
  }
}

void Complaint::speak_for(NumberField* field) {
  connect(field, &NumberField::refused, this, &Complaint::say);
  connect(field, &NumberField::valueChanged, this, [this] { say({}); });
}

void Complaint::paintEvent(QPaintEvent* event) {
  {
    QPainter painter(this);
    painter.fillRect(rect(), with_alpha(bad_color(palette()), 0.15));
    painter.fillRect(0, 0, 4, height(), bad_color(palette()));
  }
  QLabel::paintEvent(event);
}

}  // namespace waiter::ui
