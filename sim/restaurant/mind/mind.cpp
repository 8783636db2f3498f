#include "sim/restaurant/mind/mind.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "sim/restaurant/mind/fields.hpp"

namespace waiter {
namespace {

using appraisal::Formulas;
using appraisal::Pair;

/// Null if there is none.
const Field* field_named(std::string_view name) {
  const auto found = std::ranges::find_if(field_table(), [&](const Field& field) {
    return !field.name.empty() && same_name(field.name, name);
  });
  return found == field_table().end() ? nullptr : &*found;
}

void check_parameters(const MindText& text) {
  const auto refuse = [](const std::string& cause) { throw MindError({}, cause); };
  if (text.parameters.size() > MindText::max_parameters ||
      text.coping.size() > MindText::max_rules) {
    refuse(fmt::format("a mind may have up to {} rules and {} parameters", MindText::max_rules,
                       MindText::max_parameters));
  }
  Names earlier;
  for (const auto& [name, value] : text.parameters) {
    if (name.size() > Expression::max_characters || !is_free_name(name)) {
      refuse(
          fmt::format("the parameter {} needs a name of letters, digits and _, which starts "
                      "with no digit and is no function or operator",
                      in_quotes(name)));
    }
    const Field* namesake = field_named(name);
    if ((namesake != nullptr && !namesake->may_be_hidden) || find_name(earlier, name)) {
      refuse(fmt::format("the parameter {} needs another name, as that one is taken",
                         in_quotes(name)));
    }
    earlier.emplace_back(name);
  }
}

std::string why_unknown(std::string_view name, Scope scope) {
  if (same_name(name, "joy")) {
    return R"(joy's own formula cannot use "joy"; "previous" is its value one step ago)";
  }
  return fmt::format("{} is known only in {}", in_quotes(name),
                     scope == Scope::condition ? "formulas" : "the conditions of rules");
}

BoundExpression bind(const std::string& source, const MindText& mind, Scope scope,
                     MindError::Place place, std::string title) {
  Names names;
  std::vector<BoundExpression::Input> known;
  for (const auto& [name, value] : mind.parameters) {
    names.emplace_back(name);
    known.push_back({.parameter = value});
  }
  for (const Field& field : field_table()) {
    if (field.is_known_in(scope)) {
      names.emplace_back(field.name);
      known.push_back({&field});
    }
  }
  try {
    Expression expression(source, names);
    std::vector<BoundExpression::Input> inputs;
    for (const std::size_t mention : expression.mentions()) {
      inputs.push_back(known[mention]);
    }
    return {std::move(expression), std::move(inputs), std::move(title)};
  } catch (const ExpressionError& error) {
    place.range = error.range();
    const std::string_view marked = place.range.in(source);
    const bool elsewhere =
        is_free_name(marked) && field_named(marked) != nullptr && !find_name(names, marked);
    throw MindError(place, fmt::format("{}, at character {}: {}", title,
                                       1 + count_characters(source.substr(0, place.range.first)),
                                       elsewhere ? why_unknown(marked, scope) : error.what()));
  }
}

BoundExpression bind_formula(const std::string& source, const MindText& mind, Pair pair) {
  return bind(source, mind, scope_of(pair),
              {MindError::Part::formula, static_cast<std::size_t>(pair)},
              fmt::format("the formula for {}", formula_name(pair)));
}

}  // namespace

std::string_view formula_name(Pair pair) {
  return name(pole(pair, 1));
}

// A test holds these to Affect::derive.
std::string_view built_in_formula(Pair pair, Formulas formulas) {
  const bool detailed = formulas == Formulas::detailed;
  switch (pair) {
    case Pair::relief_disappointment:
      return "closed ? -1 :  "
             "reopened ? max(0.25, (before - planned) / before) : (before - planned) / before";
    case Pair::hope_despair:
      return detailed ? "blocked and push_goes_well ? "
                        "max((expected - elapsed) / estimated, previous - previous / planned) : "
                        "blocked ? (expected - elapsed) / estimated : 0"
                      : "push_goes_well ? max((0.75 * expected - elapsed) * 0.01 * abs(joy - 1), "
                        "previous - previous / planned) : "
                        "(0.75 * expected - elapsed) * 0.01 * abs(joy - 1)";
    case Pair::joy_frustration: return "(expected - (estimated + elapsed)) / expected";
    case Pair::pride_embarrassment: break;
  }
  return detailed ? "delivered ? joy / friendliness : 0"
                  : "delivered ? joy / (1 + friendliness) : 0";
}

struct Mind::Parts {
  MindText text;
  std::vector<BoundExpression> conditions;
  appraisal::PerPair<std::optional<BoundExpression>> own;
  std::map<std::pair<Pair, Formulas>, BoundExpression> on_own_joy;
};

Mind::Mind() {
  static const Mind classic(MindText{
      "Classic", "Feels, but never copes: it takes the shortest open way, or waits for one."});
  parts_ = classic.parts_;
}

Mind::Mind(MindText text) {
  check_parameters(text);
  const auto parts = std::make_shared<Parts>();
  for (const Pair pair : appraisal::all_pairs) {
    if (const auto& source = text.formulas[pair]) {
      parts->own[pair] = bind_formula(*source, text, pair);
    }
  }
  if (text.formulas[Pair::joy_frustration]) {
    for (const auto& key : {std::pair{Pair::hope_despair, Formulas::summary},
                            {Pair::pride_embarrassment, Formulas::summary},
                            {Pair::pride_embarrassment, Formulas::detailed}}) {
      parts->on_own_joy.emplace(
          key, bind_formula(std::string(built_in_formula(key.first, key.second)), text, key.first));
    }
  }
  for (std::size_t i = 0; i < text.coping.size(); ++i) {
    parts->conditions.push_back(bind(text.coping[i].when, text, Scope::condition,
                                     {MindError::Part::rule, i}, fmt::format("rule {}", i + 1)));
  }
  parts->text = std::move(text);
  parts_ = parts;
}

const MindText& Mind::text() const {
  return parts_->text;
}

std::span<const BoundExpression> Mind::conditions() const {
  return parts_->conditions;
}

const BoundExpression* Mind::formula(Pair pair, Formulas formulas) const {
  if (const auto& own = parts_->own[pair]) {
    return &*own;
  }
  const auto found = parts_->on_own_joy.find({pair, formulas});
  return found == parts_->on_own_joy.end() ? nullptr : &found->second;
}

bool Mind::has_rule_for(Action action) const {
  return std::ranges::find(text().coping, action, &Rule::action) != text().coping.end();
}

bool Mind::has_formulas() const {
  return std::ranges::any_of(parts_->own.items, [](const auto& own) { return own.has_value(); });
}

}  // namespace waiter
