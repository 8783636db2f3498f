#include "ui/desktop/panels/feelings_panel.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include <QVBoxLayout>

#include "sim/restaurant/explain/remark.hpp"
#include "sim/restaurant/explain/snapshot_of.hpp"
#include "sim/text/names.hpp"
#include "ui/desktop/base/text.hpp"

namespace waiter::ui {
namespace {

using appraisal::Pair;

std::vector<EmotionRow> errand_rows(const WaiterRecord& record) {
  std::vector<EmotionRow> rows;
  for (const Pair pair : appraisal::all_pairs) {
    if (const double value = record.pairs[pair]; value != 0) {
      const appraisal::Emotion emotion = pole(pair, value);
      rows.push_back({qt(titled(name(emotion))),
                      emotion,
                      std::abs(value),
                      {},
                      !record.shown.reaction && !record.shown.is_own_emotion &&
                          record.shown.emotion == emotion});
    }
  }
  std::ranges::stable_sort(rows, std::greater{}, &EmotionRow::intensity);
  return rows;
}

std::vector<EmotionRow> reaction_rows(const WaiterRecord& record, const Legend& legend) {
  std::vector<EmotionRow> rows = rows_of(record.feelings, legend);
  std::erase_if(rows, [&](const EmotionRow& row) {  // Those are shown under the face.
    return record.mind.text().emotions.contains(row.emotion);
  });
  for (EmotionRow& row : rows) {
    row.is_on_the_face = record.shown.reaction && record.shown.emotion == row.emotion &&
                         record.shown.toward() == row.toward;
    if (pair_of(row.emotion)) {  // It must not be taken for the dial of the same name.
      row.label = "Passing " + row.label.toLower();
    }
  }
  return rows;
}

}  // namespace

FeelingsPanel::FeelingsPanel() {
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(2);
  const auto add = [&](EmotionList* list, const QString& about) {
    auto* part = new QWidget;
    auto* rows = new QVBoxLayout(part);
    rows->setContentsMargins(0, 0, 0, 4);
    rows->setSpacing(2);
    rows->addWidget(heading_label(list->accessibleName()));
    if (!about.isEmpty()) {
      rows->addWidget(footnote(about));
    }
    rows->addWidget(list);
    layout->addWidget(part);
  };
  layout->addWidget(own_model_);
  add(errand_,
      "These are the dials. They last as long as the situation does. The face shows the marked "
      "line.");
  add(reactions_,
      "Each answers one piece of news, and soon fades. They follow the OCC model, of Ortony, Clore "
      "and Collins.");
  layout->addWidget(liking_);
  layout->addSpacing(4);
  add(customer_, {});
}

void FeelingsPanel::show_record(const WaiterRecord& record, Glide glide) {
  const float liking = record.feelings.toward(Role::user).liking;
  liking_->set_value(liking, glide);
  liking_->set_caption("It " + qt(opinion_of_user(liking)));

  const MindText& mind = record.mind.text();
  own_model_->setText("This mind has a model of its own, whose emotions are under the face. " +
                      abridged(mind.description, 400));
  own_model_->setVisible(!mind.emotions.empty());
  errand_->parentWidget()->setVisible(mind.built_in_beliefs ||
                                      mind.formulas != MindText().formulas);
  reactions_->parentWidget()->setVisible(mind.built_in_beliefs);

  const Snapshot snapshot = snapshot_of(record);
  errand_->show_rows(errand_rows(record));
  reactions_->show_rows(reaction_rows(record, *snapshot.legend));
  customer_->show_rows(rows_of(record.customer.feelings, *snapshot.legend));
}

}  // namespace waiter::ui
