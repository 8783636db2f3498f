#include "ui/gauges/face_panel.hpp"

#include <algorithm>

#include <QHBoxLayout>
#include <QVBoxLayout>

#include "sim/explain/headline.hpp"
#include "sim/text/names.hpp"
#include "ui/art/faces.hpp"
#include "ui/art/placement.hpp"
#include "ui/text.hpp"

namespace waiter::ui {

class Portrait : public QWidget {
 public:
  Portrait() {
    setAccessibleName("Face");
    setMinimumSize(90, 90);
  }

  void set_expression(Expression expression, Glide glide) {
    if (expression != expression_) {
      expression_ = expression;
      size_.play(0.88, 1, glide);
      update();
    }
  }

 protected:
  void paintEvent(QPaintEvent*) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Placement placement(painter, QRectF(rect()).center(),
                              std::min(width(), height()) * size_.value());
    draw_robot_head(painter, expression_);
  }

 private:
  Expression expression_ = Expression::neutral;
  Eased size_{this, 1};
};

FacePanel::FacePanel()
    : portrait_(new Portrait),
      emotion_(wrapping_label()),
      headline_(wrapping_label()),
      mood_(wrapping_label()) {
  give_role(mood_, "Mood");
  give_role(emotion_, "Emotion");
  emotion_->setFont(scaled_font(font(), 2, QFont::Bold));
  emotion_->setAlignment(Qt::AlignBottom);
  give_role(headline_, "Headline");
  headline_->setFont(scaled_font(font(), 1.25));
  headline_->setAlignment(Qt::AlignTop);
  for (QLabel* label : {emotion_, headline_}) {
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  }

  auto* words = new QVBoxLayout;
  words->setSpacing(3);
  words->addWidget(emotion_, 1);
  words->addWidget(headline_, 1);
  words->addWidget(mood_);
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(portrait_, 1);
  layout->addLayout(words, 2);
}

void FacePanel::show_record(const WaiterRecord& record, Glide glide) {
  portrait_->set_expression(expression_of(record.face.emotion), glide);
  portrait_->setAccessibleDescription(qt(record.face_name()));
  emotion_->setText(qt(titled(record.face_name())));
  const auto& mood = record.feelings.mood;
  mood_->setText(mood ? "Mood: " + qt(mood_name(*mood)) : "");
  mood_->setVisible(mood.has_value());
  headline_->setText("“" + qt(headline(record)) + "”");
}

}  // namespace waiter::ui
