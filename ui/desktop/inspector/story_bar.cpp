#include "ui/desktop/inspector/story_bar.hpp"

#include <QAction>
#include <QHBoxLayout>
#include <QToolButton>

#include "sim/inspect/words.hpp"
#include "ui/desktop/base/text.hpp"

namespace waiter::ui {
namespace {

QString account_of(const StoryStep& step, const Legend& legend) {
  constexpr qsizetype most_lines = 100;
  if (step.occasion.empty()) {
    return "This step appraises nothing.";
  }
  QStringList lines;
  for (const RaisedEmotion& raised : step.raised) {
    if (lines.size() == most_lines) {
      lines << QString("…and %L1 more").arg(std::ssize(step.raised) - most_lines);
      break;
    }
    lines << abridged(to_sentence(raised, legend), 400);
  }
  return lines.empty() ? "No one feels anything about " + abridged(step.occasion, 200) + "."
                       : lines.join('\n');
}

}  // namespace

StoryBar::StoryBar() : place_(give_role(heading_label(""), "Step of the story")) {
  auto* controls = new QHBoxLayout;
  const auto add_button = [&](const QString& text, const QKeySequence& keys,
                              QSlider::SliderAction move) {
    auto* action = new QAction(text, this);
    action->setShortcut(keys);
    action->setToolTip(keys.toString(QKeySequence::NativeText));
    connect(action, &QAction::triggered, slider_, [this, move] { slider_->triggerAction(move); });
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    controls->addWidget(button);
  };
  add_button("First", Qt::ALT | Qt::Key_Home, QSlider::SliderToMinimum);
  add_button("Back", Qt::ALT | Qt::Key_Left, QSlider::SliderSingleStepSub);
  add_button("Step", Qt::ALT | Qt::Key_Right, QSlider::SliderSingleStepAdd);
  add_button("Last", Qt::ALT | Qt::Key_End, QSlider::SliderToMaximum);
  slider_->setAccessibleName("Place in the story");
  controls->addWidget(slider_, 1);

  raised_->setAccessibleName("What this step raised");
  raised_->setReadOnly(true);
  raised_->setFixedHeight(5 * fontMetrics().lineSpacing());

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addLayout(controls);
  layout->addWidget(place_);
  layout->addWidget(raised_);

  connect(slider_, &QSlider::valueChanged, this,
          [this](int step) { Q_EMIT step_wanted(static_cast<std::size_t>(step)); });
}

void StoryBar::show_step(const Inspector& inspector) {
  const StoryStep& step = inspector.step();
  const QSignalBlocker no_move(this);
  slider_->setMaximum(static_cast<int>(inspector.step_count()));
  slider_->setValue(static_cast<int>(step.number));
  place_->setText(QString("Step %L1 of %L2, after %3: %4")
                      .arg(step.number)
                      .arg(inspector.step_count())
                      .arg(qt(duration_text(inspector.world()->engine.time())),
                           step.number == 0 ? "the start" : qt(step.op)));
  raised_->setPlainText(step.number == 0 ? "" : account_of(step, *inspector.world()));
}

}  // namespace waiter::ui
