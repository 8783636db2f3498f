#include "ui/desktop/charts/timeline.hpp"

#include <utility>

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QVBoxLayout>

#include "ui/desktop/base/text.hpp"
#include "ui/desktop/charts/timeline_chart.hpp"
#include "ui/view/captions.hpp"

namespace waiter::ui {

Timeline::Timeline(Player& player)
    : player_(player), chart_(new TimelineChart(player)), slider_(new QSlider(Qt::Horizontal)) {
  offer_contents();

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
  for (QComboBox* choice : {content_, span}) {
    choice->setFocusPolicy(Qt::TabFocus);
    controls->addWidget(choice);
    QLabel* label = buddy_label(choice->accessibleName(), choice);
    label->hide();
    controls->addWidget(label);
  }
  auto* pin = new QCheckBox("Pin");
  pin->setAccessibleName("Pin this run");
  pin->setToolTip("Keep this run as faint lines, whatever you change");
  pin->setFocusPolicy(Qt::TabFocus);
  connect(pin, &QCheckBox::clicked, this, [this](bool pinned) { player_.set_pin(pinned); });
  connect(&player, &Player::history_forgotten, pin, [pin] { pin->setChecked(false); });
  controls->addWidget(pin);
  controls->addWidget(slider_, 1);
  QLabel* legend = footnote(captions::timeline);
  legend->setAlignment(Qt::AlignCenter);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(1);
  layout->addWidget(chart_, 1);
  layout->addWidget(legend);
  layout->addLayout(controls);

  connect(&player, &Player::setup_changed, this, &Timeline::show_content);
  connect(&player, &Player::changed, this, &Timeline::refresh);
  show_content();
}

void Timeline::offer_contents() {
  content_->setAccessibleName("Timeline shows");
  content_->setMaxVisibleItems(25);
  content_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  content_->setMinimumContentsLength(16);
  connect(content_, &QComboBox::textActivated, this, [this](const QString& content) {
    contents_.choose(content.toStdString());
    show_content();
  });
}

void Timeline::show_content() {
  if (auto offered = contents_.offered(); offered != listed_) {
    listed_ = std::move(offered);
    content_->clear();
    content_->addItems(qt(listed_));
    content_->view()->setMinimumWidth(content_->view()->sizeHintForColumn(0) + 24);
  }
  content_->setCurrentText(qt(contents_.current()));
  chart_->set_content(contents_.lines());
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
  QString caption = QString("Values by step.   ") + captions::timeline;
  if (player_.comparison().size() > 0) {
    caption += player_.has_pin() ? "   Faint lines are the pinned run."
                                 : "   Faint lines are the run before.";
  }
  chart_->setWhatsThis(caption);
  chart_->refresh();
}

}  // namespace waiter::ui
