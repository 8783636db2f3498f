#include "ui/desktop/team/team_panel.hpp"

#include <QPushButton>
#include <QVBoxLayout>

#include "ui/desktop/base/text.hpp"

namespace waiter::ui {

TeamPanel::TeamPanel(Player& player) : player_(player), summary_(wrapping_label()) {
  give_role(summary_, "About the arrow");
  events_->setAccessibleName("Events");
  events_->setWordWrap(true);
  events_->setAlternatingRowColors(true);
  events_->setFocusPolicy(Qt::TabFocus);
  events_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  auto* show_all = new QPushButton("Show all");
  show_all->setFocusPolicy(Qt::TabFocus);
  show_all_ = show_all;

  auto* about = new QHBoxLayout;
  about->addWidget(summary_, 1);
  about->addWidget(show_all);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(4, 4, 4, 4);
  layout->addWidget(diagram_, 5);
  layout->addLayout(about);
  layout->addWidget(events_, 3);

  connect(diagram_, &LikingDiagram::waiter_picked, &player,
          [&player](std::size_t waiter) { player.follow(waiter); });
  connect(diagram_, &LikingDiagram::tie_picked, this, [this](Tie tie) { behind_.pick(tie); });
  connect(show_all, &QPushButton::clicked, this, [this] {
    behind_.unpick();
    show_step();
  });
  const auto go_to = [this](const QListWidgetItem* item) {
    behind_.go_to(static_cast<std::size_t>(events_->row(item)));
  };
  connect(events_, &QListWidget::itemClicked, this, go_to);
  connect(events_, &QListWidget::itemActivated, this, go_to);
}

void TeamPanel::show_step() {
  if (behind_.refresh()) {
    events_->clear();
    events_->addItems(qt(behind_.lines()));
  }
  events_->setCurrentRow(behind_.current() ? static_cast<int>(*behind_.current()) : -1);
  diagram_->show_step(player_.lab().record(), player_.lab().followed(), behind_.picked());
  show_all_->setVisible(behind_.picked().has_value());
  summary_->setText(qt(behind_.summary()));
}

}  // namespace waiter::ui
