#include "ui/desktop/charts/timeline.hpp"

#include <cstdint>

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QVBoxLayout>

#include "sim/restaurant/explain/phrases.hpp"
#include "sim/text/names.hpp"
#include "ui/desktop/base/desktop_host.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/desktop/base/theme.hpp"
#include "ui/desktop/charts/timeline_chart.hpp"
#include "ui/desktop/paint/livery.hpp"

namespace waiter::ui {
namespace {

constexpr auto key = "○ served   ✕ lost   ⚡ harmed   ♥ helped   ▲ your click   ▪ other change";

/// The first entries of the dropdown. Each later one is a single field.
enum Content : std::uint8_t { pairs, pad, likings, feelings_for_others, first_field };

const Field* single_field(int content) {
  return content < first_field
             ? nullptr
             : chartable_fields().at(static_cast<std::size_t>(content - first_field));
}

std::vector<Plotted> lines_for(const std::vector<const Field*>& fields) {
  std::vector<Plotted> lines;
  lines.reserve(fields.size());
  for (const Field* field : fields) {
    lines.push_back({field, qt(field->label),
                     [=](const QPalette& palette) { return field_pen(*field, palette); }});
  }
  return lines;
}

std::vector<Plotted> likings_of(const WaiterRecord& record) {
  std::vector<Plotted> lines{
      {&liking_for(Role::user), "Liking for you", [](const QPalette& palette) {
         return QPen(palette.color(QPalette::Text), 2, Qt::DotLine);
       }}};
  const std::size_t longest_name = record.roster.size() > 4 ? 4 : 12;
  for (std::size_t other = 0; other < record.roster.size(); ++other) {
    if (other != record.index) {
      lines.push_back(
          {&liking_for(Role::colleague(other)),
           "for " + abridged(record.roster[other], longest_name),
           [=](const QPalette& palette) { return livery_pen(other, 2.5, is_dark(palette)); }});
    }
  }
  return lines;
}

std::vector<Plotted> lines_of(int content, const WaiterRecord& record) {
  switch (content) {
    case pairs: return lines_for(fields_in(Group::pairs));
    case pad: return lines_for(fields_in(Group::pad));
    case likings: return likings_of(record);
    case feelings_for_others: return lines_for(feelings_about_others());
    default: return lines_for({single_field(content)});
  }
}

}  // namespace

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
  QLabel* legend = footnote(key);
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
  content_->addItems({"Four pairs", "PAD", "Likings", "Feelings about others"});
  for (const Field* field : chartable_fields()) {
    content_->addItem(qt(field->label));
  }
  content_->setMaxVisibleItems(25);
  content_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  content_->setMinimumContentsLength(16);
  content_->view()->setMinimumWidth(content_->view()->sizeHintForColumn(0) + 24);
  connect(content_, &QComboBox::activated, this, [this](int content) {
    if (succeeds([&](const Then& then) { player_.chart(single_field(content), then); })) {
      chosen_ = content;
    }
    show_content();
  });
}

void Timeline::show_content() {
  const Lab& lab = player_.lab();
  const int content = chosen_.value_or(lab.record().waiters.size() > 1 ? likings : pairs);
  content_->setCurrentIndex(content);
  chart_->set_content(lines_of(content, lab.waiter()));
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
  QString caption = QString("Values by step.   ") + key;
  if (player_.comparison().size() > 0) {
    caption += player_.has_pin() ? "   Faint lines are the pinned run."
                                 : "   Faint lines are the run before.";
  }
  chart_->setWhatsThis(caption);
  chart_->refresh();
}

}  // namespace waiter::ui
