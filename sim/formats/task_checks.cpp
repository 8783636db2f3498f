#include "sim/formats/task_checks.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/study/examiner.hpp"

namespace waiter {
namespace {

/// Whether a release that corrects feelings can change how the challenge ends.
bool rests_on_feelings(const Task& task) {
  const auto reads_feelings = [](const std::vector<std::string>& conditions) {
    return std::ranges::any_of(bind_conditions(conditions), &BoundExpression::reads_engine);
  };
  const auto is_moved_by_feelings = [](const Scenario& scenario) {
    for (std::size_t waiter = 0; waiter < scenario.board.starts.size(); ++waiter) {
      if (scenario.settings_of(waiter).personality) {
        return true;
      }
    }
    return scenario.has_coping_rules();
  };
  const Challenge& challenge = *task.challenge;
  return reads_feelings(challenge.goals) || reads_feelings(challenge.taboos) ||
         is_moved_by_feelings(task.start.scenario) ||
         is_moved_by_feelings(challenge.solution.scenario);
}

/// A fault that an earlier release may not have had is only noted, so that old lessons open.
void try_challenge(const JsonNode& node, Task& task) {
  Challenge& challenge = *task.challenge;
  const auto is_unfair = [&] {
    return Examiner(task, challenge.solution).judge_up_to(0) == Verdict::unfair;
  };
  if (challenge.means.room && is_unfair()) {  // A solution's room need not repeat the settings.
    Recording with_given_settings = challenge.solution;
    with_given_settings.scenario.settings = task.start.scenario.settings;
    if (verdict_on(task, with_given_settings) == Verdict::met) {
      challenge.solution = with_given_settings;
    }
  }
  challenge.fault = fault_in_challenge(task);
  // In 1.0, "room" allowed any setting and mind too.
  const bool was_fair =
      challenge.means.room && (challenge.means.clicks || challenge.solution.clicks.empty());
  if (!challenge.fault.empty() && !(is_unfair() ? was_fair : rests_on_feelings(task))) {
    node.fail(challenge.fault);
  }
}

void check_conditions(const JsonNode& node, const std::vector<std::string>& conditions) {
  if (conditions.size() > Challenge::max_conditions) {
    node.fail(fmt::format("there are {}, but the limit is {}", conditions.size(),
                          Challenge::max_conditions));
  }
  node.blame([&] { bind_conditions(conditions); });
}

void check_options(const JsonNode& list, const std::vector<Option>& options) {
  check_count_of_options(list, 2);
  auto option = options.begin();
  for (const JsonNode& item : list.items("option")) {
    if (trimmed(option->text).empty() ||
        std::ranges::find(options, option->text, &Option::text) != option) {
      item.fail("needs a text of its own");
    }
    ++option;
  }
  if (std::ranges::none_of(options, &Option::is_right)) {
    list.fail("no option is marked as right");
  }
}

}  // namespace

void check_count_of_options(const JsonNode& list, std::size_t least) {
  if (const std::size_t count = list.items("option").size();
      count < least || count > Task::max_options) {
    list.fail(fmt::format("a choice has 2 to {} options, not {}", Task::max_options, count));
  }
}

void check_finished(const JsonNode& node, Task& task) {
  if (task.kind == TaskKind::choice) {
    check_options(node.at("options"), task.options);
  } else if (task.kind == TaskKind::rating && task.scales.empty()) {
    node.at("rate").fail("needs something to rate");
  } else if (task.kind == TaskKind::challenge) {
    check_conditions(node.at("goal"), task.challenge->goals);
    if (const auto never = node.find("never")) {
      check_conditions(*never, task.challenge->taboos);
    }
    if (task.challenge->goals.empty()) {
      node.at("goal").fail("needs a condition");
    }
    try_challenge(node, task);
  }
}

}  // namespace waiter
