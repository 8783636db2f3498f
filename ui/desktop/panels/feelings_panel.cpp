#include "ui/desktop/panels/feelings_panel.hpp"

#include <QVBoxLayout>

#include "sim/restaurant/explain/remark.hpp"
#include "sim/restaurant/explain/snapshot_of.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/view/captions.hpp"

namespace waiter::ui {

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
  add(errand_, captions::errand);
  add(reactions_, captions::reactions);
  layout->addWidget(liking_);
  layout->addSpacing(4);
  add(customer_, {});
}

void FeelingsPanel::show_record(const WaiterRecord& record, Glide glide) {
  const float liking = record.feelings.toward(Role::user).liking;
  liking_->set_value(liking, glide);
  liking_->set_caption("It " + qt(opinion_of_user(liking)));

  own_model_->setText(qt(about_own_model(record.mind)));
  own_model_->setVisible(!own_model_->text().isEmpty());
  errand_->parentWidget()->setVisible(has_pairs(record.mind));
  reactions_->parentWidget()->setVisible(record.mind.text().built_in_beliefs);

  const Snapshot snapshot = snapshot_of(record);
  errand_->show_rows(errand_rows(record));
  reactions_->show_rows(reaction_rows(record, *snapshot.legend));
  customer_->show_rows(rows_of(record.customer.feelings, *snapshot.legend));
}

}  // namespace waiter::ui
