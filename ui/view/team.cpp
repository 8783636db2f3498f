#include "ui/view/team.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "sim/restaurant/explain/phrases.hpp"
#include "ui/view/words.hpp"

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

bool LikingEvents::refresh() {
  const Lab& lab = session_.lab();
  const bool is_another_team =
      std::exchange(roster_, lab.record().roster()) != lab.record().roster();
  if (is_another_team) {
    picked_.reset();
  }
  // A picked arrow keeps its later events, so that there is a way forward again.
  auto changes =
      changes_behind(picked_, lab.history(), picked_ ? lab.history().last() : lab.cursor());
  if (changes == listed_ && !is_another_team) {
    return false;
  }
  listed_ = std::move(changes);
  lines_.clear();
  for (const auto& [index, moment, impression] : listed_) {
    const std::string whose = picked_ ? "Liking"
                                      : call(Role::colleague(impression.waiter), roster_) + " → " +
                                            call(*impression.incident.cause, roster_);
    lines_.push_back(fmt::format("{}: {}\n{} {}", moment_in_words(moment),
                                 describe(impression, roster_), whose,
                                 signed_number(impression.liking_change)));
  }
  return true;
}

std::string LikingEvents::summary() const {
  if (!picked_) {
    return "A solid arrow is a liking, and a dashed one a dislike. Pick one for the events behind "
           "it.";
  }
  const Lab& lab = session_.lab();
  return fmt::format(
      "{}'s liking for {} is {}, and began at {}. {}",
      call(Role::colleague(picked_->from), roster_), call(picked_->to, roster_),
      signed_number(lab.record().waiters[picked_->from].feelings.toward(picked_->to).liking),
      signed_number(lab.recording().scenario.profile_of(picked_->from).liking_for(picked_->to)),
      listed_.empty() ? "Nothing has changed it." : "It stops at ±1.");
}

std::optional<std::size_t> LikingEvents::current() const {
  const auto on_show = std::ranges::find(listed_, session_.lab().cursor(), &LikingChange::index);
  if (!picked_ || on_show == listed_.end()) {
    return std::nullopt;
  }
  return on_show - listed_.begin();
}

void LikingEvents::pick(Tie tie) {
  picked_ = tie;
  const auto behind = changes_behind(tie, session_.lab().history(), session_.lab().cursor());
  session_.follow(tie.from);
  if (!behind.empty()) {
    session_.seek(behind.front().index);
  }
}

void LikingEvents::go_to(std::size_t event) {
  const LikingChange change = listed_.at(event);
  picked_ = {change.impression.waiter, *change.impression.incident.cause};
  session_.follow(picked_->from);
  session_.seek(change.index);
}

}  // namespace waiter::ui
