#include "sim/explain/decision.hpp"

#include <cmath>

#include <fmt/format.h>

namespace waiter {
namespace {

std::string_view why_impossible(Action action, const WaiterRecord& record) {
  switch (action) {
    case Action::hurry: return "no way is open";
    case Action::push: return "pushing is no quicker than the open way";
    case Action::ask:
      return record.situation.elapsed < record.knowledge.may_ask_from ? "it asked only a moment ago"
                                                                      : "no block is in its way";
    default: return "it has done that twice for this order";
  }
}

std::string_view doing(const WaiterRecord& record) {
  switch (record.deed->action) {
    case Action::go: return record.blocked() ? "waits for a way" : "goes on";
    case Action::wait: return "waits";
    case Action::hurry: return "hurries";
    case Action::push:
      return record.deed->pushed > 0 ? "pushes a block" : "heads for a block, to push it";
    case Action::ask: return "asks for a block to be moved";
    case Action::reframe: return "allows itself more time";
    case Action::give_up: break;
  }
  return "gives up";
}

std::string sentence_for(const WaiterRecord& record) {
  const Deed& deed = *record.deed;
  if (deed.goes_on) {
    return fmt::format(
        "The waiter {}, as rule {} chose earlier. That lasts until the block is gone, or an open "
        "way is quicker.",
        doing(record), *deed.rule + 1);
  }
  return deed.rule ? fmt::format("The waiter {}, by rule {}.", doing(record), *deed.rule + 1)
                   : fmt::format("The waiter {}, as no rule applies.", doing(record));
}

}  // namespace

DecisionExplanation explain_decision(const WaiterRecord& record) {
  using enum RuleExplanation::Verdict;
  const auto conditions = record.mind.conditions();
  if (conditions.empty() || !record.deed) {
    return {};
  }
  DecisionExplanation explanation{sentence_for(record), {}};
  const std::size_t tried = record.deed->rule ? *record.deed->rule + 1 : conditions.size();
  std::span<const double> readings = record.thought.rule_readings;
  for (std::size_t i = 0; i < tried && !record.deed->goes_on; ++i) {
    const Expression& condition = conditions[i].expression();
    const Action action = record.mind.text().coping[i].action;
    const double result = condition.evaluate(readings);
    RuleExplanation rule{untrue, fmt::format("Rule {}, {}: ", i + 1, spaced(name(action))),
                         printable(condition.text()), condition.with_numbers(readings)};
    if (record.deed->rule == i) {
      rule.verdict = won;
      rule.title += "true, and chosen.";
    } else if (std::isfinite(result) && result != 0) {
      rule.verdict = impossible;
      rule.title += fmt::format("true, but {}.", why_impossible(action, record));
    } else {
      rule.title += result == 0 ? "false." : "not a finite number, so false.";
    }
    explanation.rules.push_back(std::move(rule));
    readings = readings.subspan(condition.mentions().size());
  }
  return explanation;
}

}  // namespace waiter
