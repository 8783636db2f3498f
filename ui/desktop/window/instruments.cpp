#include "ui/desktop/window/instruments.hpp"

#include "ui/desktop/base/fixed_lines.hpp"
#include "ui/desktop/base/text.hpp"
#include "ui/view/captions.hpp"

namespace waiter::ui {

using appraisal::all_pairs;
using appraisal::Pair;

Instruments::Instruments(Player& player)
    : about_dials_(give_role(new FixedLines(1, Qt::AlignBottom), "About the dials")),
      pad_(make_pad()) {
  about_dials_->setFont(scaled_font(font(), 0.92));
  for (const Pair pair : all_pairs) {
    dials_[pair] = new Dial(pair);
  }

  column_->setContentsMargins({});
  column_->setSpacing(3);
  column_->addWidget(face_, 1);
  column_->addWidget(about_dials_);
  column_->addLayout(grid_, 2);
  column_->addWidget(own_, 1);
  column_->addWidget(pad_);
  column_->addWidget(crew_, 3);
  arrange(false);

  connect(crew_, &CrewList::waiter_picked, &player,
          [&player](std::size_t waiter) { player.follow(waiter); });
  connect(&player, &Player::changed, this,
          [this, &player](Glide glide) { show_step(player.lab(), glide); });
  show_step(player.lab(), {});
}

QWidget* Instruments::make_pad() {
  auto* pad = new QWidget;
  auto* layout = new QVBoxLayout(pad);
  layout->setContentsMargins({});
  layout->setSpacing(1);
  auto* about = new FixedLines(1, Qt::AlignBottom);
  about->setFont(scaled_font(font(), 0.92));
  about->setText(captions::pad);
  layout->addWidget(about);

  for (const Field* axis : fields_in(Group::pad)) {
    auto* bar = new SignedBar(qt(axis->label), axis);
    bar->setToolTip(captions::pad_axes.at(axes_.size()));
    axes_.emplace_back(axis, bar);
    layout->addWidget(bar);
  }
  return pad;
}

void Instruments::arrange(bool has_crew) {
  crew_->setVisible(has_crew);
  grid_->setSpacing(has_crew ? 1 : 4);
  const int columns = has_crew ? 1 : 2;
  int place = 0;
  for (const Pair pair : dial_order) {
    dials_[pair]->set_flat(has_crew);
    grid_->removeWidget(dials_[pair]);
    grid_->addWidget(dials_[pair], place / columns, place % columns);
    ++place;
  }
}

void Instruments::show_step(const Lab& lab, Glide glide) {
  const bool has_crew = lab.record().waiters.size() > 1;
  if (has_crew == crew_->isHidden()) {
    arrange(has_crew);
  }
  if (has_crew) {
    crew_->show_step(lab.record(), lab.followed());
  }

  const WaiterRecord& record = lab.waiter();
  face_->show_record(record, glide);
  own_->show_record(record);
  const bool has_pairs = ui::has_pairs(record.mind);
  about_dials_->setText(qt(about_dials(record)));
  column_->setStretchFactor(grid_, has_pairs ? 2 : 0);
  for (const Pair pair : all_pairs) {
    dials_[pair]->setVisible(has_pairs);
    dials_[pair]->set_value(record.pairs[pair], glide);
    dials_[pair]->setEnabled(record.table.has_value());
  }
  for (const auto& [axis, bar] : axes_) {
    bar->set_value(axis->number(record), glide);
  }
}

}  // namespace waiter::ui
