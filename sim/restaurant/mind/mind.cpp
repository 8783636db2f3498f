#include "sim/restaurant/mind/mind.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "sim/restaurant/mind/fields.hpp"
#include "sim/restaurant/mind/own_fields.hpp"

namespace waiter {
namespace {

using appraisal::Formulas;
using appraisal::Pair;
using Input = BoundExpression::Input;
using Part = MindError::Part;

/// Null if there is none.
const Field* field_named(std::string_view name) {
  const auto found = std::ranges::find_if(field_table(), [&](const Field& field) {
    return !field.name.empty() && same_name(field.name, name);
  });
  return found == field_table().end() ? nullptr : &*found;
}

[[noreturn]] void refuse(const std::string& cause) {
  throw MindError({}, cause);
}

void check_counts(const MindText& text) {
  if (text.parameters.size() > MindText::max_parameters ||
      text.coping.size() > MindText::max_rules) {
    refuse(fmt::format("a mind may have up to {} rules and {} parameters", MindText::max_rules,
                       MindText::max_parameters));
  }
  const auto per_cell =
      std::ranges::count(text.variables, Variable::Kind::per_cell, &Variable::kind);
  if (text.variables.size() > MindText::max_variables ||
      std::cmp_greater(per_cell, MindText::max_per_cell_variables)) {
    refuse(fmt::format("a mind may have up to {} variables, and {} of them per cell",
                       MindText::max_variables, MindText::max_per_cell_variables));
  }
}

std::string why_unknown(const Field& field, Scope scope) {
  for (const Pair pair : appraisal::all_pairs) {
    if (scope == scope_of(pair) &&
        (field.name == formula_name(pair) || field.name == name(pole(pair, -1)))) {
      return fmt::format(
          R"({}'s own formula cannot use "{}"; "previous" is its value one step ago)",
          formula_name(pair), field.name);
    }
  }
  return fmt::format("{} is known only in {}", in_quotes(field.name),
                     scope == Scope::condition ? "the formulas of pairs"
                                               : "rules, variables, own emotions and the cost");
}

Input::Kind kind_of(const Field& field) {
  using Kind = Input::Kind;
  static const std::map<std::string_view, Kind> about_cell{{"row", Kind::row},
                                                           {"column", Kind::column},
                                                           {"distance", Kind::distance},
                                                           {"was_here", Kind::was_here},
                                                           {"random", Kind::random}};
  const auto found = about_cell.find(field.name);
  return found != about_cell.end() ? found->second : Kind::field;
}

/// The names that an expression may use. Of two that are alike, the earlier counts.
struct Vocabulary {
  Names names;
  std::vector<Input> inputs;

  Vocabulary(const MindText& mind, std::span<const Field> own_fields, Scope scope) {
    for (const auto& [name, value] : mind.parameters) {
      add(name, {.kind = Input::Kind::parameter, .parameter = value});
    }
    for (std::size_t i = 0; const Variable& variable : mind.variables) {
      const bool per_cell = variable.kind == Variable::Kind::per_cell;
      add(variable.name,
          {.kind = per_cell ? Input::Kind::cell_variable : Input::Kind::variable, .number = i++});
    }
    for (const auto fields : {own_fields.subspan(mind.variables.size()), field_table()}) {
      for (const Field& field : fields) {
        if (field.is_known_in(scope)) {
          add(field.name, {kind_of(field), &field});
        }
      }
    }
  }

