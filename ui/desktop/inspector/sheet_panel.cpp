#include "ui/desktop/inspector/sheet_panel.hpp"

#include <algorithm>

#include <QGridLayout>
#include <QSplitter>

#include "sim/inspect/axes.hpp"
#include "sim/inspect/words.hpp"
#include "sim/text/names.hpp"
#include "ui/desktop/base/scrolling.hpp"
#include "ui/desktop/base/text.hpp"

namespace waiter::ui {
namespace {

/// Of each list, so that an agent who knows thousands is shown as quickly as any.
constexpr std::size_t most_shown = 50;

template <typename Item>
std::span<const Item> strongest_of(std::span<const Item> items) {
  return items.first(std::min(items.size(), most_shown));
}

QString escaped(std::string_view text) {
  return abridged(text, 400).toHtmlEscaped();
}

/// Empty if the list is shown whole.
QString note_on_rest(std::size_t count, const QString& if_none) {
  if (count == 0) {
    return if_none;
  }
  return count > most_shown ? QString("…and %L1 more").arg(count - most_shown) : "";
}

QString joined(std::span<const std::string> reasons, const QString& separator) {
  QStringList parts;
  for (const std::string& reason : strongest_of(reasons)) {
    parts << escaped(reason);
  }
  if (reasons.size() > most_shown) {
    parts << note_on_rest(reasons.size(), {});
  }
  return parts.join(separator);
}

QString link_to(std::optional<Party> party, const QString& markup) {
  return party ? QString("<a href='%1'>%2</a>")
                     .arg(QString::number(static_cast<quint64>(*party)), markup)
               : markup;
}

/// A paragraph for each: its name and number, and then its reasons.
QString markup_for(std::span<const SheetEntry> entries, const QString& if_none) {
  QString markup;
  for (const SheetEntry& entry : strongest_of(entries)) {
    markup +=
        QString("<p style='margin: 0 0 5px 0'><b>%1</b> %2<br>%3</p>")
            .arg(QString::number(entry.value, 'f', 2), link_to(entry.party, escaped(entry.name)),
                 entry.reasons.empty() ? "no reason is on record" : joined(entry.reasons, "; "));
  }
  return markup + note_on_rest(entries.size(), if_none);
}

QWidget* holding(QLayout* layout) {
  auto* widget = new QWidget;
  layout->setContentsMargins({});
  widget->setLayout(layout);
  return widget;
}

}  // namespace

SheetPanel::SheetPanel()
    : name_(give_role(wrapping_label(), "Agent")),
      face_(give_role(wrapping_label(), "Emotion")),
      groups_(give_role(wrapping_label(), "Groups")) {
  name_->setFont(scaled_font(font(), 1.6, QFont::Bold));
  face_->setFont(scaled_font(font(), 1.15));

  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(make_own_column(), 1);
  layout->addWidget(make_social_column(), 1);
}

QLabel* SheetPanel::make_text(const QString& role) {
  QLabel* label = give_role(wrapping_label(), role);
  label->setTextFormat(Qt::RichText);
  label->setTextInteractionFlags(Qt::TextBrowserInteraction);
  connect(label, &QLabel::linkActivated, this,
          [this](const QString& party) { Q_EMIT picked({Party{party.toULongLong()}}); });
  return label;
}

QWidget* SheetPanel::make_own_column() {
  auto* head = new QGridLayout;
  head->addWidget(portrait_, 0, 0, 3, 1);
  head->addWidget(name_, 0, 1);
  head->addWidget(face_, 1, 1);
  head->addWidget(groups_, 2, 1);
  head->setColumnStretch(1, 1);

  auto* column = new QVBoxLayout;
  column->setSpacing(4);
  column->addLayout(head);
  for (QWidget* part : std::initializer_list<QWidget*>{
           heading_label("Morale: what still weighs on it"), morale_, morale_reasons_,
           heading_label("Emotions"), emotions_, emotion_reasons_,
           heading_label("PAD: its emotions on three scales")}) {
    column->addWidget(part);
  }
  for (const PadAxis& axis : pad_axes) {
    column->addWidget(pad_.emplace_back(new SignedBar(qt(capitalized(axis.name)))));
  }
  return scrolling_page("Feelings", {holding(column)});
}

QWidget* SheetPanel::make_social_column() {
  likings_->setSpacing(0);
  auto* column = new QSplitter(Qt::Vertical);
  column->addWidget(scrolling_page("Page of likings",
                                   {heading_label("Likings"), holding(likings_), more_likings_}));
  column->addWidget(scrolling_page("Page of memories",
                                   {heading_label("Memories, the strongest first"), memories_}));
  column->setChildrenCollapsible(false);
  column->setSizes({5500, 4500});
  return column;
}

void SheetPanel::show_sheet(const CharacterSheet& sheet) {
  show_head(sheet);
  morale_->set_value(sheet.morale.value, {});
  morale_->setVisible(!sheet.row.retired);
  morale_reasons_->setText(sheet.morale.reasons.empty() ? "Nothing does."
                                                        : joined(sheet.morale.reasons, "<br>"));
  show_emotions(sheet);
  for (std::size_t axis = 0; axis < pad_.size(); ++axis) {
    pad_[axis]->set_value(sheet.state.pad.*pad_axes.at(axis).value, {});
  }
  show_likings(sheet.likings);
  memories_->setText(markup_for(
      sheet.memories, sheet.state.memories ? "None." : "Memory is off in these settings."));
}

void SheetPanel::show_head(const CharacterSheet& sheet) {
  const AgentRow& row = sheet.row;
  const Feelings& feelings = sheet.state.feelings;
  portrait_->set_face(art::face_of(row.face, row.intensity), {});
  name_->setText(abridged(row.name, 100));

  QString face = row.face ? qt(titled(name(*row.face))) : "Neutral";
  if (feelings.mood) {
    face += "\nMood: " + qt(mood_in_words(feelings));
  }
  face_->setText(row.retired ? "Retired" : face);

  QStringList groups;
  for (const std::string& group : strongest_of(std::span(sheet.standing.groups))) {
    groups << abridged(group, 100);
  }
  groups_->setText(groups.empty() ? "" : "In " + groups.join(", "));
}

void SheetPanel::show_emotions(const CharacterSheet& sheet) {
  std::vector<EmotionRow> rows;
  rows.reserve(sheet.emotions.size());
  for (const SheetEntry& entry : sheet.emotions) {
    rows.push_back({.label = capitalized(entry.name),
                    .emotion = *entry.emotion,
                    .intensity = entry.value,
                    .is_on_the_face = entry.emotion == sheet.row.face});
  }
  emotions_->show_rows(std::move(rows));
  emotion_reasons_->setText(markup_for(sheet.emotions, {}));
}

void SheetPanel::show_likings(std::span<const SheetEntry> likings) {
  const auto shown = strongest_of(likings);
  while (liking_rows_.size() < shown.size()) {
    const QString role = QString("liking %1").arg(liking_rows_.size() + 1);
    liking_rows_.push_back({new SignedBar(role), make_text("Reasons for " + role)});
    liking_rows_.back().reasons->setContentsMargins(8, 0, 0, 10);  // Nearer to its own bar.
    likings_->addWidget(liking_rows_.back().bar);
    likings_->addWidget(liking_rows_.back().reasons);
  }
  for (std::size_t row = 0; row < liking_rows_.size(); ++row) {
    const auto [bar, reasons] = liking_rows_[row];
    bar->setVisible(row < shown.size());
    reasons->setVisible(row < shown.size());
    if (row < shown.size()) {
      const SheetEntry& liking = shown[row];
      bar->setAccessibleName("Liking for " + abridged(liking.name, 100));
      bar->set_caption(abridged(liking.name, 100));
      bar->set_value(liking.value, {});
      reasons->setText(joined(liking.reasons, ", ") +
                       (liking.party ? " " + link_to(liking.party, "(show)") : ""));
    }
  }
  more_likings_->setText(note_on_rest(likings.size(), "None."));
}

}  // namespace waiter::ui
