#include "ui/desktop/panels/knowledge_panel.hpp"

#include <QGridLayout>

#include "ui/desktop/base/text.hpp"

namespace waiter::ui {

KnowledgePanel::KnowledgePanel() {
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  auto* layout = new QGridLayout(this);
  layout->setContentsMargins({});
  layout->setVerticalSpacing(0);
  layout->setColumnStretch(1, 1);
  layout->addWidget(heading_label("What the waiter knows"), 0, 0, 1, 2);
  for (const Field* field : fields_in(Group::knowledge)) {
    QLabel* name = plain_label(qt(field->label));

    QLabel* value = plain_label();
    give_role(value, name->text());
    value->setAlignment(Qt::AlignRight);
    value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const int row = layout->rowCount();
    layout->addWidget(name, row, 0);
    layout->addWidget(value, row, 1);
    layout->addWidget(aside(qt(field->help)), row + 1, 0, 1, 2);
    values_.emplace_back(field, value);
  }
}

void KnowledgePanel::show_record(const WaiterRecord& record) {
  for (const auto& [field, label] : values_) {
    label->setText(qt(field->in_words(record)));
  }
}

}  // namespace waiter::ui
