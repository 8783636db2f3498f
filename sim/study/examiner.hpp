#pragma once

#include <cstdint>

#include "sim/study/lesson.hpp"

namespace waiter {

enum class Verdict : std::uint8_t {
  open,  ///< It may yet be met.
  met,
  missed,  ///< The rounds are over.
  spoilt,  ///< A `never` condition came true.
  unfair,  ///< The run was changed by other means than are allowed.
};

/// Judges one run against a task's challenge, as far as that run has got.
class Examiner {
 public:
  /// The challenge must have a goal. Throws MindError if a condition has a mistake.
  Examiner(const Task& task, Recording attempt);

  /// Whether it judges this run, however many steps that has taken.
  bool is_about(const Recording& run) const;

  /// Never looks again at steps that it has seen.
  Verdict judge_up_to(std::size_t steps);

  /// The step that decided the verdict.
  Moment moment() const { return run_.record().moment; }

 private:
  void judge_step();

  std::vector<BoundExpression> goals_;
  std::vector<BoundExpression> taboos_;
  std::size_t waiter_;
  int rounds_;
  Recording attempt_;
  Run run_;
  std::size_t steps_ = 0;
  std::size_t goals_met_ = 0;
  Verdict verdict_;
};

/// Plays the run on until it is decided.
Verdict verdict_on(const Task& task, Recording attempt);

/// Throws MindError.
std::vector<BoundExpression> bind_conditions(const std::vector<std::string>& conditions);

/// What it takes to turn one run into the other.
Means means_between(const Recording& given, const Recording& used);

/// Why a challenge cannot be set: doing nothing meets it, or its solution does not. Empty if it
/// can.
std::string fault_in_challenge(const Task& task);

}  // namespace waiter
