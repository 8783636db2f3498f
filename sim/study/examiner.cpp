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
  const Means used = means_between(task.start, attempt);
  return attempt.options == task.start.options &&
         task.waiter < attempt.scenario.board.starts.size() &&
         std::ranges::all_of(means_table, [&](const MeansFacts& means) {
           return task.challenge->means.*means.member || !(used.*means.member);
         });
}

bool holds(const BoundExpression& condition, const WaiterRecord& record) {
  std::vector<double> readings;
  const double result = condition.evaluate(record, readings);
  return std::isfinite(result) && result != 0;
}

}  // namespace

Examiner::Examiner(const Task& task, Recording attempt)
    : goals_(bind_conditions(task.challenge->goals)),
      taboos_(bind_conditions(task.challenge->taboos)),
      waiter_(task.waiter),
      rounds_(task.challenge->rounds),
      attempt_(std::move(attempt)),
      run_(attempt_.scenario, attempt_.options),
      verdict_(is_fair(task, attempt_) ? Verdict::open : Verdict::unfair) {}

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
    return holds(condition, step.waiters[waiter_]);
  };
  if (is_true(goals_[goals_met_])) {
    ++goals_met_;
  }
  if (std::ranges::any_of(taboos_, is_true)) {
    verdict_ = Verdict::spoilt;
  } else if (goals_met_ == goals_.size()) {
    verdict_ = Verdict::met;
  } else if ((step.ends_round && step.moment.round == rounds_) ||
             steps_ + 1 == Challenge::max_steps) {
    verdict_ = Verdict::missed;
  }
}

Verdict verdict_on(const Task& task, Recording attempt) {
  return Examiner(task, std::move(attempt)).judge_up_to(Challenge::max_steps);
}

std::vector<BoundExpression> bind_conditions(const std::vector<std::string>& conditions) {
  static const Mind classic;
  std::vector<BoundExpression> bound;
  bound.reserve(conditions.size());
  for (const std::string& condition : conditions) {
    bound.push_back(classic.bind(condition));
  }
  return bound;
}

Means means_between(const Recording& given, const Recording& used) {
  // Another room starts with no clicks.
  const bool room = !has_same_room(used.scenario, given.scenario);
  return {.clicks = used.clicks != given.clicks && !(room && used.clicks.empty()),
          .settings = !has_same_settings(used.scenario, given.scenario),
          .mind = !has_same_minds(used.scenario, given.scenario),
          .room = room};
}

std::string fault_in_challenge(const Task& task) {
  const Verdict of_solution = verdict_on(task, task.challenge->solution);
  if (of_solution == Verdict::unfair) {
    return R"(its solution changes more than "using" allows)";
  }
  if (verdict_on(task, task.start) == Verdict::met) {
    return "its goal is met by doing nothing";
  }
  return of_solution == Verdict::met ? "" : "its solution does not meet the goal";
}

}  // namespace waiter