  void add(std::string_view name, const Input& input) {
    names.push_back(name);
    inputs.push_back(input);
  }
};

/// Each mention of `random` in a mind has a number of its own, and so a draw of its own.
std::size_t number_of_draw(const MindError::Place& place, std::size_t mention) {
  constexpr std::size_t room = 1000;
  return (static_cast<std::size_t>(place.part) * room + place.index) * room + mention;
}

BoundExpression bind_to(const MindText& mind, std::span<const Field> own_fields,
                        const std::string& source, MindError::Place place, std::string title) {
  const Scope scope = place.part == Part::formula ? scope_of(appraisal::all_pairs.at(place.index))
                                                  : Scope::condition;
  const Vocabulary known(mind, own_fields, scope);
  try {
    Expression expression(source, known.names);
    std::vector<Input> inputs;
    for (const std::size_t mention : expression.mentions()) {
      if (Input& input = inputs.emplace_back(known.inputs[mention]);
          input.kind == Input::Kind::random) {
        input.number = number_of_draw(place, inputs.size());
      }
    }
    return {std::move(expression), std::move(inputs), std::move(title)};
  } catch (const ExpressionError& error) {
    place.range = error.range();
    const std::string_view marked = place.range.in(source);
    const Field* elsewhere =
        is_free_name(marked) && !find_name(known.names, marked) ? field_named(marked) : nullptr;
    throw MindError(
        place, fmt::format("{}, at character {}: {}", title,
                           1 + count_characters(source.substr(0, place.range.first)),
                           elsewhere != nullptr ? why_unknown(*elsewhere, scope) : error.what()));
  }
}

/// The built-in formulas that use joy. No name of a mind's own hides one of theirs.
const std::map<std::pair<Pair, Formulas>, BoundExpression>& formulas_on_joy() {
  static const auto formulas = [] {
    std::map<std::pair<Pair, Formulas>, BoundExpression> bound;
    for (const auto& key : {std::pair{Pair::hope_despair, Formulas::summary},
                            {Pair::pride_embarrassment, Formulas::summary},
                            {Pair::pride_embarrassment, Formulas::detailed}}) {
      const MindError::Place place{Part::formula, static_cast<std::size_t>(key.first)};
      bound.emplace(key, bind_to({}, {}, std::string(built_in_formula(key.first, key.second)),
                                 place, title_of(place, {})));
    }
    return bound;
  }();
  return formulas;
}

}  // namespace

void check_names(const MindText& text) {
  check_counts(text);
  Names earlier;
  const auto check = [&](std::string_view noun, const std::string& name, bool may_hide) {
    if (name.size() > Expression::max_characters || !is_free_name(name)) {
      refuse(
          fmt::format("the {} {} needs a name of letters, digits and _, which starts "
                      "with no digit and is no function or operator",
                      noun, in_quotes(name)));
    }
    const Field* namesake = field_named(name);
    if ((namesake != nullptr && !(may_hide && namesake->may_be_hidden)) ||
        find_name(earlier, name)) {
      refuse(
          fmt::format("the {} {} needs another name, as that one is taken; case and _ do not count",
                      noun, in_quotes(name)));
    }
    earlier.emplace_back(name);
  };
  for (const auto& [name, value] : text.parameters) {
    check("parameter", name, true);
  }
  for (const Variable& variable : text.variables) {
    check("variable", variable.name, false);
  }
}

std::string title_of(const MindError::Place& place, const MindText& mind) {
  switch (place.part) {
    case Part::formula:
      return fmt::format("the formula for {}", formula_name(appraisal::all_pairs.at(place.index)));
    case Part::rule: return fmt::format("rule {}", place.index + 1);
    case Part::variable:
      return "the variable " + cut_short(mind.variables.at(place.index).name, 60);
    case Part::emotion:
      return "the emotion " + spaced(name(static_cast<appraisal::Emotion>(place.index)));
    case Part::cost: return "the cost";
    case Part::whole: break;
  }
  return "the parameters or variables";
}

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
  std::vector<BoundExpression> updates;
  std::vector<BoundExpression> emotion_formulas;
  std::optional<BoundExpression> cost;
  std::vector<Field> own_fields;
  std::vector<std::string> folded_variables;
};

Mind::Mind() {
  static const Mind classic(MindText{
      "Classic", "Feels, but never copes: it takes the shortest open way, or waits for one."});
  parts_ = classic.parts_;
}

Mind::Mind(MindText text) {
  check_names(text);
  const auto parts = std::make_shared<Parts>();
  for (const Variable& variable : text.variables) {
    parts->own_fields.push_back(field_of_variable(variable.name));
    parts->folded_variables.push_back(folded(variable.name));
  }
  for (const auto& [emotion, own] : text.emotions) {
    parts->own_fields.push_back(field_of_own_emotion(emotion));
  }

  const auto bound = [&](const std::string& source, Part part, auto index) {
    const MindError::Place place{part, static_cast<std::size_t>(index)};
    return bind_to(text, parts->own_fields, source, place, title_of(place, text));
  };
  for (const Pair pair : appraisal::all_pairs) {
    if (const auto& source = text.formulas[pair]) {
      parts->own[pair] = bound(*source, Part::formula, pair);
    }
  }
  for (const Rule& rule : text.coping) {
    parts->conditions.push_back(bound(rule.when, Part::rule, parts->conditions.size()));
  }
  for (const Variable& variable : text.variables) {
    parts->updates.push_back(bound(variable.next, Part::variable, parts->updates.size()));
  }
  for (const auto& [emotion, own] : text.emotions) {
    parts->emotion_formulas.push_back(bound(own.formula, Part::emotion, emotion));
  }
  if (!text.cost.empty()) {
    parts->cost = bound(text.cost, Part::cost, 0);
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
  if (!parts_->own[Pair::joy_frustration] || !text().built_in_beliefs) {
    return nullptr;
  }
  const auto found = formulas_on_joy().find({pair, formulas});
  return found == formulas_on_joy().end() ? nullptr : &found->second;
}

std::span<const BoundExpression> Mind::updates() const {
  return parts_->updates;
}

std::span<const BoundExpression> Mind::emotion_formulas() const {
  return parts_->emotion_formulas;
}

const BoundExpression* Mind::cost() const {
  return parts_->cost ? &*parts_->cost : nullptr;
}

const std::vector<Field>& Mind::own_fields() const {
  return parts_->own_fields;
}

std::optional<std::size_t> Mind::find_variable(std::string_view name) const {
  const std::vector<std::string>& names = parts_->folded_variables;
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt
                              : std::optional(static_cast<std::size_t>(found - names.begin()));
}

BoundExpression Mind::bind(const std::string& source) const {
  return bind_to(text(), own_fields(), source, {}, in_quotes(source));
}

bool Mind::has_rule_for(Action action) const {
  return std::ranges::find(text().coping, action, &Rule::action) != text().coping.end();
}

bool Mind::has_built_in_pairs() const {
  return text().built_in_beliefs &&
         std::ranges::none_of(parts_->own.items, [](const auto& own) { return own.has_value(); });
}

bool Mind::has_own_model() const {
  return !own_fields().empty() || cost() != nullptr || !text().built_in_beliefs;
}

}  // namespace waiter
