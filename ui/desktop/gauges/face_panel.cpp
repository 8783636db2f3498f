#include "ui/desktop/gauges/face_panel.hpp"

#include <cmath>

#include <QGridLayout>

#include "sim/inspect/words.hpp"
#include "sim/restaurant/explain/headline.hpp"
#include "sim/restaurant/explain/phrases.hpp"
#include "sim/text/names.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"

namespace waiter::ui {
namespace {

QString heading_for(const WaiterRecord& record) {
  const QFontMetrics metrics{QFont()};
  const QString name =
      metrics.elidedText(qt(printable(record.own_name())), Qt::ElideMiddle, 5 * metrics.height());
  if (record.table) {
    return name + QString(", for table %1").arg(*record.table + 1);
  }
  return name + (record.on_floor ? ", walking back" : ", off the floor");
}

QString source_of(const ShownFace& face) {
  if (!face.emotion) {
    return {};
  }
  const int decimals = decimals_to_show(face.intensity);
  if (face.is_own_emotion) {
    return "By its own formula: " + QString::number(face.intensity, 'f', decimals);
  }
  if (face.reaction) {
    return "A passing reaction: " + QString::number(face.intensity, 'f', decimals);
  }
  return "How its errand stands: " +
         signed_text(is_pleasant(*face.emotion) ? face.intensity : -face.intensity, decimals);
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

  name_->setText(has_name ? heading_for(record) : "");
  emotion_->setText(abridged(capitalized(name_of_face(record)), 28));
  source_->setText(source_of(record.shown));
  headline_->setText("“" + qt(headline(record)) + "”");
  show_mood(record.feelings);
}

void FacePanel::show_mood(const Feelings& feelings) {
  const QString text = feelings.mood ? "Mood: " + qt(mood_in_words(feelings)) : "";
  QPalette colors;
  if (std::abs(feelings.mood_shift()) >= least_noticeable_mood_shift) {
    colors.setColor(QPalette::WindowText,
                    feelings.mood_shift() < 0 ? bad_color(palette()) : good_color(palette()));
  }
  mood_->setText(text);
  mood_->setVisible(feelings.mood.has_value());
  mood_->setPalette(colors);
}

}  // namespace waiter::ui
