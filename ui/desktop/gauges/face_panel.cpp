#include "ui/desktop/gauges/face_panel.hpp"

#include <QGridLayout>

#include "sim/text/names.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/view/feelings.hpp"

namespace waiter::ui {
namespace {

QString short_name_of(const WaiterRecord& record) {
  const QFontMetrics metrics{QFont()};
  return metrics.elidedText(qt(printable(record.own_name())), Qt::ElideMiddle,
                            5 * metrics.height());
}

}  // namespace

FacePanel::FacePanel()
    : name_(give_role(new FixedLines(1, Qt::AlignTop), "Waiter followed")),
      emotion_(new FixedLines(2, Qt::AlignBottom)),
      source_(new FixedLines(1, Qt::AlignTop)),
      headline_(give_role(new FixedLines(3, Qt::AlignTop), "Headline")),
      mood_(give_role(new FixedLines(1, Qt::AlignTop), "Mood")) {
  give_role(emotion_, "Emotion");
  give_role(source_, "Kind of feeling");
  name_->setFont(scaled_font(font(), 1.05, QFont::Bold));
  emotion_->setFont(scaled_font(font(), 1.6, QFont::Bold));
  headline_->setFont(scaled_font(font(), 1.15));
  emotion_->keep_room_for("Disappointment");
  source_->keep_room_for("How its errand stands: +0.000");

  auto* words = new QVBoxLayout;
  words->addWidget(name_);
  words->addWidget(emotion_);
  words->addWidget(source_);

  words->addStretch();

  auto* layout = new QGridLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(4);
  layout->addWidget(portrait_, 0, 0);
  layout->addLayout(words, 0, 1);
  layout->addWidget(mood_, 1, 0, 1, 2);
  layout->addWidget(headline_, 2, 0, 1, 2);
  layout->setColumnStretch(0, 1);
  layout->setColumnStretch(1, 2);
}

void FacePanel::show_record(const WaiterRecord& record, Glide glide) {
  const bool has_name = record.roster.has_names();
  portrait_->set_livery(has_name ? std::optional(record.index) : std::nullopt);
  portrait_->set_face(art::face_of(record.shown), glide);
  portrait_->setAccessibleDescription(qt(spaced(record.shown_face_name())));

  const FaceWords words = words_for_face(record);
  name_->setText(has_name ? short_name_of(record) + qt(words.errand) : "");
  emotion_->setText(qt(words.emotion));
  source_->setText(qt(words.source));
  headline_->setText(qt(words.headline));

  QPalette colors;
  if (words.mood_sign != 0) {
    colors.setColor(QPalette::WindowText,
                    words.mood_sign < 0 ? bad_color(palette()) : good_color(palette()));
  }
  mood_->setText(qt(words.mood));
  mood_->setVisible(!words.mood.empty());
  mood_->setPalette(colors);
}

}  // namespace waiter::ui
