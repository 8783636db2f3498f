#include "ui/desktop/window/welcome.hpp"

#include <QFrame>
#include <QHBoxLayout>

#include "ui/desktop/base/text.hpp"
#include "ui/desktop/mind/section.hpp"
#include "ui/view/captions.hpp"

namespace waiter::ui {

QWidget* make_welcome(const std::function<void()>& open_lessons) {
  auto* welcome = new QFrame;
  welcome->setFrameShape(QFrame::StyledPanel);
  welcome->setBackgroundRole(QPalette::Base);
  welcome->setAutoFillBackground(true);

  QLabel* text = give_role(wrapping_label(captions::welcome), "Welcome");
  text->setFont(scaled_font(text->font(), 1.05, QFont::Bold));

  auto* layout = new QHBoxLayout(welcome);
  layout->setContentsMargins(8, 2, 4, 2);
  layout->addWidget(text, 1);
  layout->addWidget(small_button("Lessons (F2)", "Open the lessons", open_lessons));
  layout->addWidget(small_button("✕", "Close the welcome", [welcome] { welcome->hide(); }));
  return welcome;
}

}  // namespace waiter::ui
