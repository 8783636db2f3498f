#include "ui/desktop/team/team_panel.hpp"

#include <algorithm>

#include <QPushButton>
#include <QVBoxLayout>

#include "sim/restaurant/explain/phrases.hpp"
#include "ui/desktop/base/text.hpp"

namespace waiter::ui {
namespace {

bool is_behind(const Impression& impression, std::optional<Tie> tie) {
  constexpr float least_newsworthy = 0.02F;
  return tie ? impression.waiter == tie->from && impression.incident.cause == tie->to
             : std::abs(impression.liking_change) >= least_newsworthy;
}

/// Those up to this step, the latest first.
std::vector<LikingChange> changes_behind(std::optional<Tie> tie, const History& history,
                                         std::size_t last) {
  const std::size_t most = tie ? 200 : 20;
  const std::vector<LikingChange>& all = history.liking_changes();
  std::vector<LikingChange> found;
  for (auto change = std::ranges::upper_bound(all, last, {}, &LikingChange::index);
       change != all.begin() && found.size() < most;) {
    if (--change; is_behind(change->impression, tie)) {
      found.push_back(*change);
    }
  }
  return found;
}

}  // namespace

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
  connect(diagram_, &LikingDiagram::tie_picked, this, &TeamPanel::pick);
  connect(show_all, &QPushButton::clicked, this, &TeamPanel::unpick);
  const auto go_to = [this](const QListWidgetItem* item) {
    const LikingChange change = listed_[static_cast<std::size_t>(events_->row(item))];
    picked_ = {change.impression.waiter, *change.impression.incident.cause};
    player_.follow(picked_->from);
    player_.seek(change.index);
  };
  connect(events_, &QListWidget::itemClicked, this, go_to);
  connect(events_, &QListWidget::itemActivated, this, go_to);
}

void TeamPanel::pick(Tie tie) {
  picked_ = tie;
  const auto behind = changes_behind(tie, player_.lab().history(), player_.lab().cursor());
  player_.follow(tie.from);
  if (!behind.empty()) {
    player_.seek(behind.front().index);
  }
}

void TeamPanel::unpick() {
  picked_.reset();
  show_step();
}

void TeamPanel::show_step() {
  const Lab& lab = player_.lab();
  if (roster_ != lab.record().roster()) {
    roster_ = lab.record().roster();
    picked_.reset();
    listed_.clear();
    events_->clear();
  }
  diagram_->show_step(lab.record(), lab.followed(), picked_);
  show_all_->setVisible(picked_.has_value());
  list_events();
  summary_->setText(summary());
}

// A picked arrow keeps its later events, so that there is a way forward again.
void TeamPanel::list_events() {
  const Lab& lab = player_.lab();
  auto changes =
      changes_behind(picked_, lab.history(), picked_ ? lab.history().last() : lab.cursor());
  if (changes != listed_) {
    listed_ = std::move(changes);
    events_->clear();
    for (const auto& [index, moment, impression] : listed_) {
      const QString whose = picked_ ? "Liking"
                                    : qt(call(Role::colleague(impression.waiter), roster_) + " → " +
                                         call(*impression.incident.cause, roster_));
      events_->addItem(QString("Round %1, step %2: ").arg(moment.round).arg(moment.step) +
                       qt(describe(impression, roster_)) + "\n" + whose + " " +
                       signed_text(impression.liking_change));
    }
  }
  const auto on_show = std::ranges::find(listed_, lab.cursor(), &LikingChange::index);
  events_->setCurrentRow(
      picked_ && on_show != listed_.end() ? static_cast<int>(on_show - listed_.begin()) : -1);
}

QString TeamPanel::summary() const {
  if (!picked_) {
    return "A solid arrow is a liking, and a dashed one a dislike. Pick one for the events behind "
           "it.";
  }
  const Lab& lab = player_.lab();
  const double at_first =
      lab.recording().scenario.profile_of(picked_->from).liking_for(picked_->to);
  return QString("%1's liking for %2 is %3, and began at %4.%5")
      .arg(qt(call(Role::colleague(picked_->from), roster_)), qt(call(picked_->to, roster_)),
           signed_text(lab.record().waiters[picked_->from].feelings.toward(picked_->to).liking),
           signed_text(at_first),
           listed_.empty() ? " Nothing has changed it." : " It stops at ±1.");
}

}  // namespace waiter::ui
