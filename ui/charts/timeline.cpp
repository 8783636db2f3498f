#include "ui/charts/timeline.hpp"

#include <QComboBox>
#include <QHBoxLayout>
#include <QVBoxLayout>

#include "ui/charts/timeline_chart.hpp"
#include "ui/text.hpp"

namespace waiter::ui {

Timeline::Timeline(Player& player)
    : player_(player), chart_(new TimelineChart(player)), slider_(new QSlider(Qt::Horizontal)) {
  auto* content = new QComboBox;
  content->setAccessibleName("Timeline shows");
  content->addItems({"Four pairs", "PAD"});
  connect(content, &QComboBox::currentIndexChanged, this,
          [this](int index) { chart_->set_content(index == 0 ? Group::pairs : Group::pad); });

  auto* span = new QComboBox;
  span->setAccessibleName("Timeline span");
  span->addItem("100 steps", 100);
  span->addItem("1,000 steps", 1000);
  span->addItem("Whole run", static_cast<int>(2 * max_recorded_steps));
  connect(span, &QComboBox::currentIndexChanged, this,
          [this, span] { chart_->set_span(span->currentData().toUInt()); });

  slider_->setAccessibleName("Step on show");
  slider_->setToolTip("Drag to any step of the run");
  connect(slider_, &QSlider::valueChanged, this,
          [this](int index) { player_.seek(static_cast<std::size_t>(index)); });

  auto* controls = new QHBoxLayout;
  for (QComboBox* choice : {content, span}) {
    choice->setFocusPolicy(Qt::TabFocus);
    controls->addWidget(choice);
    QLabel* label = buddy_label(choice->accessibleName(), choice);
    label->hide();
    controls->addWidget(label);
  }
  controls->addWidget(slider_, 1);
  const QString key = "○ delivery   ✕ no delivery   ▲ your click   ▪ other change";
  controls->addWidget(plain_label(key));
  chart_->setWhatsThis("Values by step.   " + key + "   Faint lines are the run before.");
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(4);
  layout->addWidget(chart_, 1);
  layout->addLayout(controls);

  connect(&player, &Player::changed, this, &Timeline::refresh);
  refresh();
}

QWidget* Timeline::chart() const {
  return chart_;
}

QPoint Timeline::position_of(std::size_t index) const {
  return {qRound(chart_->x_of(index)), chart_->height() / 2};
}

void Timeline::refresh() {
  const QSignalBlocker only_showing(slider_);
  slider_->setMaximum(static_cast<int>(player_.lab().history().last()));
  slider_->setValue(static_cast<int>(player_.lab().cursor()));
  chart_->refresh();
}

}  // namespace waiter::ui
