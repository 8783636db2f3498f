#include "sim/restaurant/explain/decision.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "sim/restaurant/actors/actions.hpp"
#include "sim/restaurant/explain/phrases.hpp"
#include "sim/restaurant/mind/fields.hpp"

namespace waiter {
namespace {

std::string with_colleague(ActionFacts::Phrase phrase, const WaiterRecord& record) {
  const auto other = record.activity->other;
  return fmt::format(fmt::runtime(phrase(record)),
                     other ? call(Role::colleague(*other), record.roster) : "");
}

/// Null unless the waiter is doing what a rule chose.
const Rule* rule_in_force(const WaiterRecord& record) {
  if (!record.activity || !record.activity->rule) {
    return nullptr;
  }
  const Rule& rule = record.mind.text().coping[*record.activity->rule];
  return record.does(rule.action) ? &rule : nullptr;
}

std::string sentence_for(const WaiterRecord& record) {
  const Activity& activity = *record.activity;
  const std::string who = printable(record.roster.opening_for(record.index));
  if (activity.is_lost) {
    return who + " loses this step, to get back to where it was before a colleague passed.";
  }
  const std::string passage = describe_passage(record);
  const std::string what = fmt::format("{} {}", who, describe_activity(record));
  if (activity.goes_on && activity.rule) {
    return fmt::format(
        "{}, as rule {} chose earlier. That lasts until the block is gone, or {}.", what,
        *activity.rule + 1,
        activity.action == Action::help ? "no longer matters" : "an open way is quicker");
  }
  if (record.thought.obstacles.empty()) {
    return what + '.';
  }
  if (!passage.empty()) {
    return fmt::format("{}. {}.", what,
                       activity.rule ? fmt::format("It had chosen rule {}", *activity.rule + 1)
                                     : "No rule applies");
  }
  return activity.rule ? fmt::format("{}, by rule {}.", what, *activity.rule + 1)
                       : what + ", as no rule applies.";
}

}  // namespace

std::string describe_activity(const WaiterRecord& record) {
  const std::string passage = describe_passage(record);
  return passage.empty() ? with_colleague(facts_of(record.activity->action).doing, record)
                         : passage;
}

// Each feeling in turn is taken as 0, and stays so if the rule is still true.
std::vector<std::string> motives_for_action(const WaiterRecord& record) {
  if (rule_in_force(record) == nullptr || record.activity->goes_on) {
    return {};
  }
  const BoundExpression& condition = record.mind.conditions()[*record.activity->rule];
  const auto inputs = condition.inputs();
  const auto seen = std::span(record.thought.rule_readings).last(inputs.size());
  std::vector<double> readings(seen.begin(), seen.end());

  std::vector<std::string> motives;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const Field* field = inputs[i].field;
    if (field == nullptr || field->motive_above.empty() || readings[i] == 0) {
      continue;
    }
    std::vector<double> without = readings;
    for (std::size_t k = 0; k < inputs.size(); ++k) {
      without[k] = inputs[k].field == field ? 0 : without[k];
    }
    const std::string motive = spaced(readings[i] > 0 ? field->motive_above : field->motive_below);
    if (const double result = condition.expression().evaluate(without);
        std::isfinite(result) && result != 0) {
      readings = without;
    } else if (std::ranges::find(motives, motive) == motives.end()) {
      motives.push_back(motive);
    }
  }
  return motives;
}

std::string caption_for_action(const WaiterRecord& record) {
  const Rule* rule = rule_in_force(record);
  if (rule == nullptr) {
    return {};
  }
  if (!rule->say.empty()) {
    return printable(cut_short(rule->say, 120));
  }
  const auto caption = facts_of(rule->action).caption;
  return caption != nullptr ? with_colleague(caption, record) : "";
}

DecisionExplanation explain_decision(const WaiterRecord& record) {
  using enum RuleExplanation::Verdict;
  const auto conditions = record.mind.conditions();
  if (!record.activity || (conditions.empty() && describe_passage(record).empty())) {
    return {};
  }
  DecisionExplanation explanation{sentence_for(record)};
  if (const Rule* rule = rule_in_force(record)) {
    explanation.winner = fmt::format("Rule {} won{}: {} when {}", *record.activity->rule + 1,
                                     record.activity->goes_on ? " earlier" : "",
                                     spaced(name(rule->action)), printable(rule->when));
  }
  const std::vector<std::string_view>& obstacles = record.thought.obstacles;
  std::span<const double> readings = record.thought.rule_readings;
  for (std::size_t i = 0; i < obstacles.size(); ++i) {
    const Expression& condition = conditions[i].expression();
    const Action action = record.mind.text().coping[i].action;
    const double result = condition.evaluate(readings);
    RuleExplanation rule{untrue, fmt::format("Rule {}, {}: ", i + 1, spaced(name(action))),
                         printable(condition.text()), condition.with_numbers(readings)};
    if (record.activity->rule == i) {
      rule.verdict = won;
      rule.title += "true, and chosen.";
    } else if (!obstacles[i].empty()) {
      rule.verdict = impossible;
      rule.title += fmt::format("true, but {}.", obstacles[i]);
    } else {
      rule.title += result == 0 ? "false." : "not a finite number, so false.";
    }
    const bool is_idle =
        facts_of(action).toward != nullptr && !other_for(action, record.colleagues);
    if (rule.verdict != untrue || !is_idle) {
      auto& rules = explanation.rules;
      rules.insert(rule.verdict == won ? rules.begin() : rules.end(), std::move(rule));
    }
    readings = readings.subspan(condition.mentions().size());
  }
  return explanation;
}

}  // namespace waiter
