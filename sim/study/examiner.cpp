#include "sim/study/examiner.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace waiter {
namespace {

bool all_waiters(const Scenario& scenario, const auto& is_so) {
  for (std::size_t waiter = 0; waiter < scenario.board.starts.size(); ++waiter) {
    if (!is_so(waiter)) {
      return false;
    }
  }
  return true;
}

bool has_same_room(const Scenario& used, const Scenario& given) {
  const auto has_same_part = [&](std::size_t waiter) {
    const WaiterProfile& a = used.profile_of(waiter);
    const WaiterProfile& b = given.profile_of(waiter);
    return a.name == b.name && a.likes == b.likes && a.likes_user == b.likes_user;
  };
  return used.name == given.name && used.description == given.description &&
         used.board == given.board && used.events == given.events &&
         all_waiters(used, has_same_part);
}

bool has_same_settings(const Scenario& used, const Scenario& given) {
  ScenarioSettings settings = used.settings;
  settings.mind = given.settings.mind;
  return settings == given.settings && used.regimes == given.regimes &&
         all_waiters(used, [&](std::size_t waiter) {
           return used.profile_of(waiter).personality == given.profile_of(waiter).personality;
         });
}

bool has_same_minds(const Scenario& used, const Scenario& given) {
  return all_waiters(used, [&](std::size_t waiter) {
    return used.settings_of(waiter).mind == given.settings_of(waiter).mind;
  });
}

bool is_fair(const Task& task, const Recording& attempt) {
  const Means means = task.challenge->means;
  const Scenario& given = task.start.scenario;
  const Scenario& used = attempt.scenario;
  return attempt.options == task.start.options && (means.clicks || attempt.clicks.empty()) &&
         (means.room || has_same_room(used, given)) &&
         (means.settings || has_same_settings(used, given)) &&
         (means.mind || has_same_minds(used, given));
}

bool holds(const BoundExpression& condition, const WaiterRecord& record) {
  std::vector<double> readings;
  const double result = condition.evaluate(record, readings);
  return std::isfinite(result) && result != 0;
}

}  // namespace

Examiner::Examiner(const Task& task, Recording attempt)
    : challenge_(&*task.challenge),
      attempt_(std::move(attempt)),
      run_(attempt_.scenario, attempt_.options),
      verdict_(is_fair(task, attempt_) && challenge_->waiter < run_.waiters().size()
                   ? Verdict::open
                   : Verdict::unfair) {}

bool Examiner::is_about(const Recording& run) const {
  return run.steps >= steps_ && run.clicks == attempt_.clicks && run.options == attempt_.options &&
         run.scenario == attempt_.scenario;
}

Verdict Examiner::judge_up_to(std::size_t steps) {
  for (; verdict_ == Verdict::open && steps_ < steps; ++steps_) {
    judge_step();
  }
  return verdict_;
}

void Examiner::judge_step() {
  const StepRecord& step = run_.step(attempt_.clicks);
  const auto is_true = [&](const BoundExpression& condition) {
    return holds(condition, step.waiters[challenge_->waiter]);
  };
  const auto goals = challenge_->goals.conditions();
  if (is_true(goals[goals_met_])) {
    ++goals_met_;
  }
  if (std::ranges::any_of(challenge_->taboos.conditions(), is_true)) {
    verdict_ = Verdict::spoilt;
  } else if (goals_met_ == goals.size()) {
    verdict_ = Verdict::met;
  } else if ((step.ends_round && step.moment.round == challenge_->rounds) ||
             steps_ + 1 == Challenge::max_steps) {
    verdict_ = Verdict::missed;
  }
}

}  // namespace waiter
