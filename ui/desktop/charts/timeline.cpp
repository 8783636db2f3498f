#include "ui/desktop/charts/timeline.hpp"

#include <algorithm>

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

// The first entries of the dropdown. Each later one is a single field.
constexpr auto pairs = "Four pairs";
constexpr auto pad = "PAD";
constexpr auto likings = "Likings";
constexpr auto feelings_for_others = "Feelings about others";
constexpr auto own_emotions = "Its own emotions";

std::vector<const Field*> own_fields_in(Group group, const Mind& mind) {
  std::vector<const Field*> fields;
  for (const Field& field : mind.own_fields()) {
    if (field.group == group) {
      fields.push_back(&field);
    }
  }
  return fields;
}

/// Null if there is none.
const Field* field_labelled(const QString& label, const std::vector<const Field*>& fields) {
  const auto found =
      std::ranges::find(fields, label, [](const Field* field) { return qt(field->label); });
  return found == fields.end() ? nullptr : *found;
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

/// Joy has the pen of its pair, and so on. The others take pens that no pair has.
std::vector<Plotted> own_emotions_of(const Mind& mind) {
  std::vector<Plotted> lines = lines_for(own_fields_in(Group::own_emotions, mind));
  auto line = lines.begin();
  for (std::size_t spare = appraisal::all_pairs.size();
       const auto& [emotion, own] : mind.text().emotions) {
    if (const auto pair = pair_of(emotion); pair && is_pleasant(emotion)) {
      line->pen = [=](const QPalette& palette) { return pair_pen(*pair, palette); };
    } else {
      line->pen = [series = spare++](const QPalette& palette) {
        return series_pen(series, palette);
      };
    }
    ++line;
  }
  return lines;
}

/// The fields of a mind's own are those of `mind`.
std::vector<Plotted> lines_of(const QString& content, const WaiterRecord& record,
                              const Mind& mind) {
  if (content == likings || content == own_emotions) {
    return content == likings ? likings_of(record) : own_emotions_of(mind);
  }
  if (content == pairs || content == pad) {
    return lines_for(fields_in(content == pairs ? Group::pairs : Group::pad));
  }
  if (content == feelings_for_others) {
    return lines_for(feelings_about_others());
  }
  const Field* variable = field_labelled(content, own_fields_in(Group::variables, mind));
  return lines_for({variable != nullptr ? variable : field_labelled(content, chartable_fields())});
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
  list_contents();
  content_->setMaxVisibleItems(25);
  content_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  content_->setMinimumContentsLength(16);
  content_->view()->setMinimumWidth(content_->view()->sizeHintForColumn(0) + 24);
  connect(content_, &QComboBox::textActivated, this, [this](const QString& content) {
    // A mind's own fields are always sampled.
    const Field* further = field_labelled(content, chartable_fields());
    if (succeeds([&](const Then& then) { player_.chart(further, then); })) {
      chosen_ = content;
    }
    show_content();
  });
}

void Timeline::list_contents() {
  content_->clear();
  content_->addItems({pairs, pad, likings, feelings_for_others});
  if (!mind_.text().emotions.empty()) {
    content_->addItem(own_emotions);
  }
  for (const auto& fields : {own_fields_in(Group::variables, mind_), chartable_fields()}) {
    for (const Field* field : fields) {
      content_->addItem(qt(field->label));
    }
  }
}

void Timeline::show_content() {
  const Lab& lab = player_.lab();
  const Mind shown = mind_;  // The chart uses its fields until it has the new ones.
  if (mind_ != player_.mind()) {
    mind_ = player_.mind();
    list_contents();
  }
  const QString usual = lab.record().waiters.size() > 1 ? likings : pairs;
  for (const QString& content : {chosen_, QString(own_emotions), usual}) {
    if (content_->findText(content) >= 0) {
      content_->setCurrentText(content);
      break;
    }
  }
  chart_->set_content(lines_of(content_->currentText(), lab.waiter(), mind_));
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
