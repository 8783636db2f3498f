#include "ui/desktop/mind/emotion_section.hpp"

#include <QLineEdit>
#include <QMenu>

#include "ui/desktop/base/text.hpp"
#include "ui/desktop/input/typing.hpp"

namespace waiter::ui {

using appraisal::Emotion;

EmotionSection::EmotionSection(MindText& text) : Section("Its own emotions", text) {
  QToolButton* add = small_button("Add", "Add an emotion", [] {});
  auto* menu = new QMenu(add);
  connect(menu, &QMenu::aboutToShow, this, [this, menu] {
    menu->clear();
    for (const Emotion emotion : appraisal::all_emotions()) {
      menu->addAction(qt(titled(name(emotion))), [this, emotion] { toggle(emotion); })
          ->setEnabled(!draft().emotions.contains(emotion));
    }
  });
  add->setMenu(menu);
  add->setPopupMode(QToolButton::InstantPopup);
  heading_row().addWidget(add);

  built_in_->setAccessibleName(built_in_->text());
  built_in_->setToolTip("Without them, PAD and the face follow this mind's own formulas alone");
  connect(built_in_, &QCheckBox::clicked, this, [this](bool on) {
    draft().built_in_beliefs = on;
    Q_EMIT edited(no_gesture);
  });
  layout()->addWidget(built_in_);
}

void EmotionSection::show_draft() {
  built_in_->setChecked(draft().built_in_beliefs);
  formulas_.clear();
  QVBoxLayout& layout = start_rows();
  for (const auto& [emotion, own] : draft().emotions) {
    auto* field = new ExpressionField("Formula for the emotion " + qt(spaced(name(emotion))));
    formulas_[emotion] = field;
    field->show_text(own.formula);
    connect(field, &ExpressionField::edited, this, [this, field, its = emotion] {
      draft().emotions.at(its).formula = field->text();
      Q_EMIT edited(current_typing());
    });
    layout.addSpacing(3);
    layout.addLayout(make_title(emotion));
    layout.addWidget(field);
  }
}

QLayout* EmotionSection::make_title(Emotion emotion) {
  const QString word = qt(spaced(name(emotion)));
  auto* say = new QLineEdit(qt(draft().emotions.at(emotion).say));
  say->setAccessibleName("Caption of " + word);
  say->setPlaceholderText("and say…");
  say->setCursorPosition(0);
  finish_typing_in_time(say);
  connect(say, &QLineEdit::editingFinished, this, [this, emotion, say] {
    if (say->isModified()) {
      draft().emotions.at(emotion).say = say->text().toStdString();
      Q_EMIT edited(no_gesture);
    }
  });

  auto* title = new QHBoxLayout;
  title->addWidget(buddy_label(qt(titled(name(emotion))), &formula(emotion)));
  title->addWidget(say, 1);
  title->addWidget(
      small_button("✕", "Remove the emotion " + word, [this, emotion] { toggle(emotion); }));
  return title;
}

void EmotionSection::toggle(Emotion emotion) {
  finish_typing();
  const bool is_new = draft().emotions.erase(emotion) == 0;
  if (is_new) {
    draft().emotions[emotion] = {"0"};
  }
  show_draft();
  (is_new ? static_cast<QWidget*>(&formula(emotion)) : built_in_)->setFocus();
  Q_EMIT edited(no_gesture);
}

}  // namespace waiter::ui
