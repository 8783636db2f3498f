#include "sim/restaurant/explain/own_model.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sim/text/numbers.hpp"

namespace waiter {
namespace {

/// Takes this expression's readings off the front. There are none for a step that was not taken.
void add_working(ValueExplanation& explanation, const BoundExpression& bound, double value,
                 std::span<const double>& readings) {
  const Expression& expression = bound.expression();
  const auto own = readings.first(bound.inputs().size());
  readings = readings.subspan(own.size());
  explanation.formula = printable(expression.text());
  explanation.working = expression.with_numbers(own);
  if (const double result = expression.evaluate(own); !std::isfinite(result)) {
    explanation.working += ", which is not a finite number, and counts as 0";
  } else {
    explanation.working += " = " + working_number(result);
    explanation.working +=
        std::abs(result - value) > 1e-6 ? ", clamped to " + working_number(value) : "";
  }
}

std::string sentence_for(const Variable& variable) {
  if (variable.kind == Variable::Kind::along_way) {
    return fmt::format("The sum of {} over the cells of its way.", printable(variable.next));
  }
  if (variable.kind == Variable::Kind::single) {
    return {};
  }
  return variable.radius == 0
             ? "On the waiter's cell."
             : fmt::format("On the waiter's cell. Those within {} are worked out likewise.",
                           count_of(variable.radius, "move"));
}

}  // namespace

std::vector<ValueExplanation> explain_own_model(const WaiterRecord& record) {
  const MindText& mind = record.mind.text();
  std::vector<ValueExplanation> explanations;
  std::span<const double> readings = record.thought.variable_readings;
  for (std::size_t i = 0; i < mind.variables.size(); ++i) {
    const Variable& variable = mind.variables[i];
    ValueExplanation& explanation = explanations.emplace_back(ValueExplanation{
        fmt::format("{} = {}", printable(variable.name), working_number(record.variables[i])),
        record.activity ? sentence_for(variable) : "It is as it was."});
    if (record.activity) {
      add_working(explanation, record.mind.updates()[i], record.variables[i], readings);
    }
    if (variable.kind == Variable::Kind::along_way) {
      explanation = {explanation.title, explanation.sentence};  // No one cell's working gives it.
    }
  }

  readings = record.thought.emotion_readings;
  auto formula = record.mind.emotion_formulas().begin();
  for (const auto& [emotion, own] : mind.emotions) {
    const double intensity = record.feelings.emotions[emotion];
    explanations.push_back(
        {fmt::format("{} {}", titled(name(emotion)), decimal(intensity, 3)),
         record.activity ? "This comes from the mind's own formula." : "It has taken no step."});
    if (record.activity) {
      add_working(explanations.back(), *formula, intensity, readings);
    }
    ++formula;
  }
  return explanations;
}

std::string own_emotion_in_numbers(const WaiterRecord& record) {
  using Kind = BoundExpression::Input::Kind;
  const MindText& mind = record.mind.text();
  const auto position =
      std::distance(mind.emotions.begin(), mind.emotions.find(*record.shown.emotion));
  std::vector<std::string> sources;
  for (const auto& input : record.mind.emotion_formulas().begin()[position].inputs()) {
    if (input.kind == Kind::variable || input.kind == Kind::cell_variable) {
      std::string source = fmt::format("{} {}", printable(mind.variables[input.number].name),
                                       working_number(record.variables[input.number]));
      if (std::ranges::find(sources, source) == sources.end()) {
        sources.push_back(std::move(source));
      }
    }
  }
  return fmt::format("{} {}{}{}", spaced(record.shown_face_name()),
                     decimal(record.shown.intensity, 2), sources.empty() ? "" : ", from ",
                     fmt::join(sources, " and "));
}

}  // namespace waiter
